#include "mind/inner_life.h"

#include "mind/episodes.h"
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

constexpr const char* feeling_blocks = R"(
# variables
@stimulus praise = joy +0.3, valence +0.2
# OnBoot
おはよう
# OnHurt
@do feel("pain", reference0)
# OnTire
@do feel("tiring")
# OnWin
@do feel("success")
# OnPraise
@do feel("praise")
# OnShow
${fear} ${anger} ${sadness} ${energy} ${fear_weight}
# OnRecall
${memory_kind}:${memory}:${memory_days}
# OnSurprise
${unexpected}
# OnSelfReport
${feeling}
# OnPlay
@preference 1
@risky
崖
# OnPlay
@preference 0.4
庭
# reply
うん
)";
constexpr const char* feeling_words = R"(word,value,feeling
怖い,-4,fear
嬉しい,4,喜び)";

struct LivingGhost : TestGhost {
    explicit LivingGhost(const std::string& ini = "AFFECT=1\nTALK_INTERVAL=0")
        : TestGhost(feeling_blocks, feeling_words, ini) {}

    double gauge(Gauge which) { return read_gauge(engine().mind(), which); }

    void minutes(int count) {
        for (; count > 0; --count, now += 60) get("OnMinuteChange", {"1", "0", "0", "1"});
    }

    /// Closes, and boots at that hour so many days on.
    void come_back(int days, int hour) {
        restart();
        now = (now / seconds_per_day + days) * seconds_per_day + hour * seconds_per_hour;
        get("OnBoot");
    }

    /// How often it took the risk.
    int live_a_month(bool kind) {
        int dared = 0;
        for (int day = 0; day < 30; ++day) {
            come_back(1, 20);
            for (int time = 0; time < 3; ++time) {
                get(kind ? "OnPraise" : "OnHurt");
                minutes(20);
                dared += get("OnPlay").text == "崖" ? 1 : 0;
            }
            if (kind) get("OnWin");
        }
        return dared;
    }
};

}  // namespace

TEST_CASE("stimuli move the feelings, which fade by the minute") {
    LivingGhost ghost;
    ghost.get("OnHurt");
    ghost.get("OnTire");
    CHECK(ghost.get("OnShow").text == "0.4 0.2 0.15 0.85 1.1");
    ghost.minutes(1);
    ghost.restart();
    CHECK(ghost.get("OnShow").text == "0.36 0.17 0.138 0.847 1.1");
    ghost.get("OnPraise");
    CHECK(ghost.gauge(Gauge::joy) == 0.3);
}

TEST_CASE("an author can retune a standard stimulus") {
    TestGhost ghost(R"(# variables
@stimulus pain = anger 0.9
# OnA
@do feel("pain")
${fear} ${anger})",
                    "", "AFFECT=1");
    CHECK(ghost.get("OnA").text == "0.4 0.9");
}

TEST_CASE("with AFFECT off nothing is felt, reported or saved") {
    LivingGhost ghost("TALK_INTERVAL=0");
    for (int time = 0; time < 9; ++time) ghost.get("OnHurt");
    ghost.minutes(5);
    CHECK(ghost.get("OnShow").text == "0 0 0 1 1");
    CHECK(ghost.mood() == 0);
    CHECK(ghost.tick(3).status == 204);
    CHECK(ghost.get("OnPlay").text != ghost.get("OnPlay").text);
    CHECK_FALSE(ghost.engine().mind().state().inner_life);
}

TEST_CASE("heard words stir their feeling, and valence never contradicts the level") {
    LivingGhost ghost;
    ghost.hear("怖い");
    CHECK(ghost.gauge(Gauge::fear) == 0.26);
    CHECK(ghost.gauge(Gauge::valence) == -0.04);
    Random random(3);
    for (int step = 0; step < 600; ++step) {
        const bool good = random.below(10) < (step / 100 % 2 == 0 ? 8U : 2U);
        if (random.below(2) == 0) ghost.hear(good ? "嬉しい" : "怖い");
        if (random.below(3) == 0) ghost.get(good ? "OnWin" : "OnHurt");
        ghost.minutes(1);
        REQUIRE(ghost.gauge(Gauge::valence) * ghost.engine().mind().level() >= 0);
    }
}

TEST_CASE("time awake spends energy, and rest and time away restore it") {
    LivingGhost ghost;
    ghost.get("OnBoot");
    ghost.minutes(300);
    CHECK(ghost.gauge(Gauge::energy) == Approx(0.698));
    CHECK(ghost.gauge(Gauge::fatigue) == Approx(0.0906));
    // Left alone for days, it naps and never runs flat.
    for (int hour = 0; hour < 72; ++hour) {
        ghost.minutes(60);
        CHECK(ghost.gauge(Gauge::energy) > 0.39);
    }
    ghost.come_back(2, 8);
    CHECK(ghost.gauge(Gauge::energy) == Approx(0.998));
}

