// What the page does to the ghost. Each answers with the scenes that the page has not seen, and the mind.
#include <algorithm>
#include <array>

#include "studio/desk.h"
#include "studio/mind_view.h"

namespace kibun::studio {
namespace {

/// By Saving.
constexpr std::array<std::string_view, 3> saving_names{"real", "copy", "none"};

Json tell_news(Desk& desk, const Json& call) {
    Session& session = desk.session();
    Json news = session.news(call.value("take", 0) == desk.take ? call.value("seen", 0) : 0);
    news.update({{"take", desk.take},
                 {"saving", saving_names.at(static_cast<std::size_t>(desk.saving))},
                 {"reachesOut", desk.reaches_out}});
    return news;
}

template <void (*act)(Session&, const Json&)>
Json with_news(Desk& desk, const Json& call) {
    act(desk.session(), call);
    return tell_news(desk, call);
}

Json start_over(Desk& desk, const Json& call) {
    const auto* saving = std::find(saving_names.begin(), saving_names.end(), call.at("saving").get<std::string>());
    if (saving == saving_names.end())
        throw Failure({"セーブの扱いが正しくありません。", "That is no way to use the save."});
    desk.reaches_out = call.at("reachesOut");
    desk.saving = static_cast<Saving>(saving - saving_names.begin());
    desk.running.reset();
    return tell_news(desk, call);
}

Time time_in(const Json& call) {
    if (const std::optional<Time> time = parse_time(call.at("time").get<std::string>())) return *time;
    throw Failure({"日時は 2026-04-01 07:30 のように書いてください。", "Write the time like 2026-04-01 07:30."});
}

Json send_event(Desk& desk, const Json& call) {
    constexpr int most_times = 1000;
    const Json& event = call.at("event");
    const Sending how{std::clamp(event.value("times", 1), 1, most_times), call.value("status", ""),
                      event.value("senderType", ""), event.value("quiet", false)};
    const Response response = desk.session().send({event.at("id"), event.at("references")}, how);
    Json news = tell_news(desk, call);
    news["answer"] = {{"status", static_cast<int>(response.status)}, {"script", response.value}};
    return news;
}

void send_tick(Session& session, const Json& call) {
    session.tick(call.value("status", ""));
}

void play_line(Session& session, const Json& call) {
    session.play(call.at("path"), call.at("line"));
}

void move_clock(Session& session, const Json& call) {
    session.set_clock(time_in(call));
}

void boot_again(Session& session, const Json& call) {
    session.restart(time_in(call));
}

void let_time_pass(Session& session, const Json& call) {
    const Time seconds = call.at("seconds");
    if (seconds < 1 || seconds > seconds_per_day)
        throw Failure(
            {"一度に進められるのは、1 秒から 1 日までです。", "Time runs forward by one second to one day at once."});
    session.wait(seconds);
}

void assign_variable(Session& session, const Json& call) {
    session.run(assignment(session.fresh_engine().mind(), call.at("name"), call.at("value")));
}

void tell_fact(Session& session, const Json& call) {
    session.run(remembering(session.fresh_engine().mind(), call.at("key"), call.at("value")));
}

void erase_fact(Session& session, const Json& call) {
    session.run(forgetting(call.at("key")));
}

void move_gauge(Session& session, const Json& call) {
    set_gauge(session.fresh_engine().mind(), call.at("gauge"), call.at("value"));
}

Json find_source(Desk& desk, const Json& call) {
    return desk.session().source_of(call.at("scene"), call.at("text"));
}

}  // namespace

std::span<const Verb> stage_verbs() {
    static constexpr std::array verbs{Verb{"news", tell_news},
                                      Verb{"begin", start_over},
                                      Verb{"event", send_event},
                                      Verb{"tick", with_news<send_tick>},
                                      Verb{"play", with_news<play_line>},
                                      Verb{"clock", with_news<move_clock>},
                                      Verb{"restart", with_news<boot_again>},
                                      Verb{"wait", with_news<let_time_pass>},
                                      Verb{"assign", with_news<assign_variable>},
                                      Verb{"remember", with_news<tell_fact>},
                                      Verb{"forget", with_news<erase_fact>},
                                      Verb{"feel", with_news<move_gauge>},
                                      Verb{"source", find_source}};
    return verbs;
}

}  // namespace kibun::studio
