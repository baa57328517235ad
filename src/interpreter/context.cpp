#include "interpreter/context.h"

#include "base/problems/blocks.h"
#include "base/problems/expressions.h"
#include "base/problems/language.h"
#include "text/unicode.h"

namespace kibun {

Call Call::with(std::vector<Value> arguments, const CallFrame* caller) {
    Value input = caller != nullptr ? caller->call.input : Value(std::string());
    if (!arguments.empty()) input = arguments[0].has_items() ? arguments[0] : as_text(arguments[0]);
    return {std::move(input), std::move(arguments), caller};
}

KeyScan& Context::keys() {
    if (keys_ && scanned_messages_ == mind.messages_added()) return *keys_;
    scanned_messages_ = mind.messages_added();
    return keys_.emplace(mind, turn);
}

std::pair<Value, Speech> Context::named(Id alias, Location where) {
    if (const auto found = aliases_.find(alias); found != aliases_.end()) return found->second;
    turn.report(Mistake(problem::name_not_set, where, mind.dictionary.aliases[alias]));
    Speech speech;
    speech.add_text(mind.parameters.undefined_word, Origin::author);
    return {mind.parameters.undefined_word, std::move(speech)};
}

std::string Context::call_saori(const std::vector<std::string>& arguments, bool in_gate, Location where) {
    saori_values_.clear();
    auto made = in_gate ? gate_calls_.find(arguments) : gate_calls_.end();
    SaoriAnswer answer;
    if (made != gate_calls_.end()) {
        answer = made->second;
    } else {
        turn.spend(limits::work / 1000, where);
        if (backstage.saori == nullptr) throw Mistake(problem::saori_not_run, where, arguments.front());
        // One that fails is not tried again either.
        if (in_gate) made = gate_calls_.try_emplace(arguments).first;
        answer = backstage.saori->call(arguments.front(), std::span(arguments).subspan(1), where);
        if (in_gate) made->second = answer;
    }
    for (std::string& value : answer.values) saori_values_.push_back(compose(std::move(value)));
    return compose(std::move(answer.result));
}

void Context::Descent::refuse(Location where) {
    throw Refusal(Mistake(problem::calls_too_deep, where));
}

}  // namespace kibun
