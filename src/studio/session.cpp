#include "studio/session.h"

#include <algorithm>
#include <array>

#include "platform/system.h"
#include "rehearsal/cue.h"
#include "rehearsal/heard.h"
#include "studio/mind_view.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun::studio {
namespace {

constexpr std::size_t most_scenes = 200;
constexpr std::size_t most_moods = 400;

/// By Reason::Kind.
constexpr std::array<const char*, 6> reason_kinds{"step", "stopped", "passed", "fired", "standard", "answered"};

/// Exchanges two sets of dice for as long as it lives.
class BorrowedDice {
public:
    BorrowedDice(Random& own, Random& spare) : own_(own), spare_(spare) { std::swap(own_, spare_); }
    ~BorrowedDice() { std::swap(own_, spare_); }
    BorrowedDice(const BorrowedDice&) = delete;
    BorrowedDice& operator=(const BorrowedDice&) = delete;

private:
    Random& own_;
    Random& spare_;
};

/// Whether the user meant it, so that it is worth a line of the log even if it brings nothing.
bool is_deliberate(const std::string& id) {
    const auto incidental = {"OnMouse",       "OnBalloon",     "OnSurface",        "OnChoiceTimeout",
                             "OnChoiceEnter", "OnAnchorEnter", "OnAnchorSelectEx", "OnTeachStart"};
    return id == "OnMouseDoubleClick" ||
           (!id.ends_with("Cancel") && std::none_of(incidental.begin(), incidental.end(),
                                                    [&](const char* start) { return id.starts_with(start); }));
}

std::pair<const char*, std::string> describe_cause(const Cause& cause, const Recording& recording) {
    const std::vector<std::string>& references = cause.references;
    if (const std::optional<std::string> label = recording.chosen_by(cause)) return {"chose", *label};
    if (const std::optional<std::string> text = recording.typed_by(cause)) return {"said", *text};
    if ((cause.id == "OnCommunicate" || cause.id == "OnUserInput") && references.size() > 1)
        return {"said", references[1]};
    const bool on_part = cause.id.starts_with("OnMouse") && references.size() > 4 && !references[4].empty();
    return {"event", cause.id + (on_part ? " · " + references[4] : "")};
}

}  // namespace

void Witness::fired(Id variant, int level) {
    constexpr std::size_t most_variants = 200;
    Explainer::fired(variant, level);
    if (variants.size() < most_variants) variants.push_back(variant);
}

void Witness::heard(const Utterance& utterance) {
    if (engine != nullptr && hearing.empty()) hearing = heard_as_json(utterance, engine->dictionary().words);
}

Session::Session(const Workspace& workspace, EngineOptions options)
    : workspace_(workspace),
      stamp_(workspace.stamp()),
      stage_(with_witness(std::move(options)), std::nullopt),
      spare_dice_(fresh_seed()) {
    // From here on the clock moves only by ticks, so that the page can stop it.
    stage_.set_clock(stage_.now());
    witness_.follow(stage_.engine());
    witness_.engine = &stage_.engine();
    note_mood();
    boot();
}

EngineOptions Session::with_witness(EngineOptions options) {
    options.tracer = &witness_;
    return options;
}

void Session::boot() {
    const bool first = stage_.engine().mind().state().replies == 0;
    if (!first || send({"OnFirstBoot", {"0"}}).value.empty()) send({"OnBoot", {"master"}});
}

Engine& Session::fresh_engine() {
    if (const std::uint64_t stamp = workspace_.stamp(); std::exchange(stamp_, stamp) != stamp) stage_.engine().reload();
    return stage_.engine();
}

Response Session::ask(const Cause& cause, const Sending& how) {
    Request request;
    request.id = cause.id;
    request.references.assign(cause.references.begin(), cause.references.end());
    request.status = how.status;
    request.sender_type = how.sender_type;
    return stage_.ask(request);
}

void Session::note_mood() {
    moods_.emplace_back(now(), stage_.engine().mind().mood());
    if (moods_.size() > most_moods) moods_.pop_front();
}

