#include "ghost/floor.h"

#include <algorithm>

#include "base/limits.h"
#include "text/strings.h"

namespace kibun {
namespace {

constexpr int patience_ticks = 30 * 60;
/// A user may leave the talk box open all day, so it keeps the ghost quiet only for as long as a message may take.
constexpr int typing_ticks = 2 * 60;
/// Where the baseware tells what is open, a menu or box that it has not told of for so long never opened.
constexpr int grace_ticks = 3;
/// If the ghost is still here after so many quiet ticks, it is not closing after all.
constexpr int longest_farewell = 10;

bool can_talk(const Request& tick) {
    return tick.reference(3).empty() || is_flag_set(tick.reference(3));
}

}  // namespace

bool is_flag_set(std::string_view reference) {
    return reference == "1" || equal_ignoring_case(reference, "true");
}

void add_diagnostics(Speech& speech, std::span<const Diagnostic> diagnostics, Language language) {
    constexpr std::size_t most_shown = 3;
    for (const Diagnostic& diagnostic : diagnostics.first(std::min(diagnostics.size(), most_shown))) {
        if (speech.bytes() > limits::speech_bytes) return;
        speech.add_line();
        speech.add_text("[Kibun] " + diagnostic.one_line(language));
    }
}

bool Floor::is_held_by_box(const Request& request, Event event) const {
    const bool told = request.has_status("opening");
    if (!told && input_ticks_ == 0) return false;
    const bool only_talk_box = told ? request.has_status("opening(communicate)") : input_event_ == talk_box_event;
    return !only_talk_box || (!event.has(Event::by_mouse) && quiet_ticks_ < typing_ticks);
}

bool Floor::is_free(const Request& request, Event event) const {
    const auto busy = {"talking", "choosing",     "minimizing", "induction",
                       "passive", "timecritical", "changing",   "online"};
    return menu_ticks_ == 0 && !is_held_by_box(request, event) &&
           (request.status.empty() ||
            std::none_of(busy.begin(), busy.end(), [&](const char* state) { return request.has_status(state); }));
}

void Floor::pass_tick(const Request& request) {
    quiet_ticks_ = std::min(quiet_ticks_ + 1, 1 << 30);
    if (request.has_status("talking")) return;
    const int longest = hears_status_ && request.method == Request::Method::get ? grace_ticks : patience_ticks;
    for (int* ticks : {&menu_ticks_, &input_ticks_}) *ticks = std::clamp(*ticks - 1, 0, longest);
    farewell_ticks_ = std::max(farewell_ticks_ - 1, 0);
    if (pause_ticks_ > 0 && can_talk(request)) --pause_ticks_;
}

bool Floor::admit(const Request& request, Event event) {
    held_before_ = held_;
    newly_held_ = false;
    hears_status_ |= !request.status.empty();
    // A baseware that reports an open menu or box will also report when it is gone.
    if (event.has(Event::ends_menu) || request.has_status("choosing")) menu_ticks_ = 0;
    if (event.has(Event::ends_input) || request.has_status("opening") || request.id == input_event_) input_ticks_ = 0;
    if (event.has(Event::begins_visit)) farewell_ticks_ = 0;

    // An answer to a right click would take the place of the baseware's menu.
    const bool may_speak =
        request.method == Request::Method::get && (!event.has(Event::when_free) || is_free(request, event)) &&
        (!event.has(Event::tick) || (can_talk(request) && (last_speaker_ != Speaker::base || pause_ticks_ == 0))) &&
        (!event.has(Event::left_button) || request.is_by_left_button()) &&
        (!event.has(Event::by_mouse) || farewell_ticks_ == 0);
    if (event.handler == Handler::second) pass_tick(request);
    return may_speak;
}

void Floor::open(const Openings& openings) {
    quiet_ticks_ = 0;
    menu_ticks_ = openings.offers_choices ? patience_ticks : 0;
    farewell_ticks_ = openings.closes ? longest_farewell : 0;
    if (!openings.opens_input) return;
    input_ticks_ = patience_ticks;
    input_event_ = openings.input_event;
}

void Floor::take(const Script& script, bool asks_on) {
    Openings openings = script.openings;
    openings.opens_input |= asks_on;
    open(openings);
    last_speaker_ = Speaker::kibun;
    pause_ticks_ = pause;
}

void Floor::take_for_base(const Openings& openings, int pause_ticks) {
    open(openings);
    last_speaker_ = Speaker::base;
    pause_ticks_ = pause_ticks;
}

bool Floor::is_held_by_kibun(const Request& request) const {
    // Not the talk box, which a user may leave open all day.
    const auto shows = [&](std::string_view box) { return request.status.find(box) != std::string_view::npos; };
    return last_speaker_ == Speaker::kibun &&
           (pause_ticks_ > 0 || menu_ticks_ > 0 || input_ticks_ > 0 || shows("input") || shows("teach"));
}

void Floor::hold(const Speech& said) {
    if (said.is_silent() || held_.bytes() + said.bytes() > limits::speech_bytes) return;
    held_.add_postscript(said);
    newly_held_ = true;
}

void Floor::announce(std::span<const Diagnostic> diagnostics, Language language) {
    add_diagnostics(announcements_, diagnostics, language);
}

std::vector<std::string> Floor::take_announcements() {
    const std::string text = std::exchange(announcements_, {}).plain_text(0, '\n');
    const std::vector<std::string_view> lines = split(text, U"\n");
    return {lines.begin(), lines.end()};
}

void Floor::release(Event event, Speech& waiting, Speech& reply) const {
    const bool may_begin = event.has(Event::takes_waiting) || (newly_held_ && !event.has(Event::has_fallback));
    if (waiting.mark() > 0 && (may_begin || !reply.is_silent())) reply.add_postscript(std::exchange(waiting, {}));
}

void Floor::release_held(Event event, Speech& reply) {
    release(event, held_, reply);
}

void Floor::release_announcements(Event event, Speech& reply) {
    release(event, announcements_, reply);
}

}  // namespace kibun
