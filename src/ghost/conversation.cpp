#include "ghost/conversation.h"

#include "dictionary/problems/running.h"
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

    Speech compose() {
        mind_.tracer.answered(find_answer());
        return std::move(reply_);
    }

    /// For when something else has answered.
    void overhear() {
        eliza_.overhear();
        queue_memories();
    }

private:
    Answer find_answer() {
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
            Recollection filled = exchange_.composer.rehearse(memory.variant, memory.captures);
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

void Conversation::answer(Exchange& exchange) {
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

    hear(mind, turn, turn.input);
    exchange.heard = exchange.conversational = true;
    exchange.behaviours.trigger(Trigger::Kind::turn);
    ReplyComposer composer(exchange);
    if (!turn.input.empty() && exchange.say(exchange.request.id)) {
        composer.overhear();
    } else {
        frame_reply(exchange, composer.compose());
    }
    if (from_ghost && turn.partner == sender)
        turn.addresses_partner = goes_on_with(turn.partner, turn.now, mind.parameters.ghost_talk_turns);
}

}  // namespace kibun