/// Without a kind, it is logged only if something came of it.
Transcript Session::log(const char* kind, const std::string& label, const Response& response) {
    const std::vector<Reason> reasons = witness_.take_reasons();
    const std::vector<Id> variants = std::exchange(witness_.variants, {});
    const std::string hearing = std::exchange(witness_.hearing, {});
    Transcript transcript;
    if (kind == nullptr && response.value.empty() && response.errors.empty()) {
        if (moods_.back().second != stage_.engine().mind().mood()) note_mood();
        return transcript;
    }
    play_script(response.value, transcript);
    const Dictionary& dictionary = stage_.engine().dictionary();
    Logged logged{{{"id", ++scenes_},
                   {"time", now()},
                   {"kind", kind != nullptr ? kind : "event"},
                   {"label", label},
                   {"script", response.value},
                   {"heard", hearing.empty() ? Json() : Json::parse(hearing)}},
                  {}};
    Json& json = logged.json;
    for (const char* list : {"lines", "choices", "errors", "reasons"}) json[list] = Json::array();
    for (const Transcript::Line& line : transcript.lines)
        json["lines"].push_back(
            {{"scope", line.scope}, {"name", dictionary.cast.name_of(line.scope)}, {"text", line.text}});
    for (const Transcript::Choice& choice : transcript.choices) json["choices"].push_back(choice.label);
    for (const Response::Error& error : response.errors) json["errors"].push_back(error.description);
    for (const Reason& reason : reasons)
        json["reasons"].push_back(
            {{"kind", reason_kinds.at(static_cast<std::size_t>(reason.kind))}, {"text", reason.text}});
    for (const Id id : variants) {
        // A lesson compiles the dictionary again, after its variants have fired.
        if (id >= dictionary.variants.size()) continue;
        const Variant& variant = dictionary.variants[id];
        logged.fired.push_back({variant.fingerprint, dictionary.files.at(variant.where.file), variant.where.line});
    }
    log_.push_back(std::move(logged));
    if (log_.size() > most_scenes) log_.pop_front();
    note_mood();
    return transcript;
}

Response Session::send(const Cause& cause, const Sending& how) {
    const bool deliberate = !how.quiet && is_deliberate(cause.id);
    Engine& engine = cause.id == "OnMouseMove" ? stage_.engine() : fresh_engine();
    Response response;
    {
        // A test opens the teach box by itself.
        const bool repeated = deliberate || cause.id == "OnTeachStart";
        const BorrowedDice dice(engine.mind().random, repeated ? engine.mind().random : spare_dice_);
        for (int time = 0; time < how.times && response.value.empty(); ++time) response = ask(cause, how);
    }
    if (cause.id == "OnChoiceSelectEx" && response.value.empty() && response.errors.empty()) {
        choice_ = cause;
        return response;
    }
    const Cause meant = cause.id == "OnChoiceSelect" ? std::exchange(choice_, std::nullopt).value_or(cause) : cause;
    const auto [kind, label] = describe_cause(meant, recording_);
    Response shown = response;
    if (how.quiet) shown.value.clear();
    const Transcript transcript = log(deliberate ? kind : nullptr, label, shown);
    if (deliberate || !shown.value.empty())
        recording_.add(meant, transcript, reply_lines(transcript, engine.dictionary().cast), now());
    if (deliberate) engine.save_changes();
    return response;
}

void Session::pass_second(const Sending& how) {
    stage_.set_clock(now() + 1);
    const auto send_tick = [&](const char* id) {
        const Response response = ask({id, {"0", "0", "0", "1", "0"}}, how);
        const Transcript transcript = log(nullptr, id, response);
        if (!response.value.empty()) recording_.offer(transcript);
    };
    send_tick("OnSecondChange");
    if (now() % seconds_per_minute == 0) send_tick("OnMinuteChange");
}

void Session::tick(const std::string& status) {
    const BorrowedDice dice(fresh_engine().mind().random, spare_dice_);
    pass_second({.status = status});
}

void Session::wait(Time seconds) {
    fresh_engine();
    // The user leaves the ghost alone, and so closes what is open.
    const Transcript& offered = recording_.offered();
    if (!offered.choices.empty()) ask({"OnBalloonClose"});
    if (offered.input_box || offered.opens_teach_box) ask({"OnTeachInputCancel"});
    if (offered.opens_communicate_box) ask({"OnCommunicateInputCancel"});
    recording_.add(TestStep::Kind::wait, std::to_string(seconds) + 's', now() + seconds);
    while (seconds-- > 0) pass_second({});
}

