// What the engine makes of each ID: one row for each event that is more than a block of its name.
//
// A row says who handles the event, and its traits say all that happens around that. For OnMouseDoubleClick they read:
// the user is here, so the ghost is not alone; an input box is no longer waited for; only the left button may be
// answered, and not during a farewell; and if a mistake leaves nothing to say, the balloon shows the mistake. Floor
// acts on the traits that concern speaking, Events on those around the handler, and Engine on those that concern the
// save. None of them looks at an ID.
#pragma once

#include <cstdint>
#include <string_view>

#include "protocol/shiori.h"

namespace kibun {

enum class Handler : std::uint8_t {
    block,  ///< The author's block of that name, and nothing more.
    resource,
    notification,  ///< A NOTIFY of something that is no event.
    user_info,
    other_ghosts,
    translate,
    boot,
    close,
    ghost_changing,
    second,
    minute,
    time_signal,
    talk,
    communicate,
    teach,
    choice,
    choice_ex,
    input,
    mouse_move,
    mouse_wheel,
    double_click,
    surface_restore,
    voice_consent,
    saori_call,
};

struct Event {
    enum Trait : std::uint32_t {
        from_user = 1U << 0,
        frequent = 1U << 1,       ///< A mistake in its block is reported only once.
        has_fallback = 1U << 2,   ///< A 204 brings another event, so speech that waits must not take its place.
        takes_waiting = 1U << 3,  ///< Speech that waits goes out even if nothing else is said.
        ends_menu = 1U << 4,
        ends_input = 1U << 5,
        when_free = 1U << 6,  ///< It may speak only if that would cover nothing.
        tick = 1U << 7,       ///< Its Reference3 says whether the ghost can talk.
        left_button = 1U << 8,
        by_mouse = 1U << 9,
        begins_visit = 1U << 10,
        closes = 1U << 11,
        saves = 1U << 12,
        needs_speech = 1U << 13,
        no_reply = 1U << 14,   ///< What it says is no reply, and moves no mood.
        inaudible = 1U << 15,  ///< Its response is no script, and carries no news of the load.
        embedded = 1U << 16,   ///< Its speech goes inside another script.
        by_saori = 1U << 17,
    };

    Handler handler = Handler::block;
    std::uint32_t traits = 0;

    [[nodiscard]] constexpr bool has(Trait trait) const { return (traits & trait) != 0; }
};

Event event_of(const Request& request);

// What another SHIORI asks of Kibun as its SAORI has no ID.
inline constexpr Event saori_hear_event{Handler::communicate, Event::from_user | Event::embedded | Event::by_saori};
inline constexpr Event saori_call_event{Handler::saori_call, Event::embedded | Event::by_saori};
inline constexpr Event saori_waking_event{Handler::block, Event::begins_visit};

}  // namespace kibun
