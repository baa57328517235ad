#include "mind/word_picker.h"

#include <algorithm>
#include <set>

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

constexpr const char* picker_table = R"(word,pos,genre,title
かき氷,名詞,食べ物,夏
すいか,名詞,食べ物,果物|夏
おでん,名詞,食べ物,冬
パン,名詞,食べ物,
カレー,名詞,食べ物,給食
沖縄,固有名詞,場所,旅行
札幌,固有名詞,場所,雪
公園,名詞,場所,散歩
泳ぐ,動詞,動作,海
)";

struct Picking {
    Picking(const std::string& table, const std::string& group, const std::vector<NamedTopic>& topics,
            std::size_t previous)
        : ghost(compile_ghost({{"dict/a.txt", "# pool\n" + group}, {"dict/a.csv", table}})) {
        state.topics = topics;
        state.previous_sentence = previous;
    }

    /// `word:title:step` for every pick that can come, and how often each did.
    [[nodiscard]] std::map<std::string, int> tally(const Strings& used = {}, int draws = 300) const {
        const WordTable& words = ghost.dictionary.words;
        std::vector<Id> ids;
        for (const std::string& word : used) ids.push_back(words.find(word));
        const TopicMemory memory(words, state);
        Random random(7);
        std::map<std::string, int> counts;
        while (draws-- > 0) {
            const std::optional<Pick> pick = pick_word(words, ghost.dictionary.pools.front(), memory, ids, random);
            if (pick)
                ++counts[std::string(words.text(pick->word)) + ':' + words.titles[pick->title] + ':' +
                         std::to_string(pick->step)];
        }
        return counts;
    }

    [[nodiscard]] std::set<std::string> picks(const Strings& used = {}, int draws = 300) const {
        std::set<std::string> all;
        for (const auto& [pick, count] : tally(used, draws)) all.insert(pick);
        return all;
    }

    LoadedGhost ghost;
    State state;
};

using Picks = std::set<std::string>;

struct NaiveWord {
    std::string text;
    std::string pos;
    std::string genre;
    Strings titles;

    [[nodiscard]] bool has(const std::string& title) const {
        return std::count(titles.begin(), titles.end(), title) > 0;
    }
};

/// The six steps as they are specified, by scanning every word.
struct NaivePicker {
    std::vector<NaiveWord> words;
    bool by_genre = false;
    Strings group;
    std::vector<NamedTopic> memory;  ///< Newest first.
    std::size_t previous = 0;
    Strings used;

    static bool among(const Strings& list, const std::string& name) {
        return std::count(list.begin(), list.end(), name) > 0;
    }
    [[nodiscard]] bool in_pool(const NaiveWord& word) const { return among(group, by_genre ? word.genre : word.pos); }

    [[nodiscard]] bool in_wider_set(const NaiveWord& word) const {
        return (!by_genre || in_pool(word)) && std::any_of(words.begin(), words.end(), [&](const NaiveWord& other) {
                   return other.pos == word.pos &&
                          std::any_of(memory.begin(), memory.end(),
                                      [&](const NamedTopic& topic) { return topic.genre == other.genre; });
               });
    }

    [[nodiscard]] std::string avoided() const {
        const bool bored =
            memory.size() == 20 && std::all_of(memory.begin(), memory.end(),
                                               [&](const NamedTopic& topic) { return topic.title == memory[0].title; });
        return bored && std::any_of(words.begin(), words.end(),
                                    [&](const NaiveWord& word) { return in_pool(word) && !word.has(memory[0].title); })
                   ? memory[0].title
                   : "";
    }

    /// With no titles, any word will do.
    [[nodiscard]] Picks step(int number, const Strings& titles, bool repeats = false) const {
        Picks picks;
        for (const NaiveWord& word : words) {
            if (!(number == 3 || number == 4 ? in_wider_set(word) : in_pool(word)) || word.has(avoided()) ||
                (!repeats && among(used, word.text)))
                continue;
            const auto title =
                std::find_if(titles.begin(), titles.end(), [&](const std::string& each) { return word.has(each); });
            if (number == 6 || title != titles.end())
                picks.insert(word.text + ':' + (number == 6 ? word.titles[0] : *title) + ':' + std::to_string(number));
        }
        return picks;
    }

