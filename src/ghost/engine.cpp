#include "ghost/engine.h"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <stdexcept>

#include "base/problems/running.h"
#include "ghost/resources.h"
#include "platform/system.h"
#include "store/save_format.h"

namespace kibun {
namespace {

/// Short enough that a failed try and the next both fall within ten ticks.
constexpr int ticks_between_saves = 4;

void add_errors(Response& response, std::vector<Diagnostic> diagnostics, Language language) {
    constexpr std::size_t most_errors = 20;
    std::stable_sort(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.severity() > b.severity(); });
    for (const Diagnostic& diagnostic : diagnostics) {
        if (response.errors.size() < most_errors)
            response.errors.push_back({name_of(diagnostic.severity()), diagnostic.one_line(language)});
    }
}

void add_new(std::vector<Diagnostic>& known, std::vector<Diagnostic> more) {
    std::erase_if(more,
                  [&](const Diagnostic& each) { return std::find(known.begin(), known.end(), each) != known.end(); });
    known.insert(known.end(), more.begin(), more.end());
}

Response bare_response(Status status, std::string_view value = {}) {
    Response response;
    response.status = status;
    response.value = value;
    return response;
}

}  // namespace

Engine::Engine(EngineOptions options)
    : options_(std::move(options)),
      saori_modules_(master_of(options_.folder)),
      store_(options_.folder, options_.saving) {
    begin_afresh();
    if (options_.tracer == nullptr) options_.tracer = &no_tracer_;
    read_files();
    load(store_.load_state());
    unreported_ = dictionary().diagnostics;
    base_name_ = loaded_->parameters.base;
    const std::optional<std::uint64_t> seed = options_.seed ? options_.seed : loaded_->parameters.seed;
    random_ = Random(seed ? *seed : fresh_seed());
}

Engine::~Engine() {
    try {
        close_base();
        if (changed_) save();
        if (options_.unsaved != nullptr) *options_.unsaved = store_.trouble();
    } catch (const std::exception&) {
        // Out of memory, with nobody left to tell. The last save stands.
        return;
    }
}

void Engine::read_files() {
    files_ = options_.files ? options_.files() : read_ghost_files(options_.folder);
}

void Engine::reload() {
    read_files();
    load(std::nullopt);
}

/// Keeps the present state unless it is given another.
void Engine::load(std::optional<State> state) {
    std::erase_if(files_,
                  [](const GhostFile& file) { return file.name == settings_name || file.name == learned_name; });
    for (GhostFile& overlay : store_.overlay_files()) files_.push_back(std::move(overlay));
    auto loaded =
        options_.compile ? options_.compile(files_) : std::make_shared<const LoadedGhost>(compile_kept_files(files_));
    if (!state) state = mind_->snapshot();
    mind_ = std::make_unique<Mind>(loaded->dictionary, loaded->parameters, *loaded->analyser, std::move(*state), visit_,
                                   random_, *options_.tracer);
    loaded_ = std::move(loaded);
    visit_.talk_seconds = stored_talk_seconds_ = std::nullopt;
    events_->forget_reported();
    if (is_live()) watch_.begin();
}

void Engine::begin_afresh() {
    events_ = std::make_unique<Events>(store_, options_.reaches_out ? options_.http : nullptr,
                                       options_.reaches_out ? &saori_modules_ : nullptr);
    if (options_.saving != Saving::none)
        voicing().keep_consents({consent_file(), options_.folder, options_.saving == Saving::real});
    visit_ = {};
}

void Engine::restart() {
    close_base();
    begin_afresh();
    std::optional<State> state = parse_save(write_save(mind_->snapshot())).state;
    if (!state) throw std::runtime_error("the save cannot be read back");
    read_files();
    load(std::move(state));
    base_name_ = loaded_->parameters.base;
}

Time Engine::now() const {
    if (options_.clock) return options_.clock();
    const std::optional<Time> start = options_.start ? options_.start : loaded_->parameters.clock;
    return start ? *start + ticks_ : local_seconds();
}

bool Engine::reload_if_changed() {
    if (!watch_.changed(is_live())) return false;
    reload();
    unreported_ = dictionary().diagnostics;
    std::vector<Diagnostic> mistakes = unreported_;
    std::erase_if(mistakes, [](const Diagnostic& each) { return each.severity() == Severity::notice; });
    std::stable_partition(mistakes.begin(), mistakes.end(),
                          [](const Diagnostic& each) { return each.severity() == Severity::error; });
    events_->floor().announce(mistakes, loaded_->parameters.language);
    return true;
}

void Engine::catch_up() {
    if (store_.catch_up()) load(store_.load_state());
}

bool Engine::save() {
    ticks_unsaved_ = 0;
    catch_up();
    changed_ = !store_.flush(mind_->snapshot());
    return !changed_;
}

