#include "ghost/event_kind.h"

#include <array>
#include <utility>

namespace kibun {

EventKind kind_of_event(std::string_view id) {
    using enum EventKind;
    // The constant ones come first.
    static constexpr std::array<std::pair<std::string_view, EventKind>, 32> event_kinds{{
        {"OnSecondChange", second},
        {"OnMouseMove", mouse_move},
        {"OnTranslate", translate},
        {"OnMinuteChange", minute},
        {"OnAITalk", talk},
        {"OnCommunicate", communicate},
        {"OnBoot", boot},
        {"OnFirstBoot", arrival},
        {"OnGhostChanged", arrival},
        {"OnGhostCalled", arrival},
        {"OnVanished", arrival},
        {"OnClose", close},
        {"OnCloseAll", close},
        {"OnHourTimeSignal", time_signal},
        {"OnTeach", teach},
        {"OnChoiceSelect", choice},
        {"OnAnchorSelect", choice},
        {"OnUserInput", input},
        {"OnChoiceTimeout", menu_closed},
        {"OnBalloonClose", menu_closed},
        {"OnBalloonTimeout", menu_closed},
        {"OnBalloonBreak", menu_closed},
        {"OnUserInputCancel", input_closed},
        {"OnCommunicateInputCancel", input_closed},
        {"OnTeachInputCancel", input_closed},
        {"OnMouseWheel", mouse_wheel},
        {"OnMouseDown", mouse_button},
        {"OnMouseUp", mouse_button},
        {"OnMouseClick", mouse_button},
        {"OnMouseDoubleClick", double_click},
        {"OnSurfaceRestore", surface_restore},
        {"OnVoiceConsent", voice_consent},
    }};
    for (const auto& [name, kind] : event_kinds) {
        if (id == name) return kind;
    }
    return id.starts_with("On") ? plain : resource;
}

}  // namespace kibun