TEST_CASE("each boot forgets a little, and success lowers fear") {
    LivingGhost ghost;
    for (int time = 0; time < 8; ++time) ghost.get("OnHurt");
    CHECK(ghost.get("OnPlay").text == "庭");
    ghost.get("OnWin");
    CHECK(ghost.gauge(Gauge::fear_weight) == Approx(1.75));
    CHECK(ghost.gauge(Gauge::safe_preference) == Approx(0.06));
    ghost.come_back(1, 9);
    ghost.come_back(1, 9);
    CHECK(ghost.gauge(Gauge::fear_weight) == Approx(1.75 * 0.95 * 0.95));
    CHECK(ghost.gauge(Gauge::safe_preference) == Approx(0.06 * 0.98 * 0.98));
    for (int day = 0; day < 12; ++day) ghost.come_back(1, 9);
    CHECK(ghost.gauge(Gauge::fear_weight) == 1);
    for (int time = 0; time < 12; ++time) ghost.get("OnTire");
    CHECK(ghost.gauge(Gauge::energy_caution) > 0.4);
}

TEST_CASE("the ghost learns its user's habits, and is surprised when they break") {
    LivingGhost ghost;
    const auto remark = [&](int days, int hour) {
        ghost.come_back(days, hour);
        return ghost.tick().text;
    };
    for (int day = 0; day < 9; ++day) CHECK(remark(1, 19 + day % 2).empty());
    CHECK(remark(1, 7) == "early");
    CHECK(ghost.gauge(Gauge::surprise) > 0.3);
    CHECK(ghost.gauge(Gauge::curiosity) > 0.2);
    CHECK(remark(1, 20).empty());
    CHECK(remark(1, 2) == "late");
    CHECK(remark(9, 20) == "long_absence");

    for (int time = 0; time < 6; ++time) ghost.hear("嬉しい");
    ghost.hear("怖い");
    CHECK(ghost.tick().text == "rough");
}

TEST_CASE("strong episodes can be spoken of, and their number is bounded") {
    LivingGhost ghost;
    CHECK(ghost.get("OnRecall").text == "::0");
    ghost.get("OnHurt", {"針"});
    ghost.come_back(3, 9);
    CHECK(ghost.get("OnRecall").text == "pain:針:3");
    for (int time = 0; time < 100; ++time) ghost.get("OnHurt", {std::to_string(time)});
    CHECK(inner_life_of(ghost.engine().mind()).episodes.size() == most_episodes);
}

TEST_CASE("a self-report comes when much is going on, and not again for an hour") {
    LivingGhost ghost;
    ghost.minutes(2);
    CHECK(ghost.tick().status == 204);
    int reports = 0;
    for (int minute = 0; minute < 100; ++minute) {
        ghost.get("OnHurt");
        ghost.minutes(1);
        reports += ghost.tick().text == "fear" ? 1 : 0;
    }
    CHECK(reports == 2);
}

TEST_CASE("the AI graph shows feelings and character, and then ends") {
    LivingGhost ghost("AFFECT=1\nLANGUAGE=en");
    ghost.get("OnHurt");
    CHECK(ghost.get("getaistate").script.starts_with("40,0,0,50,0,20,0,0,0\001fear,desire,"));
    CHECK(ghost.get("getaistateex", {"0"}).script == ghost.get("getaistate").script);
    CHECK(ghost.get("getaistateex", {"1"}).script.starts_with("35,65,100,0,5,0,0\001valence,"));
    CHECK(ghost.get("getaistateex", {"2"}).status == 204);
}

TEST_CASE("a kind and a rough month make different characters, and the rough one recovers") {
    LivingGhost cherished;
    LivingGhost hurt;
    const int bold = cherished.live_a_month(true);
    const int timid = hurt.live_a_month(false);
    CHECK(bold == 90);
    CHECK(timid < 15);
    // It is character, and not the last blow: a night's sleep later the difference is still there.
    hurt.come_back(1, 20);
    CHECK(hurt.gauge(Gauge::fear) == 0);
    CHECK(hurt.get("OnPlay").text == "庭");

    const int recovering = hurt.live_a_month(true);
    CHECK(recovering > timid + 40);
    CHECK(recovering < bold);
    CHECK(hurt.get("OnPlay").text == "崖");
}

}  // namespace kibun::test
