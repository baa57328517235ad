#include "ghost/event_table.h"

#include <algorithm>
#include <array>

namespace kibun {
namespace {

struct EventRow {
    std::string_view id;
    Event event;
};

constexpr auto event_rows = [] {
    using enum Event::Trait;
    constexpr std::uint32_t arrives = begins_visit | has_fallback;
    constexpr std::uint32_t clicks = by_mouse | left_button;
    // The frequent ones come first.
    return std::to_array<EventRow>({
        {"OnSecondChange", {Handler::second, frequent | when_free | tick | takes_waiting}},
        {"OnMouseMove", {Handler::mouse_move, frequent | when_free | by_mouse}},
        {"OnTranslate", {Handler::translate, frequent | inaudible}},
        {"OnMinuteChange", {Handler::minute, frequent | when_free | tick}},
        {"OnAITalk", {Handler::talk, needs_speech}},
        {"OnCommunicate", {Handler::communicate, from_user | ends_input}},
        {"OnSurfaceChange", {Handler::block, frequent}},
        {"OnSurfaceRestore", {Handler::surface_restore, frequent | no_reply}},
        {"OnBoot", {Handler::boot, begins_visit | takes_waiting | needs_speech}},
        {"OnFirstBoot", {Handler::block, arrives}},
        {"OnGhostChanged", {Handler::block, arrives}},
        {"OnGhostCalled", {Handler::block, arrives}},
        {"OnVanished", {Handler::block, arrives}},
        {"OnClose", {Handler::close, closes | saves | has_fallback}},
        {"OnCloseAll", {Handler::block, closes | saves | has_fallback}},
        {"OnGhostChanging", {Handler::ghost_changing, saves | has_fallback}},
        {"OnDestroy", {Handler::block, saves}},
        {"OnHourTimeSignal", {Handler::time_signal, when_free}},
        {"OnTeach", {Handler::teach, from_user | ends_input}},
        {"OnChoiceSelect", {Handler::choice, from_user | ends_menu | needs_speech}},
        {"OnAnchorSelect", {Handler::choice, from_user | ends_menu | needs_speech}},
        {"OnChoiceSelectEx", {Handler::choice_ex, has_fallback}},
        {"OnAnchorSelectEx", {Handler::block, has_fallback}},
        {"OnUserInput", {Handler::input, from_user | ends_input}},
        {"OnChoiceTimeout", {Handler::block, ends_menu}},
        {"OnBalloonClose", {Handler::block, ends_menu}},
        {"OnBalloonTimeout", {Handler::block, ends_menu}},
        // The rest of the script is dropped, and with it the box that it would have opened.
        {"OnBalloonBreak", {Handler::block, ends_menu | ends_input}},
        {"OnUserInputCancel", {Handler::block, ends_input}},
        {"OnCommunicateInputCancel", {Handler::block, ends_input}},
        {"OnTeachInputCancel", {Handler::block, ends_input}},
        {"OnMouseWheel", {Handler::mouse_wheel, when_free | by_mouse}},
        {"OnMouseDown", {Handler::block, clicks}},
        {"OnMouseUp", {Handler::block, clicks}},
        {"OnMouseClick", {Handler::block, clicks}},
        {"OnMouseDoubleClick", {Handler::double_click, from_user | ends_input | clicks | needs_speech}},
        {"OnMouseEnter", {Handler::block, frequent | by_mouse}},
        {"OnMouseLeave", {Handler::block, frequent | by_mouse}},
        {"OnMouseHover", {Handler::block, frequent | by_mouse}},
        {"OnNotifyUserInfo", {Handler::user_info}},
        {"otherghostname", {Handler::other_ghosts, inaudible}},
        {"OnVoiceConsent", {Handler::voice_consent}},
    });
}();

}  // namespace

Event event_of(const Request& request) {
    const auto* const row =
        std::find_if(event_rows.begin(), event_rows.end(), [&](const EventRow& each) { return each.id == request.id; });
    Event event = row == event_rows.end() ? Event{} : row->event;
    const bool embeds = request.is_sent_as("embed");
    if (embeds) event.traits |= Event::embedded;
    if (row != event_rows.end() || request.id.starts_with("On") || embeds || request.is_sent_as("raise")) return event;
    return {request.method == Request::Method::get ? Handler::resource : Handler::notification, Event::inaudible};
}

}  // namespace kibun