    [[nodiscard]] Picks picks() const {
        if (step(6, {}, true).empty()) return {};
        Strings sentence;
        for (std::size_t index = 0; index < previous; ++index) sentence.push_back(memory[index].title);
        std::vector<Picks> steps;
        for (const int first : {1, 3}) {
            steps.push_back(step(first, sentence));
            for (std::size_t index = previous; index < memory.size(); ++index)
                steps.push_back(step(first + 1, {memory[index].title}));
        }
        steps.insert(steps.end(), {step(5, {"一般"}), step(6, {}), step(6, {}, true)});
        const auto found = std::find_if(steps.begin(), steps.end(), [](const Picks& each) { return !each.empty(); });
        return found == steps.end() ? Picks() : *found;
    }
};

NaivePicker random_picker(Random& random) {
    const auto name = [&](const char* prefix, std::size_t count) {
        return prefix + std::to_string(random.below(count));
    };
    const auto title = [&] { return random.below(9) == 0 ? "一般" : name("t", 8); };
    NaivePicker picker;
    for (Id index = 0, count = 1 + random.below(18); index < count; ++index) {
        NaiveWord& word =
            picker.words.emplace_back(NaiveWord{"w" + std::to_string(index), name("p", 3), name("g", 4), {title()}});
        if (const std::string second = title(); random.below(3) == 0 && !word.has(second))
            word.titles.push_back(second);
        if (random.below(4) == 0) picker.used.push_back(word.text);
    }
    picker.by_genre = random.below(2) == 0;
    for (Id count = 1 + random.below(2); count > 0; --count)
        picker.group.push_back(picker.by_genre ? name("g", 4) : name("p", 3));
    const std::string boring = random.below(4) == 0 ? title() : "";
    for (Id count = boring.empty() ? random.below(5) : 20; count > 0; --count)
        picker.memory.push_back({boring.empty() ? title() : boring, name("g", 5)});
    picker.previous = std::min<std::size_t>(picker.memory.size(), 1 + random.below(3));
    return picker;
}

}  // namespace

TEST_CASE("step 1 draws from the titles of the previous sentence") {
    const Picking picking(picker_table, "@genres 食べ物", {{"給食", "食べ物"}, {"冬", "食べ物"}, {"夏", "食べ物"}}, 2);
    CHECK(picking.picks() == Picks{"かき氷:夏:1", "すいか:夏:1", "おでん:冬:1"});
}

TEST_CASE("step 2 goes back through the memory, one title at a time") {
    const Picking picking(picker_table, "@genres 食べ物",
                          {{"給食", "食べ物"}, {"冬", "食べ物"}, {"海", "動作"}, {"果物", "食べ物"}}, 1);
    CHECK(picking.picks({"すいか"}) == Picks{"おでん:冬:2"});
    CHECK(picking.picks({"すいか", "おでん"}) == Picks{"カレー:給食:2"});
}

TEST_CASE("step 3 leaves a part-of-speech group for those of the remembered genres") {
    CHECK(Picking(picker_table, "@pos 動詞", {{"旅行", "場所"}, {"散歩", "場所"}}, 1).picks() == Picks{"公園:散歩:3"});
    // 固有名詞 has no word in 食べ物, so 沖縄 is out of reach.
    CHECK(Picking(picker_table, "@pos 動詞", {{"旅行", "食べ物"}}, 1).picks() == Picks{"泳ぐ:海:6"});
}

TEST_CASE("step 4 goes back through the memory in the wider set, but a genre slot stays in its genres") {
    const std::vector<NamedTopic> memory{{"雪", "場所"}, {"旅行", "場所"}, {"散歩", "場所"}};
    CHECK(Picking(picker_table, "@pos 動詞", memory, 1).picks({"公園"}) == Picks{"沖縄:旅行:4"});
    CHECK(Picking(picker_table, "@genres 動作", memory, 1).picks({"公園"}) == Picks{"泳ぐ:海:6"});
}

