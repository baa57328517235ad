#include "rehearsal/recording.h"

#include <algorithm>

#include "text/strings.h"

namespace kibun {

void Recording::push(TestStep step, std::optional<std::vector<std::string>> reply) {
    constexpr std::size_t most_steps = 2000;
    if (steps_.size() == most_steps) return;
    step.text = trim(without_controls(step.text));
    steps_.push_back(std::move(step));
    replies_.push_back(std::move(reply));
}

/// A test's clock stands still. Setting it at every step would bury the conversation.
void Recording::keep_time(Time now) {
    constexpr Time grain = 15 * seconds_per_minute;
    if (clock_ && *clock_ / grain == now / grain) return;
    clock_ = now;
    push({TestStep::Kind::clock, 0, format_time(now, "YYYY-MM-DD hh:mm")}, std::nullopt);
}

void Recording::add(TestStep::Kind kind, std::string text, Time now) {
    if (kind == TestStep::Kind::run) keep_time(now);
    if (kind != TestStep::Kind::run) clock_ = now;
    if (kind == TestStep::Kind::wait || kind == TestStep::Kind::restart) offered_ = {};
    push({kind, 0, std::move(text)}, std::nullopt);
}

void Recording::offer(const Transcript& transcript) {
    offered_ = transcript;
    if (transcript.opens_teach_box) offered_.raised.push_back({"OnTeachStart"});
}

std::optional<std::string> Recording::chosen_by(const Cause& cause) const {
    for (const Transcript::Choice& choice : offered_.choices) {
        const std::vector<std::string> extended{choice.label, choice.id};
        if ((cause.id == choice.id && cause.references == choice.arguments) ||
            (cause.id == "OnChoiceSelectEx" && cause.references.size() >= 2 &&
             std::equal(extended.begin(), extended.end(), cause.references.begin())))
            return choice.label;
    }
    return std::nullopt;
}

std::optional<std::string> Recording::typed_by(const Cause& cause) const {
    const std::vector<std::string>& references = cause.references;
    if (references.empty()) return std::nullopt;
    if (cause.id == "OnTeach") return references.back();
    if (cause.id == offered_.input_box) return references.front();
    const bool answers = cause.id == "OnUserInput" && references.size() > 1 && references[0] == offered_.input_box;
    return answers ? std::optional(references[1]) : std::nullopt;
}

TestStep Recording::step_for(const Cause& cause) const {
    using enum TestStep::Kind;
    const std::vector<std::string>& references = cause.references;
    if (const std::optional<std::string> label = chosen_by(cause)) return {choose, 0, *label};
    if (const std::optional<std::string> text = typed_by(cause)) return {type, 0, *text};
    if (cause.id == "OnAITalk") return {talk, 0, ""};
    if (cause.id == "OnCommunicate" && references.size() == 2 && references[0] == "user")
        return {say, 0, references[1]};
    if (cause.id == "OnMouseMove" && references.size() > 4 && references[3] == "0" && !references[4].empty())
        return {stroke, 0, references[4]};
    std::string written = cause.id;
    for (const std::string& reference : references) written += ", " + reference;
    return {event, 0, written};
}

void Recording::add(const Cause& cause, const Transcript& transcript, std::vector<std::string> reply, Time now) {
    // A test follows raised events by itself, and takes what they say as more of the same reply.
    const auto raised = std::find_if(offered_.raised.begin(), offered_.raised.end(),
                                     [&](const std::vector<std::string>& event) { return event.front() == cause.id; });
    if (raised != offered_.raised.end()) {
        offered_.raised.erase(raised);
        if (!replies_.empty() && replies_.back())
            replies_.back()->insert(replies_.back()->end(), reply.begin(), reply.end());
    } else {
        keep_time(now);
        push(step_for(cause), std::move(reply));
    }
    if (!transcript.lines.empty() || !transcript.choices.empty() || transcript.input_box || !transcript.raised.empty())
        offer(transcript);
}

Recording::Written Recording::write(const std::string& name, EngineOptions options) const {
    const std::vector<std::vector<std::string>> again = replies_to(steps_, std::move(options));
    Written written{"# " + without_controls(name) + '\n'};
    written.left_out = static_cast<int>(steps_.size() - again.size());
    for (std::size_t index = 0; index < again.size(); ++index) {
        written.text += write_step(steps_[index]);
        if (!replies_[index]) continue;
        written.text +=
            write_step({again[index].empty() ? TestStep::Kind::silent : TestStep::Kind::speech, 0, "", again[index]});
        ++written.replies;
        written.differing += again[index] != *replies_[index] ? 1 : 0;
    }
    return written;
}

}  // namespace kibun
