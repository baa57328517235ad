#include "ghost/conversation.h"

#include "base/problems/running.h"
#include "mind/eliza.h"
#include "mind/valuation.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// Tries each source of a reply in turn, until one gives text.
class ReplyComposer {
public:
    explicit ReplyComposer(Exchange& exchange)
        : exchange_(exchange), mind_(exchange.mind), eliza_(exchange.mind, exchange.turn, exchange.turn.input) {}

    /// Nothing if the voice has taken the message, and will answer later.
    std::optional<Speech> compose(Voicing* voicing) {
        const auto voiced = [&] { return voicing != nullptr && voicing->ask(exchange_, Errand::reply); };
        const bool voice_first = mind_.parameters.voice.first;
        std::optional<Answer> answer;
        if (voice_first && voiced()) {
            overhear();
            answer = Answer::voice;
        }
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
        return answered ? std::optional(Answer::eliza_key) : std::nullopt;
    }

    Answer answer_anyhow() {
        if (memory()) return Answer::memory;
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
        exchange_.composer.run_block(mind_.dictionary.reply, want, reply_);
        return gave_text();
    }

    bool reassemble(const std::optional<Reassembly>& reassembly) {
        if (reassembly) exchange_.composer.run_variant(reassembly->variant, reply_, reassembly->captures);
        return gave_text();
    }

    void queue_memories() {
        std::deque<Recollection>& queue = mind_.state.recollections;
        for (const Reassembly& memory : std::exchange(eliza_.memories, {})) {
            if (!queues_memories_) return;
            Speech speech;
            Recollection filled = exchange_.composer.rehearse(memory.variant, memory.captures, speech);
            if (!filled.text.empty()) queue.push_back(std::move(filled));
            if (queue.size() > limits::eliza_memories) queue.pop_front();
        }
    }

    bool memory() {
        std::deque<Recollection>& queue = mind_.state.recollections;
        if (queue.empty()) return false;
        reply_.add_text(queue.front().text);
        exchange_.turn.spoken_value += queue.front().value;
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
    const bool against = exchange.turn.heard_value + exchange.turn.spoken_value < 0;
    const Id frame = exchange.mind.dictionary.block_names.find(against ? block_name::against : block_name::follow);
    if (frame != no_id) {
        exchange.composer.set_reply(reply);
        exchange.composer.run_block(frame, reply.is_silent() ? Want::with_speech : Want::with_reply, exchange.speech);
    }
    if (!exchange.spoke()) exchange.speech = std::move(reply);
}

}  // namespace

void say_eliza_line(Exchange& exchange, const std::vector<Id>& lines) {
    if (exchange.spoke() || !exchange.may_speak) return;
    const Id line = draw_eliza_line(exchange.mind, lines, exchange.mind.parameters.language == Language::ja);
    if (line != no_id) exchange.composer.run_variant(line, exchange.speech);
}

void Conversation::begin_with(const std::string& partner, Time now) {
    partner_ = partner;
    turns_ = 0;
    last_turn_ = now;
}

bool Conversation::goes_on_with(const std::string& partner, Time now, int most_turns) {
    constexpr Time pause_that_ends_it = 60;
    if (partner != partner_ || now - last_turn_ > pause_that_ends_it) begin_with(partner, now);
    last_turn_ = now;
    turns_ = std::min(turns_ + 1, most_turns + 1);
    // This name would address every ghost at once.
    return turns_ <= most_turns && !partner.starts_with("__SYSTEM");
}

void finish_voiced_reply(Exchange& exchange, Voicing::Arrival arrival) {
    Turn& turn = exchange.turn;
    turn.input = arrival.question.input;
    turn.heard_words = arrival.question.heard_words;
    turn.heard_value = arrival.question.heard_value;
    exchange.conversational = true;
    frame_reply(exchange,
                arrival.speech.is_silent() ? ReplyComposer(exchange).compose_after_voice() : std::move(arrival.speech));
    // The heard words moved the mood when they were heard.
    turn.heard_value = 0;
}

void Conversation::answer(Exchange& exchange, Voicing& voicing) {
    Mind& mind = exchange.mind;
    Turn& turn = exchange.turn;
    const std::string_view sender = trim(exchange.request.reference(0));
    const std::string_view text = exchange.request.reference(1);
    if (text.size() > limits::heard_bytes) throw Refusal(Mistake(problem::heard_too_long, {}));

    const bool from_ghost = !sender.empty() && !equal_ignoring_case(sender, "user");
    turn.input = from_ghost ? strip_script(text) : std::string(trim(text));
    if (from_ghost) turn.partner = sender;
    if (turn.input.empty()) {
        if (!from_ghost && !exchange.say(exchange.request.id)) say_eliza_line(exchange, mind.dictionary.eliza.initial);
        if (exchange.spoke() || from_ghost) return;
    }

    turn.by_user = !from_ghost;
    voicing.drop();
    hear(mind, turn, turn.input);
    exchange.heard = exchange.conversational = true;
    exchange.behaviours.trigger(Trigger::Kind::turn);
    ReplyComposer composer(exchange);
    if (!turn.input.empty() && exchange.say(exchange.request.id)) {
        composer.overhear();
    } else if (std::optional<Speech> reply = composer.compose(from_ghost || exchange.embedded ? nullptr : &voicing)) {
        frame_reply(exchange, std::move(*reply));
    }
    if (from_ghost && turn.partner == sender)
        turn.addresses_partner = goes_on_with(turn.partner, turn.now, mind.parameters.ghost_talk_turns);
}

}  // namespace kibun