void Engine::save_changes() {
    if (changed_ || store_.has_work()) save();
}

void Engine::save_when_due(Event event) {
    if (!changed_ && !store_.has_work()) return;
    // Windows may shut down without waiting for an unload.
    if (event.has(Event::saves) ? changed_
                                : event.handler == Handler::second && ++ticks_unsaved_ >= ticks_between_saves)
        save();
}

/// Times are kept on the local calendar, which jumps when summer time begins or the user travels.
void Engine::follow_time_zone() {
    if (options_.clock || options_.start || loaded_->parameters.clock) return;
    constexpr Time finest = 15 * seconds_per_minute;
    mind_->set_utc_offset(std::llround(static_cast<double>(local_seconds() - std::time(nullptr)) / finest) * finest);
}

void Engine::pass_on_notices() {
    catch_up();
    if (store_.notices.empty()) return;
    events_->floor().announce(store_.notices, loaded_->parameters.language);
    unreported_.insert(unreported_.begin(), store_.notices.begin(), store_.notices.end());
    store_.notices.clear();
    // Once told, the damage is mended at the next save, so that it is not told again.
    changed_ |= store_.has_work();
}

void Engine::apply(const Outcome& outcome) {
    changed_ |= mind_->take_unsaved() || outcome.taught;
    if (const std::optional<int> seconds = visit_.talk_seconds;
        seconds && std::exchange(stored_talk_seconds_, seconds) != seconds) {
        store_.set_parameter("TALK_INTERVAL", std::to_string(*seconds / 60));
        store_.set_parameter("TALK_INTERVAL_DETAIL", std::to_string(*seconds % 60));
        changed_ = true;
    }
    if (outcome.taught) load(std::nullopt);
}

Response Engine::handle(const Request& request) {
    if (request.method == Request::Method::version_probe) return {};
    // A web page or another machine may learn what this SHIORI is, and nothing more.
    if (request.external) {
        const std::string_view value = request.method == Request::Method::get ? identity_resource(request.id) : "";
        return bare_response(value.empty() ? Status::no_content : Status::ok, value);
    }

    if (!has_base()) return with_errors(run(request, event_of(request), nullptr));
    const BaseTurn silence;
    return with_errors(run(request, event_of(request), &silence));
}

Response Engine::with_errors(Outcome outcome) const {
    if (!outcome.diagnostics.empty())
        add_errors(outcome.response, std::move(outcome.diagnostics), loaded_->parameters.language);
    return std::move(outcome.response);
}

/// Nothing is added to a base's response, so they wait for one of Kibun's.
void Engine::keep_for_later(std::vector<Diagnostic> diagnostics) {
    add_new(unreported_, std::move(diagnostics));
    if (unreported_.size() > limits::diagnostics) unreported_.resize(limits::diagnostics);
}

Outcome Engine::run(const Request& request, Event event, const BaseTurn* base) {
    const bool audible = !event.has(Event::inaudible) && request.method == Request::Method::get;
    if (event.handler == Handler::second) {
        ++ticks_;
        if (options_.reloads_on_ticks) reload_if_changed();
    }
    if (event.handler == Handler::minute || event.has(Event::begins_visit) || !mind_->state().timers.empty())
        follow_time_zone();
    if (audible) pass_on_notices();

    Outcome outcome = events_->handle(*mind_, request, event, now(), base);
    if (audible && !unreported_.empty()) add_new(outcome.diagnostics, std::exchange(unreported_, {}));
    apply(outcome);
    save_when_due(event);
    return outcome;
}

std::string Engine::request(std::string_view bytes) {
    return is_saori_request(bytes) ? answer_saori(bytes) : answer_shiori(bytes);
}

std::string Engine::answer_shiori(std::string_view bytes) {
    Charset charset = Charset::utf8;
    try {
        const std::optional<WireMessage> message =
            bytes.size() <= limits::request_bytes ? parse_message(bytes) : std::nullopt;
        const std::optional<Request> request = message ? read_request(*message) : std::nullopt;
        if (request) charset = message->charset;
        if (has_base()) {
            if (request && request->method != Request::Method::version_probe && !request->external)
                return answer_with_base(bytes, *request, charset);
            // Kibun has no part in these, and the base has its own rules for them.
            if (std::optional<std::string> response = ask_base(bytes)) return std::move(*response);
        }
        return write_response(request ? handle(*request) : bare_response(Status::bad_request), charset, has_base());
    } catch (const std::exception& error) {
        Response response = bare_response(Status::failure);
        add_errors(response, {diagnose(problem::internal_failure, {}, error.what())}, loaded_->parameters.language);
        return write_response(response, charset, has_base());
    }
}

}  // namespace kibun
