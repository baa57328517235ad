#include "mind/evaluator.h"

#include <algorithm>
#include <cmath>

#include "base/problems/blocks.h"
#include "base/problems/expressions.h"
#include "mind/builtins.h"
#include "mind/inner_life.h"
#include "mind/lore.h"
#include "mind/valuation.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun {
namespace {

bool is_text(const Value& value) {
    return std::holds_alternative<std::string>(value);
}

std::optional<double> to_comparable(const Value& value) {
    const std::optional<double> number = to_number(value);
    return number ? std::optional(as_shown(*number)) : std::nullopt;
}

/// Text equals a number or a truth that it spells, since References arrive as text.
bool values_equal(const Value& a, const Value& b) {
    if (is_text(a) && is_text(b)) return a == b;
    if (std::holds_alternative<bool>(a) || std::holds_alternative<bool>(b)) return is_true(a) == is_true(b);
    return to_comparable(a) == to_comparable(b);
}

/// Only numbers have an order: with anything else, every comparison is false.
bool values_ordered(Code code, const Value& left, const Value& right) {
    const std::optional<double> a = to_comparable(left);
    const std::optional<double> b = to_comparable(right);
    if (!a || !b) return false;
    return code == Code::greater         ? *a > *b
           : code == Code::greater_equal ? *a >= *b
           : code == Code::less          ? *a < *b
                                         : *a <= *b;
}

class Machine {
public:
    Machine(Mind& mind, Turn& turn, const Expression& expression, Random& random)
        : mind_(mind), turn_(turn), expression_(expression), random_(random) {}

    std::optional<Value> run() {
        turn_.spend(expression_.ops.size(), where());
        stack_.reserve(4);
        try {
            while (next_ < expression_.ops.size()) step(expression_.ops[next_++]);
        } catch (const Mistake& mistake) {
            turn_.report(mistake);
            return std::nullopt;
        }
        return stack_.empty() ? Value() : pop();
    }

private:
    [[nodiscard]] Location where() const { return expression_.where; }
    /// A gate has dice of its own, and must change nothing.
    [[nodiscard]] bool is_gate() const { return &random_ != &mind_.random; }

    void push(Value value) {
        if (const auto* text = std::get_if<std::string>(&value)) {
            if (text->size() > limits::value_bytes) throw Mistake(problem::value_too_long, where());
            turn_.spend(text->size() / 8, where());
        }
        stack_.push_back(std::move(value));
    }

    void push_number(double number) {
        if (!(std::abs(number) < 1e18)) throw Mistake(problem::bad_arithmetic, where());
        stack_.emplace_back(number);
    }

    Value pop() {
        Value top = std::move(stack_.back());
        stack_.pop_back();
        return top;
    }

    double pop_number() { return need_number(pop(), where()); }

    void step(Op op) {
        if (op.code <= Code::word) {
            push(load(op));
        } else if (op.code == Code::negate) {
            push_number(-pop_number());
        } else if (op.code == Code::logical_not || op.code == Code::to_truth) {
            stack_.back() = is_true(stack_.back()) == (op.code == Code::to_truth);
        } else if (op.code <= Code::contains) {
            const Value right = pop();
            combine(op.code, pop(), right);
        } else if (op.code <= Code::or_jump) {
            if (is_true(stack_.back()) == (op.code == Code::or_jump)) {
                next_ = op.operand;
            } else {
                stack_.pop_back();
            }
        } else if (op.code <= Code::jump) {
            if (op.code == Code::jump || !is_true(pop())) next_ = op.operand;
        } else if (op.code <= Code::present) {
            call(op.code, op.operand);
        } else {
            act(op);
        }
    }

    Value load(Op op) {
        const Dictionary& dictionary = mind_.dictionary;
        switch (op.code) {
            case Code::constant: return dictionary.constants[op.operand];
            case Code::variable: return mind_.variable(op.operand);
            case Code::builtin:
                if (is_gate() && static_cast<Builtin>(op.operand) == Builtin::lore) return unfired_lore(mind_, turn_);
                return read_builtin(mind_, turn_, static_cast<Builtin>(op.operand));
            case Code::gauge: return read_gauge(mind_, static_cast<Gauge>(op.operand));
            case Code::reference:
                return std::string(op.operand < turn_.references.size() ? turn_.references[op.operand] : "");
            case Code::alias:
                for (const auto& [alias, value] : turn_.aliases) {
                    if (alias == op.operand) return value;
                }
                turn_.report(Mistake(problem::name_not_set, where(), dictionary.aliases[op.operand]));
                return mind_.parameters.undefined_word;
            case Code::active: {
                const std::span<const Id> variants = dictionary.id_variants[op.operand];
                return mind_.is_enabled(op.operand, variants.empty() || !dictionary.entry_of(variants.front()).off);
            }
            case Code::heard:
                turn_.spend(turn_.heard_words.size(), where());
                return std::string(heard_word(mind_, turn_, dictionary.pools[op.operand]));
            default: return draw_word(op.operand);
        }
    }

    std::string draw_word(Id pool) {
        if (!is_gate()) return std::string(fill_slot(mind_, turn_, mind_.dictionary.pools[pool]));
        const WordTable& words = mind_.dictionary.words;
        const std::optional<Pick> pick = pick_word(words, mind_.dictionary.pools[pool], mind_.topics, {}, random_);
        return pick ? std::string(words.text(pick->word)) : mind_.parameters.undefined_word;
    }

