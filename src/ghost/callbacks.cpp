#include "ghost/callbacks.h"

#include "base/problems/running.h"
#include "dictionary/lookup.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

void say_target(Exchange& exchange, Id block) {
    if (!is_callable(exchange.mind.dictionary, block)) return;
    exchange.conversational = block == exchange.mind.dictionary.talk;
    exchange.say(block);
}

/// As the choice was offered, if that was lately. Otherwise the id could have been made up, and has only outside text.
std::vector<Value> arguments_in(const Exchange& exchange, const Callback& callback) {
    const ByName<std::vector<Value>>& offers = exchange.context.backstage.offers;
    if (const auto offer = offers.find(callback.id()); offer != offers.end()) return offer->second;
    std::vector<Value> arguments;
    for (std::string_view rest = callback.argument; !rest.empty() && arguments.size() < limits::arguments;) {
        const std::size_t end = std::min(rest.find('\x01'), rest.size());
        arguments.push_back(Value::outside(rest.substr(0, end)));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return arguments;
}

/// An id that the author typed in a tag. Their own block for the event has the first word.
void say_by_name(Exchange& exchange, std::string_view id) {
    if (!exchange.say(exchange.request.id)) say_target(exchange, block_named(exchange.mind.dictionary, id));
}

/// Text that the variable cannot hold leaves it as it was. The block still runs, and can look at `input`.
void store_input(Exchange& exchange, const std::string& name) {
    Mind& mind = exchange.mind;
    const Value& text = exchange.call.input;
    if (name == "username" && !text.text().empty()) mind.set_username(to_text(text));
    const Id variable = mind.dictionary.variable_names.find_folded(name);
    if (variable != no_id && is_assignable(mind.dictionary, {Operation::variable, variable}) &&
        convert_like(mind.dictionary.variables[variable].initial, text))
        mind.set_variable(variable, text, {});
}

}  // namespace

void answer_choice(Exchange& exchange) {
    const std::string_view id = exchange.request.reference(0);
    const std::optional<Callback> callback = Callback::from_id(id);
    if (!callback) {
        say_by_name(exchange, id);
        return;
    }
    exchange.call = Call::with(arguments_in(exchange, *callback));
    say_target(exchange, exchange.mind.dictionary.block_with_hash(callback->block));
}

void answer_input(Exchange& exchange) {
    const std::string_view id = exchange.request.reference(0);
    const std::string_view text = trim(exchange.request.reference(1));
    if (text.size() > limits::heard_bytes) throw Refusal(Mistake(problem::heard_too_long, {}));
    exchange.call = Call::with({Value::outside(compose(std::string(text)))});
    const std::optional<Callback> callback = Callback::from_id(id);
    if (!callback) {
        say_by_name(exchange, id);
        return;
    }
    store_input(exchange, callback->argument);
    say_target(exchange, exchange.mind.dictionary.block_with_hash(callback->block));
}

}  // namespace kibun
