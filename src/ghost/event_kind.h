// What the engine makes of each ID.
#pragma once

#include <string_view>

namespace kibun {

enum class EventKind {
    resource,
    plain,
    boot,
    arrival,  ///< A boot that falls back to OnBoot when it gets no answer.
    close,
    second,
    minute,
    time_signal,
    talk,
    communicate,
    teach,
    choice,
    input,
    menu_closed,
    input_closed,
    mouse_move,
    mouse_wheel,
    mouse_button,
    double_click,
    surface_restore,
    translate,
    voice_consent,
    saori_hear,  ///< These two have no ID.
    saori_call,
};
EventKind kind_of_event(std::string_view id);

}  // namespace kibun