    void combine(Code code, const Value& left, const Value& right) {
        if (code == Code::equal || code == Code::not_equal) {
            stack_.emplace_back(values_equal(left, right) == (code == Code::equal));
        } else if (code == Code::contains) {
            const std::string text = fold(to_text(left));
            const std::string sought = fold(to_text(right));
            turn_.spend(text.size() * (1 + sought.size() / 256), where());
            stack_.emplace_back(text.find(sought) != std::string::npos);
        } else if (code >= Code::greater) {
            stack_.emplace_back(values_ordered(code, left, right));
        } else if (code == Code::add && (is_text(left) ? is_text(right) || !to_number(left) : !to_number(right))) {
            push(to_text(left) + to_text(right));
        } else {
            push_number(calculate(code, need_number(left, where()), need_number(right, where())));
        }
    }

    static double calculate(Code code, double a, double b) {
        switch (code) {
            case Code::add: return a + b;
            case Code::subtract: return a - b;
            case Code::multiply: return a * b;
            case Code::divide: return b == 0 ? NAN : a / b;
            default: return b == 0 ? NAN : a - b * std::floor(a / b);
        }
    }

    void call(Code code, Id count) {
        switch (code) {
            case Code::random: {
                const double last = std::floor(pop_number());
                const double first = count == 2 ? std::floor(pop_number()) : 0;
                const double span = count == 2 ? std::abs(last - first) + 1 : std::max(last, 1.0);
                push_number((count == 2 ? std::min(first, last) : 0) + std::floor(random_.fraction() * span));
                break;
            }
            case Code::min:
            case Code::max: {
                double best = pop_number();
                while (--count > 0)
                    best = code == Code::min ? std::min(best, pop_number()) : std::max(best, pop_number());
                push_number(best);
                break;
            }
            case Code::abs: push_number(std::abs(pop_number())); break;
            case Code::floor: push_number(std::floor(pop_number())); break;
            case Code::round: push_number(std::round(pop_number())); break;
            case Code::length: push_number(static_cast<double>(count_chars(to_text(pop())))); break;
            case Code::number: {
                const double otherwise = count == 2 ? pop_number() : 0;
                push_number(to_number(pop()).value_or(otherwise));
                break;
            }
            case Code::replace: replace(); break;
            case Code::saori: call_saori(count); break;
            case Code::saori_value: {
                const double number = pop_number();
                const std::vector<std::string>& values = turn_.saori_values;
                const bool exists = number >= 0 && number < static_cast<double>(values.size());
                push(exists ? values[static_cast<std::size_t>(number)] : std::string());
                break;
            }
            default: {
                const std::vector<std::string>& ghosts = mind_.surroundings.other_ghosts;
                push(count == 0 ? !ghosts.empty()
                                : std::find(ghosts.begin(), ghosts.end(), to_text(pop())) != ghosts.end());
            }
        }
    }

    void replace() {
        const std::string to = to_text(pop());
        const std::string from = to_text(pop());
        const std::string text = to_text(pop());
        turn_.spend(text.size() * (1 + from.size() / 256), where());
        std::string result;
        std::size_t begin = 0;
        for (std::size_t at = 0; !from.empty() && result.size() <= limits::value_bytes &&
                                 (at = text.find(from, begin)) != std::string::npos;) {
            result.append(text, begin, at - begin) += to;
            begin = at + from.size();
        }
        push(result.append(text, begin));
    }

    void call_saori(Id count) {
        std::vector<std::string> arguments(count);
        while (count-- > 0) arguments[count] = to_text(pop());
        turn_.saori_values.clear();
        turn_.spend(limits::work / 1000, where());
        if (mind_.surroundings.saori == nullptr) throw Mistake(problem::saori_not_run, where(), arguments.front());
        SaoriAnswer answer =
            mind_.surroundings.saori->call(arguments.front(), std::span(arguments).subspan(1), where());
        turn_.saori_values = std::move(answer.values);
        push(std::move(answer.result));
    }

    void act(Op op) {
        switch (op.code) {
            case Code::store_variable: mind_.set_variable(op.operand, pop(), turn_, where()); break;
            case Code::store_builtin:
                write_builtin(mind_, turn_, static_cast<Builtin>(op.operand), pop(), where());
                break;
            case Code::feel: feel(mind_, turn_, op.operand, to_text(pop())); break;
            default: mind_.set_enabled(op.operand, op.code == Code::enable, turn_);
        }
    }

    Mind& mind_;
    Turn& turn_;
    const Expression& expression_;
    Random& random_;
    std::vector<Value> stack_;
    std::size_t next_ = 0;
};

}  // namespace

std::optional<Value> evaluate(Mind& mind, Turn& turn, const Expression& expression) {
    return Machine(mind, turn, expression, mind.random).run();
}

bool holds(Mind& mind, Turn& turn, const Expression& condition) {
    Random steady(turn.gate_salt() + (std::uint64_t{condition.where.file} << 32) + condition.where.line);
    const std::optional<Value> value = Machine(mind, turn, condition, steady).run();
    return value && is_true(*value);
}

}  // namespace kibun
