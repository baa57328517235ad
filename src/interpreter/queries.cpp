#include <algorithm>

#include "dictionary/lookup.h"
#include "interpreter/heard_values.h"
#include "interpreter/invocation.h"
#include "mind/facts.h"
#include "mind/valuation.h"
#include "text/convert.h"

namespace kibun {
namespace {

/// Analysing a byte takes about as long as so many operations.
constexpr std::size_t work_per_heard_byte = 32;

Value drawn_word(const Invocation& call) {
    Mind& mind = call.context.mind;
    const Pool& pool = mind.dictionary.pools[call.subject];
    call.spend(32);
    if (!call.in_gate) return fill_slot(mind, call.context.turn, pool, call.where);
    const std::optional<Pick> pick = pick_word(mind.dictionary.words, pool, mind.topics(), {}, call.random);
    return pick ? word_as_value(mind.dictionary, pick->word) : mind.parameters.undefined_word;
}

/// The first word of the pool in the message being answered, unless it was negated.
Value heard_word(const Invocation& call) {
    const Dictionary& dictionary = call.context.mind.dictionary;
    const Heard* heard = call.context.turn.heard();
    if (heard == nullptr) return "";
    call.spend(heard->utterance.words.size());
    for (const FoundWord& found : heard->utterance.words) {
        if (!found.negated && dictionary.pools[call.subject].holds(dictionary.words[found.word]))
            return word_as_value(dictionary, found.word);
    }
    return "";
}

/// From the nearest variant, going out through its callers, that a pattern or a regex key chose.
Value captured(const Invocation& call) {
    const auto number = static_cast<std::size_t>(call.whole(0));
    for (const CallFrame* frame = &call.frame; frame != nullptr; frame = frame->call.caller) {
        if (!frame->captures.empty())
            return Value::outside(number - 1 < frame->captures.size() ? frame->captures[number - 1] : "");
        if (frame->variant == no_id) continue;
        const std::vector<std::string> groups =
            call.context.keys().captures(call.context.mind.dictionary.entry_of(frame->variant));
        if (groups.empty()) continue;
        if (!call.in_gate) call.context.mind.tracer.captured(groups);
        return Value::outside(number < groups.size() ? groups[number] : "");
    }
    return "";
}

Value time_left(const Invocation& call) {
    const Mind& mind = call.context.mind;
    for (const Appointment& timer : mind.state().timers) {
        if (timer.block == mind.dictionary.block_names.folded(call.subject))
            return number_value(std::max<Time>(timer.due - call.context.turn.now, 1));
    }
    return 0.0;
}

Value fact_keys(const Invocation& call, bool plans) {
    std::vector<const Fact*> facts = facts_under(call.context.mind, call.text(0));
    call.spend(32 * facts.size());
    if (plans) {
        std::erase_if(facts, [](const Fact* fact) { return !fact->planned; });
        std::stable_sort(facts.begin(), facts.end(),
                         [](const Fact* a, const Fact* b) { return a->planned < b->planned; });
    }
    std::vector<Value> keys;
    keys.reserve(facts.size());
    for (const Fact* fact : facts) keys.push_back(Value::outside(fact->key));
    return Value::list(std::move(keys));
}

Value about_fact(Query function, const Invocation& call) {
    call.spend(call[0].bytes());
    const Fact* fact = find_fact(call.context.mind, call.text(0));
    if (function == Query::recall) return fact == nullptr ? "" : fact->value;
    if (fact == nullptr) return {};
    return function == Query::fact_day ? number_value(fact->told)
           : fact->planned             ? number_value(*fact->planned)
                                       : Value();
}

Utterance analysed(const Invocation& call) {
    const std::string text = call.text(0);
    call.spend(work_per_heard_byte * (text.size() + 8));
    return call.context.mind.analyser.analyse(text, call.context.mind.dictionary.words);
}

/// In hiragana, as far as it is known.
Value reading_of(const Invocation& call) {
    const Utterance heard = analysed(call);
    std::string reading;
    for (const HeardToken& token : heard.tokens)
        reading += token.reading.empty() ? heard.text.original(token.begin, token.end) : token.reading;
    return call.derived(to_hiragana(heard.tokens.empty() ? heard.text.original() : reading));
}

Value nouns(const Invocation& call) {
    const std::string kana = to_hiragana(call.text(0));
    std::vector<Value> rows;
    for (const LexiconNoun& noun :
         kana.empty() ? std::vector<LexiconNoun>() : call.context.mind.analyser.nouns_starting_with(kana))
        rows.push_back(Value::list({noun.word, noun.reading}));
    call.spend(64 * (rows.size() + 100));
    return Value::list(std::move(rows));
}

Value saori_result(const Invocation& call) {
    std::vector<std::string> arguments;
    for (const Value& argument : call.arguments) arguments.push_back(to_text(argument));
    return Value::outside(call.context.call_saori(arguments, call.in_gate, call.where));
}

}  // namespace

Value apply(Query function, const Invocation& call) {
    const Mind& mind = call.context.mind;
    switch (function) {
        case Query::present: {
            const std::vector<std::string>& ghosts = mind.visit().other_ghosts;
            return call.arguments.empty() ? !ghosts.empty()
                                          : std::count(ghosts.begin(), ghosts.end(), call.text(0)) > 0;
        }
        case Query::saori: return saori_result(call);
        case Query::saori_value: {
            const std::vector<std::string>& values = call.context.saori_values();
            const auto number = static_cast<std::size_t>(call.whole(0));
            return Value::outside(number < values.size() ? values[number] : "");
        }
        case Query::word: return drawn_word(call);
        case Query::heard: return heard_word(call);
        case Query::active: {
            const std::span<const Id> variants = mind.dictionary.id_variants[call.subject];
            return mind.is_enabled(call.subject, variants.empty() || !mind.dictionary.entry_of(variants.front()).off);
        }
        case Query::written: call.spend(call[0].bytes()); return has_own_block(mind.dictionary, call.text(0));
        case Query::match: return captured(call);
        case Query::time_left: return time_left(call);
        case Query::recall:
        case Query::fact_day:
        case Query::plan_day: return about_fact(function, call);
        case Query::facts: return fact_keys(call, false);
        case Query::plans: return fact_keys(call, true);
        case Query::hear: return describe_point(analysed(call), day_of(call.context.turn.now));
        case Query::reading: return reading_of(call);
        case Query::nouns: return nouns(call);
        case Query::word_value: return number_value(worth_of(mind.dictionary.words, analysed(call).words));
        case Query::speech: break;
    }
    return {};
}

}  // namespace kibun
