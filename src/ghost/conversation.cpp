#include "ghost/conversation.h"

#include "base/problems/running.h"
#include "interpreter/evaluator.h"
#include "mind/eliza.h"
#include "mind/valuation.h"
#include "text/sakura_script.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

/// An ELIZA memory that is older is about something that the user has long left behind.
constexpr Time freshest_recollection = 12 * seconds_per_hour;
/// Of a conversation with another ghost.
constexpr Time pause_that_ends_it = 60;

std::vector<Id> passing_eliza_tests(Exchange& exchange) {
    std::vector<Id> sets;
    CallFrame frame{exchange.call};
    for (const ElizaTest& test : exchange.mind.dictionary.eliza.tests) {
        if (holds(exchange.context, frame, test.condition)) sets.push_back(test.set);
    }
    return sets;
}

/// Tries each source of a reply in turn, until one gives text.
class ReplyComposer {
public:
    ReplyComposer(Exchange& exchange, const Utterance& message)
        : exchange_(exchange),
          mind_(exchange.mind),
          eliza_(exchange.mind, exchange.turn, message, passing_eliza_tests(exchange)) {}

    /// Nothing if the voice has taken the message, and will answer later.
    std::optional<Speech> compose(const std::optional<Appointment>& expected, Voicing* voicing) {
        const auto voiced = [&] { return voicing != nullptr && voicing->ask(exchange_, Errand::reply); };
        const bool voice_first = mind_.parameters.voice.first;
        std::optional<Answer> answer;
        if (entry(Want::first)) answer = Answer::first;
        if (!answer && expected && meets(*expected)) answer = Answer::expectation;
        if (!answer && voice_first && voiced()) answer = Answer::voice;
        if (answer) overhear();
        if (!answer) answer = answer_by_key();
        if (!answer && !voice_first && voiced()) answer = Answer::voice;
        if (!answer) answer = answer_anyhow();
        mind_.tracer.answered(*answer);
        return answer == Answer::voice ? std::nullopt : std::optional(std::move(reply_));
    }

    /// The sources that the voice went before, for when it has failed. The memories are queued already.
    Speech compose_after_voice() {
        queues_memories_ = false;
        const std::optional<Answer> answer = mind_.parameters.voice.first ? answer_by_key() : std::nullopt;
        mind_.tracer.answered(answer ? *answer : answer_anyhow());
        return std::move(reply_);
    }

    /// For when something else has answered.
    void overhear() {
        eliza_.overhear();
        queue_memories();
    }

private:
    std::optional<Answer> answer_by_key() {
        if (entry(Want::keyed)) {
            overhear();
            return Answer::entry;
        }
        if (reassemble(eliza_.farewell())) {
            overhear();
            return Answer::farewell;
        }
        const bool answered = reassemble(eliza_.answer());
        queue_memories();
        if (answered) return Answer::eliza_key;
        return entry(Want::understanding) ? std::optional(Answer::understanding) : std::nullopt;
    }

    Answer answer_anyhow() {
        if (recollection()) return Answer::memory;
        if (entry(Want::keyless)) return Answer::keyless_entry;
        const bool shrugged = reassemble(eliza_.fallback());
        queue_memories();
        return shrugged ? Answer::xnone : Answer::nothing;
    }

    bool gave_text() {
        if (reply_.is_silent()) reply_.take_back(0);
        return !reply_.is_silent();
    }

    bool entry(Want want) {
        exchange_.composer.run_block(mind_.dictionary.reply, want, exchange_.call, reply_);
        return gave_text();
    }

    /// Its `input` is the message, whatever arguments it was given.
    bool meets(const Appointment& expected) {
        const Id block = exchange_.context.answering = mind_.dictionary.block_names.find_folded(expected.block);
        exchange_.composer.run_block(block, Want::any, {exchange_.call.input, expected.arguments}, reply_);
        exchange_.context.answering = no_id;
        return gave_text();
    }

    bool reassemble(const std::optional<Reassembly>& reassembly) {
        if (reassembly)
            exchange_.composer.run_variant(reassembly->variant, exchange_.call, reply_, reassembly->captures);
        return gave_text();
    }

    void queue_memories() {
        for (const Reassembly& memory : std::exchange(eliza_.memories, {})) {
            if (!queues_memories_) return;
            Speech speech;
            Recollection filled = exchange_.composer.prepare(memory.variant, exchange_.call, memory.captures, speech);
            std::deque<Recollection>& queue = mind_.change(&Ledger::recollections);
            if (!filled.text.empty()) queue.push_back(std::move(filled));
            if (queue.size() > limits::eliza_memories) queue.pop_front();
        }
    }

    bool recollection() {
        if (mind_.state().recollections.empty()) return false;
        std::deque<Recollection>& queue = mind_.change(&Ledger::recollections);
        const Time now = exchange_.turn.now;
        std::erase_if(
            queue, [&](const Recollection& each) { return each.time != 0 && now - each.time > freshest_recollection; });
        if (queue.empty()) return false;
        reply_.add_text(queue.front().text);
        exchange_.turn.spoken.value += queue.front().value;
        queue.pop_front();
        return gave_text();
    }

