#include "ghost/saori_verbs.h"

#include <algorithm>

#include "base/problems/outside.h"
#include "dictionary/block_names.h"
#include "mind/builtins.h"
#include "mind/evaluator.h"
#include "mind/valuation.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

[[noreturn]] void refuse_name(std::string_view name) {
    throw Refusal(Mistake(problem::bad_saori_call, {}, shorten(name, 40)));
}

Op value_called(const Dictionary& dictionary, std::string_view name) {
    const std::string folded = fold(name);
    if (const Id variable = dictionary.variable_names.find_folded(folded); variable != no_id)
        return {Code::variable, variable};
    if (const std::optional<BuiltinName> builtin = builtin_named(folded))
        return {Code::builtin, static_cast<Id>(builtin->builtin)};
    if (const std::optional<Gauge> gauge = gauge_named(folded)) return {Code::gauge, static_cast<Id>(*gauge)};
    refuse_name(name);
}

void set_value(Exchange& exchange, std::string_view name, const std::string& text) {
    const Op target = value_called(exchange.mind.dictionary, name);
    const auto builtin = static_cast<Builtin>(target.operand);
    if (target.code != Code::variable && !(target.code == Code::builtin && is_assignable(builtin))) refuse_name(name);
    try {
        if (target.code == Code::variable) return exchange.mind.set_variable(target.operand, text, exchange.turn, {});
        write_builtin(exchange.mind, exchange.turn, builtin, text, {});
    } catch (const Mistake& mistake) {
        throw Refusal(mistake);
    }
}

/// A group, a genre or a part of speech.
std::optional<Pool> pool_called(const Dictionary& dictionary, Id block, std::string_view name) {
    if (block != no_id)
        return dictionary.blocks[block].pool == no_id ? std::nullopt
                                                      : std::optional(dictionary.pools[dictionary.blocks[block].pool]);
    const WordTable& words = dictionary.words;
    const Id genre = words.genres.find(name);
    const std::span<const Id> kinds =
        genre != no_id ? words.kinds_of_genre(genre) : words.kinds_of_pos(words.parts_of_speech.find(name));
    if (kinds.empty() || name.empty()) refuse_name(name);
    Pool pool{std::string(name), {kinds.begin(), kinds.end()}, genre != no_id};
    std::sort(pool.kinds.begin(), pool.kinds.end());
    return pool;
}

}  // namespace

std::optional<std::string> obey_saori_call(Exchange& exchange) {
    Mind& mind = exchange.mind;
    Turn& turn = exchange.turn;
    const std::string verb = fold(trim(exchange.request.reference(0)));
    const std::string_view name = trim(exchange.request.reference(1));
    if (verb == "get")
        return to_text(evaluate(mind, turn, {{value_called(mind.dictionary, name)}, {}}).value_or(std::string()));
    if (exchange.request.reference(2).size() > limits::heard_bytes) refuse_name(exchange.request.reference(2));
    if (verb == "set") {
        set_value(exchange, name, std::string(exchange.request.reference(2)));
        return std::nullopt;
    }
    if (verb != "say" && verb != "word") refuse_name(verb);
    exchange.fragment = verb == "word";

    const Id block = mind.dictionary.block_names.find(canonical_block_name(name));
    if (const std::optional<Pool> pool = verb == "word" ? pool_called(mind.dictionary, block, name) : std::nullopt) {
        exchange.speech.add_text(fill_slot(mind, turn, *pool));
        return std::nullopt;
    }
    if (block == no_id || block == mind.dictionary.when) refuse_name(name);
    turn.input = exchange.request.reference(2);
    turn.references = turn.references.subspan(2);
    exchange.conversational = block == mind.dictionary.talk;
    exchange.say(block);
    return std::nullopt;
}

}  // namespace kibun
