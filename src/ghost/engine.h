// One running ghost: its files, its state and its saving. Not thread-safe; kibun::Ghost adds the lock.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/load.h"
#include "ghost/base_shiori.h"
#include "ghost/events.h"
#include "ghost/file_watch.h"
#include "ghost/saori_modules.h"
#include "protocol/saori.h"
#include "store/store.h"

namespace kibun {

struct EngineOptions {
    std::string folder;  ///< That of kibun.ini, which is mostly ghost/master. In UTF-8.
    Saving saving = Saving::real;
    std::optional<std::uint64_t> seed{};  ///< Wins over SEED.
    std::function<Time()> clock{};        ///< If empty, CLOCK or the machine's.
    Tracer* tracer = nullptr;
    bool live_reload = false;     ///< Whatever LIVE_RELOAD says.
    std::optional<Time> start{};  ///< Wins over CLOCK.
    /// Gives the author's files in place of the folder.
    std::function<std::vector<GhostFile>()> files{};
    /// If false, no SAORI module is loaded and the voice stays off.
    bool reaches_out = true;
    HttpClient http = http_post;
    /// False where ticks are simulated, since nobody can save a file between two of them.
    bool reloads_on_ticks = true;
    /// If given, the engine's end leaves here why something is not saved, if that is so.
    std::optional<Diagnostic>* unsaved = nullptr;
    /// Gives the ghost/master for a base to run and save in, once one is needed. If empty, no base is run.
    std::function<std::string()> base_folder{};
    /// Stands in for the compiler, so that many engines can share one dictionary.
    std::function<std::shared_ptr<const LoadedGhost>(std::vector<GhostFile>&)> compile{};
};

class Engine {
public:
    explicit Engine(EngineOptions options);
    /// Saves what has changed.
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// One SHIORI or SAORI message in and one out. Whatever goes wrong becomes a 400 or a 500.
    std::string request(std::string_view bytes);
    /// Kibun's own answer. Only `request` asks a base.
    Response handle(const Request& request);
    /// BASE as it was at the load or the last restart. A reload leaves the base running.
    [[nodiscard]] bool has_base() const { return !base_name_.empty(); }

    /// Takes in the files again, and keeps the state.
    void reload();
    /// Forgets all that a save would not hold, as an unload and a load do.
    void restart();
    /// With live reload on, takes in edited files and announces their errors. A real tick does this.
    bool reload_if_changed();
    /// For a front end with no balloon: what would be announced in it.
    std::vector<std::string> take_announcements() { return events_->floor().take_announcements(); }
    /// False if something could not be written, and waits for the next try.
    bool save();
    /// The same, if there is anything to write.
    void save_changes();

    /// A reload replaces both.
    [[nodiscard]] Mind& mind() { return *mind_; }
    [[nodiscard]] const Dictionary& dictionary() const { return loaded_->dictionary; }
    [[nodiscard]] Backstage& backstage() { return events_->backstage(); }
    [[nodiscard]] Time now() const;
    [[nodiscard]] Voicing& voicing() { return events_->voicing(); }

private:
    void begin_afresh();
    void read_files();
    void load(std::optional<State> state);
    [[nodiscard]] bool is_live() const { return options_.live_reload || loaded_->parameters.live_reload; }
    void apply(const Outcome& outcome);
    void save_when_due(Event event);
    void follow_time_zone();
    void catch_up();
    void pass_on_notices();
    Outcome run(const Request& request, Event event, const BaseTurn* base);
    [[nodiscard]] Response with_errors(Outcome outcome) const;
    void keep_for_later(std::vector<Diagnostic> diagnostics);
    std::string answer_shiori(std::string_view bytes);
    std::string answer_saori(std::string_view bytes);
    SaoriResponse serve(Request request);
    void live_until_now();
    std::string answer_with_base(std::string_view bytes, const Request& request, Charset charset);
    std::optional<std::string> ask_base(std::string_view bytes);
    BaseTurn take_in(const std::optional<std::string>& response, const Request& request, Event event, Charset charset);
    void close_base();

    EngineOptions options_;
    Tracer no_tracer_;
    Random random_{0};
    Visit visit_;
    SaoriModules saori_modules_;
    Store store_;
    std::unique_ptr<Events> events_;
    /// As they were last read, since a lesson compiles them again and must not take in edits.
    std::vector<GhostFile> files_;
    std::shared_ptr<const LoadedGhost> loaded_;
    std::unique_ptr<Mind> mind_;
    FileWatch watch_{options_.folder};
    Time ticks_ = 0;
    /// As a SAORI: the last minute that has been lived.
    std::optional<Time> lived_minute_;

    std::string base_name_;
    std::unique_ptr<BaseShiori> base_;
    bool told_of_base_fault_ = false;
    /// What the base has had from Kibun, as its SAORI, during the present request.
    struct Lent {
        std::vector<std::string> speeches;
        bool heard = false;
    } lent_;

    /// They go out with the response to the next event.
    std::vector<Diagnostic> unreported_;
    std::optional<int> stored_talk_seconds_;
    bool changed_ = false;
    int ticks_unsaved_ = 0;
};

}  // namespace kibun
