#include "interpreter/heard_values.h"

#include <algorithm>

#include "hearing/names.h"
#include "text/typed_date.h"

namespace kibun {
namespace {

Value described(const Utterance& heard, const HeardClause& clause, Day today, bool whole);

Value phrase_in_role(const Utterance& heard, const Frame& frame, Phrase::Role role) {
    const auto found =
        std::find_if(frame.phrases.begin(), frame.phrases.end(), [&](const Phrase& each) { return each.role == role; });
    return Value::outside(found == frame.phrases.end() ? "" : heard.text.original(found->begin, found->end));
}

Value tokens_of(const Utterance& heard) {
    std::vector<Value> tokens;
    for (const HeardToken& token : heard.tokens) {
        tokens.push_back(
            Value::map({"text", "lemma", "reading", "pos", "genre"},
                       {Value::outside(heard.text.original(token.begin, token.end)), Value::outside(token.lemma),
                        Value::outside(token.reading), heard_name(token.pos), Value::outside(token.genre)}));
    }
    return Value::list(std::move(tokens));
}

Value value_of(const Utterance& heard, const HeardClause& clause, HeardValue value, Day today) {
    const Frame& frame = clause.frame;
    const HeardToken* head =
        frame.focus && frame.focus->head < heard.tokens.size() ? &heard.tokens[frame.focus->head] : nullptr;
    switch (value) {
        case HeardValue::act: return heard_name(frame.act);
        case HeardValue::predicate: return Value::outside(frame.predicate);
        case HeardValue::negated: return frame.negated;
        case HeardValue::tense: return heard_name(frame.tense);
        case HeardValue::mode: return heard_name(frame.mode);
        case HeardValue::who: return heard_name(frame.who);
        case HeardValue::focus:
            return Value::outside(frame.focus ? heard.text.original(frame.focus->begin, frame.focus->end) : "");
        case HeardValue::news: return number_value(frame.news);
        // It is a name from the dictionary's own tables, so it may choose a block.
        case HeardValue::event: return frame.event;
        case HeardValue::asking: return heard_name(frame.asking);
        case HeardValue::head: return Value::outside(head != nullptr ? head->lemma : "");
        case HeardValue::genre: return Value::outside(head != nullptr ? head->genre : "");
        case HeardValue::subject: return phrase_in_role(heard, frame, Phrase::Role::subject);
        case HeardValue::object: return phrase_in_role(heard, frame, Phrase::Role::object);
        case HeardValue::place: return phrase_in_role(heard, frame, Phrase::Role::place);
        case HeardValue::day: return number_value(frame.day.empty() ? 0 : parse_date(frame.day, today).value_or(0));
        case HeardValue::tokens: return tokens_of(heard);
        case HeardValue::clauses: break;
    }
    std::vector<Value> clauses;
    for (const HeardClause& each : heard.clauses) clauses.push_back(described(heard, each, today, false));
    return Value::list(std::move(clauses));
}

/// With `whole`, it has the message's clauses and tokens as well.
Value described(const Utterance& heard, const HeardClause& clause, Day today, bool whole) {
    std::vector<Value> keys{"text"};
    std::vector<Value> items{Value::outside(heard.text.original(clause.begin, clause.end))};
    for (const auto& [value, name] : all_heard_values()) {
        if (!whole && (value == HeardValue::clauses || value == HeardValue::tokens)) continue;
        keys.emplace_back(name.en.substr(std::string_view("heard_").size()));
        items.push_back(value_of(heard, clause, value, today));
    }
    return Value::map(std::move(keys), std::move(items));
}

}  // namespace

Value read_heard(Context& context, HeardValue value, Location where) {
    const Heard* heard = context.turn.heard();
    if (heard == nullptr)
        return value == HeardValue::negated ? Value(false) : value == HeardValue::news ? Value(0.0) : Value("");
    const Utterance& utterance = heard->utterance;
    std::optional<Value> once;
    std::optional<Value>& result = value == HeardValue::tokens    ? heard->tokens
                                   : value == HeardValue::clauses ? heard->clauses
                                                                  : once;
    if (!result) result = value_of(utterance, utterance.clauses[utterance.point], value, day_of(context.turn.now));
    context.turn.spend(result->bytes(), where);
    return *result;
}

Value describe_point(const Utterance& utterance, Day today) {
    return described(utterance, utterance.clauses[utterance.point], today, true);
}

}  // namespace kibun
