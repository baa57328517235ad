#include "rehearsal/stage.h"

#include <algorithm>
#include <chrono>

#include "dictionary/block_names.h"
#include "dictionary/lookup.h"
#include "interpreter/evaluator.h"
#include "platform/system.h"
#include "platform/threads.h"
#include "rehearsal/scratch_copy.h"
#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

// A typed expression is compiled as one more dictionary file, so it has the same parser and the same names.
constexpr std::string_view command_file = "dict/(command).txt";
constexpr std::string_view command_block = "OnKibunCommand";

/// The References of a tick.
const std::vector<std::string> free_to_talk{"0", "0", "0", "1", "0"};

}  // namespace

GhostStage::GhostStage(EngineOptions options, std::optional<Time> start) : options_(std::move(options)), clock_(start) {
    options_.reloads_on_ticks = false;
    options_.clock = [this] { return now(); };
    if (options_.reaches_out && !options_.base_folder) allow_base(options_);
    options_.files = [this, given = std::move(options_.files)] {
        std::vector<GhostFile> files = given ? given() : read_ghost_files(options_.folder);
        if (!command_.empty()) files.push_back({std::string(command_file), command_});
        return files;
    };
    engine_ = std::make_unique<Engine>(options_);
    if (!clock_) clock_ = engine_->mind().parameters.clock;
}

Time GhostStage::now() const {
    return clock_ ? *clock_ : local_seconds();
}

void GhostStage::restart(std::optional<Time> time) {
    if (time) clock_ = time;
    engine_->restart();
    wire_ = {};
    choices_.clear();
    communicate_box_ = false;
    input_box_.reset();
    lesson_.reset();
}

Response GhostStage::ask(const Request& request) {
    return engine_->has_base() ? wire_.ask(*engine_, request) : engine_->handle(request);
}

void GhostStage::add_response(Scene& scene, std::string_view id, const std::vector<std::string>& references) {
    Request request;
    request.id = id;
    request.references.assign(references.begin(), references.end());
    const Response response = ask(request);
    if (response.status != Status::no_content) scene.status = response.status;
    scene.errors.insert(scene.errors.end(), response.errors.begin(), response.errors.end());
    play_script(response.value, scene.transcript);
}

Scene GhostStage::send(std::string_view id, const std::vector<std::string>& references) {
    constexpr std::size_t most_raised = 16;
    Scene scene;
    add_response(scene, id, references);
    for (std::size_t index = 0; index < std::min(scene.transcript.raised.size(), most_raised); ++index) {
        const std::vector<std::string> event = scene.transcript.raised[index];
        add_response(scene, event.front(), {event.begin() + 1, event.end()});
    }
    if (!scene.spoke()) return scene;
    choices_ = scene.transcript.choices;
    input_box_ = scene.transcript.input_box;
    communicate_box_ |= scene.transcript.opens_communicate_box;
    if (scene.transcript.opens_teach_box) {
        lesson_.emplace();
        add_response(scene, "OnTeachStart", {});
    }
    return scene;
}

Scene GhostStage::send_written(std::string_view event) {
    std::vector<std::string> references;
    Found comma = find_symbol(event, ',');
    const std::string id = canonical_block_name(trim(event.substr(0, comma.begin)));
    while (comma) {
        event.remove_prefix(comma.end);
        comma = find_symbol(event, ',');
        references.emplace_back(trim(event.substr(0, comma.begin)));
    }
    return send(id, references);
}

Scene GhostStage::hear(const std::string& text) {
    communicate_box_ = false;
    Scene scene = send("OnCommunicate", {"user", text});
    if (!engine_->voicing().is_waiting()) return scene;
    // The model's own time-out ends this.
    while (!engine_->voicing().has_arrival()) sleep_for(std::chrono::milliseconds(20));
    dismiss();
    return send("OnSecondChange", free_to_talk);
}

Scene GhostStage::stroke(const std::string& part) {
    Scene scene;
    // A base has its own idea of how long a stroke is.
    constexpr int moves_for_a_base = 300;
    const int moves = std::max(engine_->mind().parameters.stroke_moves, engine_->has_base() ? moves_for_a_base : 0);
    for (int move = 0; move < moves && !scene.spoke(); ++move)
        scene = send("OnMouseMove", {std::to_string(move), "0", "0", "0", part});
    return scene;
}