void Session::play(const std::string& path, Id line) {
    Engine& engine = fresh_engine();
    const std::string file = compose(path.substr(std::min(workspace_.prefix().size(), path.size())));
    Id chosen = no_id;
    for (const Id id : variants_in(engine.dictionary(), file)) {
        if (engine.dictionary().variants[id].where.line == line) chosen = id;
    }
    if (chosen == no_id) {
        throw Failure({"{0}:{1} には、再生できるブロックがありません。エラーがあれば先に直してください。",
                       "There is no block to play at {0}:{1}. If it has an error, mend that first."},
                      {file, std::to_string(line)});
    }
    const BorrowedDice dice(engine.mind().random, spare_dice_);
    const std::string block = engine.dictionary().block_names[engine.dictionary().variants[chosen].block];
    recording_.offer(log("played", "# " + block, play_variant(engine, chosen)));
}

void Session::run(const std::string& statements) {
    fresh_engine();
    stage_.run_statements(statements);
    log(nullptr, "", {});
    recording_.add(TestStep::Kind::run, statements, now());
    stage_.engine().save_changes();
}

void Session::set_clock(Time time) {
    stage_.set_clock(time);
    recording_.add(TestStep::Kind::clock, format_time(time, "YYYY-MM-DD hh:mm"), time);
}

void Session::restart(Time time) {
    send({"OnClose", {"user"}});
    stage_.restart(time);
    recording_.add(TestStep::Kind::restart, format_time(time, "YYYY-MM-DD hh:mm"), time);
    boot();
}

std::vector<Id> Session::variant_lines(const std::string& path) {
    std::vector<Id> lines;
    if (!path.starts_with(workspace_.prefix())) return lines;
    const Dictionary& dictionary = fresh_engine().dictionary();
    for (const Id id : variants_in(dictionary, compose(path.substr(workspace_.prefix().size()))))
        lines.push_back(dictionary.variants[id].where.line);
    return lines;
}

Json Session::source_of(int scene, const std::string& text) {
    const auto logged =
        std::find_if(log_.begin(), log_.end(), [&](const Logged& each) { return each.json["id"] == scene; });
    if (logged == log_.end()) return nullptr;
    const Dictionary& dictionary = fresh_engine().dictionary();
    const std::vector<GhostFile> files = workspace_.ghost_files();
    Json best;
    std::size_t most_shared = 0;
    for (const Fired& fired : logged->fired) {
        const auto file =
            std::find_if(files.begin(), files.end(), [&](const GhostFile& each) { return each.name == fired.file; });
        if (file == files.end()) continue;
        Likeness likeness{fired.line};
        std::optional<std::pair<bool, Id>> nearest;
        Id variant = no_id;
        for (const Id id : variants_in(dictionary, fired.file)) {
            const Variant& each = dictionary.variants[id];
            const std::pair distance(each.fingerprint != fired.fingerprint,
                                     std::max(each.where.line, fired.line) - std::min(each.where.line, fired.line));
            if (!nearest || distance < *nearest) std::tie(nearest, variant) = std::pair(distance, id);
        }
        if (const std::optional<Document> document = read_document(file->bytes, Charset::utf8); document && nearest)
            likeness = likest_line(dictionary, variant, {no_id, compose(document->text)}, text);
        if (!best.is_null() && likeness.shared <= most_shared) continue;
        most_shared = likeness.shared;
        best = {{"path", file->path.substr(workspace_.root().size() + 1)}, {"line", likeness.line}};
    }
    return best;
}

Json Session::news(int seen) {
    Json scenes = Json::array();
    for (const Logged& logged : log_) {
        if (logged.json["id"] > seen) scenes.push_back(logged.json);
    }
    Json mind = mind_json(stage_.engine().mind(), now());
    mind["moods"] = moods_;
    return {{"scenes", scenes}, {"mind", mind}};
}

}  // namespace kibun::studio
