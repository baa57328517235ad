#include "ghost/saori_verbs.h"

#include <algorithm>

#include "base/problems/outside.h"
#include "dictionary/lookup.h"
#include "interpreter/builtins.h"
#include "interpreter/evaluator.h"
#include "mind/valuation.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

[[noreturn]] void refuse_name(std::string_view name) {
    throw Refusal(Mistake(problem::bad_saori_call, {}, shorten(name, 40)));
}

Named value_called(const Dictionary& dictionary, std::string_view name) {
    const std::optional<Named> value = value_named(dictionary, name);
    if (!value || value->operation == Operation::reference) refuse_name(name);
    return *value;
}

void set_value(Exchange& exchange, std::string_view name, const Value& text) {
    const Named target = value_called(exchange.mind.dictionary, name);
    if (!is_assignable(exchange.mind.dictionary, target)) refuse_name(name);
    try {
        if (target.operation == Operation::variable) return exchange.mind.set_variable(target.operand, text, {});
        write_builtin(exchange.context, static_cast<Builtin>(target.operand), text, {});
    } catch (const Mistake& mistake) {
        throw Refusal(mistake);
    }
}

/// A group, a genre or a part of speech. Nothing for a partial sentence.
std::optional<Pool> pool_called(const Dictionary& dictionary, Id block, std::string_view name) {
    if (block != no_id)
        return dictionary.blocks[block].pool == no_id ? std::nullopt
                                                      : std::optional(dictionary.pools[dictionary.blocks[block].pool]);
    const std::optional<WordGroup> words = words_named(dictionary, name);
    if (!words) refuse_name(name);
    return pool_of(dictionary.words, *words);
}

}  // namespace

std::optional<std::string> obey_saori_call(Exchange& exchange) {
    Mind& mind = exchange.mind;
    Turn& turn = exchange.turn;
    const std::string verb = fold(trim(exchange.request.reference(0)));
    const std::string_view name = trim(exchange.request.reference(1));
    if (verb == "get") return to_text(read_named(exchange.context, exchange.call, value_called(mind.dictionary, name)));
    if (exchange.request.reference(2).size() > limits::heard_bytes) refuse_name(exchange.request.reference(2));
    if (verb == "set") {
        set_value(exchange, name, Value::outside(exchange.request.reference(2)));
        return std::nullopt;
    }
    if (verb != "say" && verb != "word") refuse_name(verb);
    exchange.fragment = verb == "word";

    const Id block = block_named(mind.dictionary, name);
    if (const std::optional<Pool> pool = verb == "word" ? pool_called(mind.dictionary, block, name) : std::nullopt) {
        exchange.speech.add_text(fill_slot(mind, turn, *pool, {}).text());
        return std::nullopt;
    }
    if (block == no_id || block == mind.dictionary.when) refuse_name(name);
    turn.occasion.references = turn.occasion.references.subspan(2);
    std::vector<Value> arguments;
    for (const std::string_view argument : turn.occasion.references) arguments.push_back(Value::outside(argument));
    exchange.call = Call::with(std::move(arguments));
    exchange.conversational = block == mind.dictionary.talk;
    exchange.say(block);
    return std::nullopt;
}

}  // namespace kibun