void GhostStage::tick(const Watcher& watch) {
    if (clock_) ++*clock_;
    const auto send_tick = [&](std::string_view id) {
        const Scene scene = send(id, free_to_talk);
        if (scene.spoke() || !scene.errors.empty()) watch(scene);
    };
    send_tick("OnSecondChange");
    if (clock_ && *clock_ % seconds_per_minute == 0) send_tick("OnMinuteChange");
}

void GhostStage::dismiss() {
    if (!std::exchange(choices_, {}).empty()) send("OnBalloonClose");
    if (awaits_input()) send("OnTeachInputCancel");
    if (std::exchange(communicate_box_, false)) send("OnCommunicateInputCancel");
    input_box_.reset();
    lesson_.reset();
}

void GhostStage::wait(Time seconds, const Watcher& watch) {
    clock_ = now();
    dismiss();
    while (seconds-- > 0) tick(watch);
}

Scene GhostStage::choose(std::size_t index) {
    const Transcript::Choice choice = std::exchange(choices_, {}).at(index);
    if (choice.id.starts_with("On")) return send(choice.id, choice.arguments);
    std::vector<std::string> references{choice.label, choice.id};
    references.insert(references.end(), choice.arguments.begin(), choice.arguments.end());
    const Scene scene = send("OnChoiceSelectEx", references);
    return scene.spoke() ? scene : send("OnChoiceSelect", {choice.id});
}

Scene GhostStage::open_teach_box() {
    lesson_.emplace();
    return send("OnTeachStart");
}

Scene GhostStage::type(const std::string& text) {
    if (const std::optional<std::string> id = std::exchange(input_box_, std::nullopt))
        return id->starts_with("On") ? send(*id, {text}) : send("OnUserInput", {*id, text});
    std::vector<std::string> answers = std::exchange(lesson_, std::nullopt).value_or(std::vector<std::string>());
    answers.push_back(text);
    Scene scene = send("OnTeach", answers);
    if (scene.status == Status::advice) answers.pop_back();
    if (scene.status == Status::advice || scene.status == Status::not_enough) lesson_ = answers;
    return scene;
}

const Entry& GhostStage::compile_attribute_line(const std::string& line) {
    command_ = std::string(byte_order_mark) + "# " + std::string(command_block) + '\n' + without_controls(line);
    engine_->reload();
    command_.clear();
    const Dictionary& dictionary = engine_->dictionary();
    for (const Diagnostic& diagnostic : dictionary.diagnostics) {
        if (diagnostic.file == command_file) throw Failure::of(diagnostic);
    }
    const std::span<const Id> variants = dictionary.block_variants[dictionary.block_names.find(command_block)];
    if (variants.empty()) throw Failure({"式を読めません。", "The expression cannot be read."});
    return dictionary.entry_of(variants.back());
}

void GhostStage::run_statements(std::string_view statements) {
    compile_attribute_line("@do " + std::string(statements));
    Request request;
    request.method = Request::Method::notify;
    request.id = command_block;
    for (const Response::Error& error : engine_->handle(request).errors) throw Failure::saying(error.description);
}

std::optional<std::string> GhostStage::why_false(std::string_view condition) {
    const Expression& expression = compile_attribute_line("@if " + std::string(condition)).conditions.front();
    Mind& mind = engine_->mind();
    Turn turn(now(), 0, mind.level());
    Context context(mind, turn, engine_->backstage());
    const Call call;
    CallFrame frame{call};
    if (holds(context, frame, expression)) return std::nullopt;
    std::string values;
    mind.dictionary.for_each_node(mind.dictionary.root_of(expression), [&](const Node& node) {
        const Named value{node.operation, node.operand};
        const std::string name = name_of(mind.dictionary, value);
        if (name.empty() || values.find(' ' + name + " = ") != std::string::npos) return;
        values += (values.empty() ? " " : ", ") + name + " = " + to_text(read_named(context, call, value));
    });
    return std::string(trim(values));
}

}  // namespace kibun