TEST_CASE("step 5 takes the words titled 一般") {
    CHECK(Picking(picker_table, "@genres 食べ物", {}, 0).picks() == Picks{"パン:一般:5"});
}

TEST_CASE("step 6 takes any pool word, and repeats one only when it must") {
    const Picking picking(picker_table, "@genres 場所", {}, 0);
    CHECK(picking.picks({"公園"}) == Picks{"沖縄:旅行:6", "札幌:雪:6"});
    CHECK(picking.picks({"公園", "沖縄", "札幌"}).size() == 3);
}

TEST_CASE("twenty of one title bore the ghost, unless the pool has nothing else") {
    std::vector<NamedTopic> memory(19, {"夏", "食べ物"});
    CHECK(Picking(picker_table, "@genres 食べ物", memory, 1).picks() == Picks{"かき氷:夏:1", "すいか:夏:1"});
    memory.push_back(memory.back());
    CHECK(Picking(picker_table, "@genres 食べ物", memory, 1).picks({"パン"}) == Picks{"おでん:冬:6", "カレー:給食:6"});
    CHECK(Picking(R"(word,genre,title
海,場所,夏)",
                  "@genres 場所", memory, 1)
              .picks() == Picks{"海:夏:1"});
}

TEST_CASE("a word with two of the titles is no likelier than a word with one") {
    const auto counts =
        Picking(picker_table, "@genres 食べ物", {{"果物", "食べ物"}, {"夏", "食べ物"}}, 2).tally({}, 4000);
    CHECK(counts.at("すいか:夏:1") == Approx(2000).margin(150));
    CHECK(counts.at("かき氷:夏:1") == Approx(2000).margin(150));
}

TEST_CASE("the picker agrees with its naive twin on random dictionaries") {
    Random random(2026);
    std::set<char> steps_seen;
    for (int round = 0; round < 600; ++round) {
        const NaivePicker twin = random_picker(random);
        std::string table = "word,pos,genre,title\n";
        for (const NaiveWord& word : twin.words)
            table += word.text + ',' + word.pos + ',' + word.genre + ',' + word.titles.front() + '|' +
                     word.titles.back() + '\n';
        const std::string group = (twin.by_genre ? "@genres " : "@pos ") + twin.group.front() + ',' + twin.group.back();
        const Picking picking(table, group, {twin.memory.rbegin(), twin.memory.rend()}, twin.previous);
        const Picks expected = twin.picks();
        INFO("round " << round << '\n' << table << group);
        REQUIRE(picking.picks(twin.used, 200) == expected);
        for (const std::string& pick : expected) steps_seen.insert(pick.back());
    }
    CHECK(steps_seen.size() == 6);
}

TEST_CASE("a ghost keeps to a topic for twenty words, and then tires of it") {
    TestGhost ghost(R"(# talk
${物}
# OnState
${topic} ${bored})",
                    R"(word,genre,title
海,物,夏
蝉,物,夏
雪,物,冬
餅,物,冬)");
    const auto is_summer = [&] {
        const std::string word = ghost.talk();
        return word == "海" || word == "蝉";
    };
    const bool first = is_summer();
    for (int talk = 1; talk < 20; ++talk) {
        if (talk == 10) ghost.restart();
        CHECK(is_summer() == first);
    }
    CHECK(ghost.get("OnState").text == (first ? "夏 true" : "冬 true"));
    CHECK(is_summer() != first);
    CHECK(is_summer() != first);
}

TEST_CASE("groups, genres, parts of speech and partial sentences are dictionary variables") {
    TestGhost ghost(
        R"(# OnA
${動き}/${動作}/${動詞}/${一言}/${空}
# 動き
@pos 動詞
# 一言
${動作}よ
# 空
@genres 未定)",
        picker_table, "UNDEFINED_WORD=ソレ");
    CHECK(ghost.get("OnA").text == "泳ぐ/泳ぐ/泳ぐ/泳ぐよ/ソレ");
    CHECK(ghost.problems() == Strings{"dict/main.txt:8: unknown-genre"});
}

}  // namespace kibun::test
