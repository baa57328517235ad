#include "kibun/ghost.h"

#include "ghost/engine.h"
#include "ghost/failed_load.h"
#include "platform/threads.h"

namespace kibun {

struct Ghost::Running {
    explicit Running(EngineOptions options) {
        try {
            engine.emplace(std::move(options));
        } catch (const std::exception& error) {
            failure = error.what();
        }
    }

    Mutex mutex;
    std::optional<Engine> engine;
    std::string failure;  ///< Why there is no engine.
};

Ghost::Ghost(std::string_view master_folder, GhostOptions options) {
    std::string master(master_folder.empty() ? "." : master_folder);
    EngineOptions engine{kibun_folder_in(master), options.save ? Saving::real : Saving::read_only, options.seed,
                         std::move(options.clock)};
    engine.base_folder = [master = std::move(master)] { return master; };
    running_ = std::make_unique<Running>(std::move(engine));
}

Ghost::~Ghost() = default;
Ghost::Ghost(Ghost&& other) noexcept = default;
Ghost& Ghost::operator=(Ghost&& other) noexcept = default;

std::string Ghost::request(std::string_view message) {
    const std::lock_guard lock(running_->mutex);
    std::optional<Engine>& engine = running_->engine;
    return engine ? engine->request(message) : answer_after_failed_load(message, running_->failure);
}

bool Ghost::save() {
    const std::lock_guard lock(running_->mutex);
    std::optional<Engine>& engine = running_->engine;
    return !engine || engine->save();
}

std::string_view version() {
    return KIBUN_VERSION;
}

}  // namespace kibun
