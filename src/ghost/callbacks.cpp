#include "ghost/callbacks.h"

#include "base/problems/running.h"
#include "dictionary/block_names.h"
#include "text/strings.h"

namespace kibun {
namespace {

void say_target(Exchange& exchange, Id block) {
    const Dictionary& dictionary = exchange.mind.dictionary;
    if (block == no_id || block == dictionary.when || block == dictionary.lore || dictionary.blocks[block].resource)
        return;
    exchange.conversational = block == dictionary.talk;
    exchange.say(block);
}

/// An id that the author typed in a tag. Their own block for the event has the first word.
void say_by_name(Exchange& exchange, std::string_view id) {
    if (!exchange.say(exchange.request.id))
        say_target(exchange, exchange.mind.dictionary.block_names.find(canonical_block_name(id)));
}

/// Text that the variable cannot hold leaves it as it was. The block still runs, and can look at `input`.
void store_input(Exchange& exchange, const std::string& name) {
    Mind& mind = exchange.mind;
    const std::string& text = exchange.turn.input;
    if (name == "username" && !text.empty()) mind.set_username(text, exchange.turn);
    const Id variable = mind.dictionary.variable_names.find_folded(name);
    if (variable != no_id && convert_like(mind.dictionary.variables[variable].initial, text))
        mind.set_variable(variable, text, exchange.turn, {});
}

}  // namespace

void answer_choice(Exchange& exchange) {
    const std::string_view id = exchange.request.reference(0);
    const std::optional<Callback> callback = Callback::from_id(id);
    if (!callback) {
        say_by_name(exchange, id);
        return;
    }
    exchange.turn.input = callback->argument;
    say_target(exchange, exchange.mind.dictionary.block_with_hash(callback->block));
}

void answer_input(Exchange& exchange) {
    const std::string_view id = exchange.request.reference(0);
    const std::string_view text = trim(exchange.request.reference(1));
    if (text.size() > limits::heard_bytes) throw Refusal(Mistake(problem::heard_too_long, {}));
    exchange.turn.input = text;
    const std::optional<Callback> callback = Callback::from_id(id);
    if (!callback) {
        say_by_name(exchange, id);
        return;
    }
    store_input(exchange, callback->argument);
    say_target(exchange, exchange.mind.dictionary.block_with_hash(callback->block));
}

}  // namespace kibun
