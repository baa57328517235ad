#include "studio/desk.h"

namespace kibun::studio {

EngineOptions Desk::fresh_options() const {
    EngineOptions options{workspace.master(), Saving::none, test_seed};
    options.files = [this] { return workspace.ghost_files(); };
    options.reaches_out = reaches_out;
    return options;
}

Session& Desk::session() {
    if (running) return *running;
    EngineOptions options = fresh_options();
    options.saving = saving;
    running = std::make_unique<Session>(workspace, std::move(options));
    ++take;
    return *running;
}

}  // namespace kibun::studio