    Exchange& exchange_;
    Mind& mind_;
    Eliza eliza_;
    Speech reply_;
    bool queues_memories_ = true;
};

/// The worth of what was heard and composed picks the event, whose own words come too late to change it.
void frame_reply(Exchange& exchange, Speech reply) {
    const bool against = exchange.turn.heard_value() + exchange.turn.spoken.value < 0;
    const Id frame = exchange.mind.dictionary.block_names.find(against ? block_name::against : block_name::follow);
    if (frame != no_id) {
        exchange.context.reply = reply;
        exchange.composer.run_block(frame, reply.is_silent() ? Want::with_speech : Want::with_reply, exchange.call,
                                    exchange.speech);
    }
    if (!exchange.spoke()) exchange.speech = std::move(reply);
}

}  // namespace

void say_eliza_line(Exchange& exchange, const std::vector<Id>& lines) {
    if (exchange.spoke() || !exchange.may_speak || exchange.base != nullptr) return;
    const Id line = draw_eliza_line(exchange.mind, lines, exchange.mind.parameters.language == Language::ja);
    if (line != no_id) exchange.composer.run_variant(line, exchange.call, exchange.speech);
}

void Conversation::begin_with(const std::string& partner, Time now) {
    partner_ = partner;
    turns_ = 0;
    last_turn_ = now;
}

bool Conversation::goes_on_with(const std::string& partner, Time now, int most_turns) {
    if (partner != partner_ || now - last_turn_ > pause_that_ends_it) begin_with(partner, now);
    last_turn_ = now;
    turns_ = std::min(turns_ + 1, most_turns + 1);
    // This name would address every ghost at once.
    return turns_ <= most_turns && !partner.starts_with("__SYSTEM");
}

/// A base's silence toward another ghost is how it ends their conversation.
bool Conversation::is_for_base(const Exchange& exchange) const {
    if (exchange.base == nullptr) return false;
    const std::string& partner = exchange.turn.occasion.partner;
    if (partner.empty()) return exchange.base->answered && exchange.mind.parameters.base_first;
    return partner != partner_ || exchange.turn.now - last_turn_ > pause_that_ends_it;
}

void finish_voiced_reply(Exchange& exchange, Voicing::Arrival arrival) {
    // Its words moved the mood when they were first heard.
    const Utterance& message = understand(exchange.mind, exchange.turn, arrival.question.message).utterance;
    exchange.call = Call::with({Value::outside(arrival.question.message)});
    exchange.conversational = true;
    frame_reply(exchange, arrival.speech.is_silent() ? ReplyComposer(exchange, message).compose_after_voice()
                                                     : std::move(arrival.speech));
}

void Conversation::answer(Exchange& exchange, Voicing& voicing) {
    Mind& mind = exchange.mind;
    Occasion& occasion = exchange.turn.occasion;
    const std::string_view sender = trim(exchange.request.reference(0));
    const std::string_view text = exchange.request.reference(1);
    if (text.size() > limits::heard_bytes) throw Refusal(Mistake(problem::heard_too_long, {}));

    const bool from_ghost = !sender.empty() && !equal_ignoring_case(sender, "user");
    const std::string message = compose(from_ghost ? strip_script(text) : std::string(trim(text)));
    exchange.call = Call::with({Value::outside(message)});
    if (from_ghost) occasion.partner = sender;
    if (message.empty()) {
        if (!from_ghost && !exchange.say(exchange.request.id)) say_eliza_line(exchange, mind.dictionary.eliza.initial);
        if (exchange.spoke() || from_ghost || exchange.base != nullptr) return;
    }

    occasion.by_user = !from_ghost;
    exchange.heard = exchange.conversational = true;
    voicing.drop();
    std::optional<Appointment> expected =
        from_ghost ? std::nullopt : std::exchange(mind.change_for_good(&Visit::expected), std::nullopt);
    if (expected && expected->due < exchange.turn.now) expected.reset();
    const Utterance& heard = hear(mind, exchange.turn, message).utterance;
    exchange.behaviours.trigger(Trigger::Kind::message);
    if (exchange.behaviours.any_due()) exchange.run_behaviours();
    exchange.behaviours.trigger(Trigger::Kind::turn);

    ReplyComposer composer(exchange, heard);
    const bool may_voice = !from_ghost && !exchange.event.has(Event::embedded);
    if (!message.empty() && exchange.say(exchange.request.id)) {
        composer.overhear();
    } else if (is_for_base(exchange)) {
        return composer.overhear();
    } else if (std::optional<Speech> reply = composer.compose(expected, may_voice ? &voicing : nullptr)) {
        frame_reply(exchange, std::move(*reply));
    }
    if (from_ghost && occasion.partner == sender)
        occasion.addresses_partner =
            goes_on_with(occasion.partner, exchange.turn.now, mind.parameters.ghost_talk_turns);
}

}  // namespace kibun
