// A walk over the tree of an expression, in which every node gives a Value.
//
// `bag[item] += 1` is an `assign` over an `index`. Its place is read as a root, `bag`, and a path of keys, `item`. The
// old value is fetched along the path, and new lists or maps are built on the way back, since values never change.
// Only the root is then stored, so an assignment copies, and a mistake half way changes nothing.
//
// Every node costs work, and every value costs by its size, so no loop or recursion outlasts the request's budget. A
// gate runs without a composer and with dice of its own. The compiler has kept from it whatever has an effect.
//
// tests/unit/evaluator_twin_test.cpp tests it against a plain evaluator of the syntax tree.
#include "interpreter/evaluator.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/problems/blocks.h"
#include "base/problems/expressions.h"
#include "base/problems/language.h"
#include "dictionary/lookup.h"
#include "interpreter/builtins.h"
#include "interpreter/composer.h"
#include "interpreter/heard_values.h"
#include "interpreter/invocation.h"
#include "mind/inner_life.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// Only numbers have an order: with anything else, every comparison is false.
template <typename Order>
bool are_ordered(const Value& left, const Value& right, Order order) {
    const std::optional<double> a = to_number(left);
    const std::optional<double> b = to_number(right);
    return a && b && order(as_shown(*a), as_shown(*b));
}

/// `+` joins when both sides are text, or one is text that is no number.
bool adds_as_text(const Value& left, const Value& right) {
    const bool both = left.is(Value::Kind::text) && right.is(Value::Kind::text);
    return both || !to_number(left) || !to_number(right);
}

Value joined(const Value& left, const Value& right) {
    return {to_text(left) + to_text(right), left.is_outside() || right.is_outside()};
}

Value combined(Arithmetic joiner, const Value& left, const Value& right, Location where) {
    const auto a = [&] { return need_number(left, where); };
    const auto b = [&] { return need_number(right, where); };
    switch (joiner) {
        case Arithmetic::none: break;
        case Arithmetic::join: return joined(left, right);
        case Arithmetic::add:
            if (left.is(Value::Kind::list)) {
                std::vector<Value> items(left.items().begin(), left.items().end());
                const std::span<const Value> more = right.is(Value::Kind::list) ? right.items() : std::span(&right, 1);
                items.insert(items.end(), more.begin(), more.end());
                return Value::list(std::move(items));
            }
            if (left.is(Value::Kind::nothing) && right.has_items()) return right;
            return adds_as_text(left, right) ? joined(left, right) : a() + b();
        case Arithmetic::subtract: return a() - b();
        case Arithmetic::multiply: return a() * b();
        case Arithmetic::divide: return b() == 0 ? NAN : a() / b();
        case Arithmetic::modulo: return b() == 0 ? NAN : a() - b() * std::floor(a() / b());
    }
    return right;
}

// Each kind of node has a function of its own that is never inlined, which keeps the recursion's frames small.
class Evaluator {
public:
    Evaluator(Context& context, CallFrame& frame, Composer* composer, Random& random, Location where)
        : context_(context),
          dictionary_(context.mind.dictionary),
          frame_(frame),
          composer_(composer),
          random_(random),
          where_(where) {}

    std::optional<Value> run(const Expression& expression) {
        try {
            return value(dictionary_.root_of(expression));
        } catch (const Mistake& mistake) {
            context_.turn.report(mistake);
            return std::nullopt;
        }
    }

    Value value(const Node& node) {
        const Context::Descent deeper(context_, where_);
        Value result = unchecked(node);
        check(result);
        return result;
    }

private:
    using Nodes = std::span<const Node>;

    void check(const Value& result) {
        if (result.bytes() > limits::value_bytes || result.depth() > 0 || !(std::abs(result.number()) < 1e18))
            check_size(result);
        context_.turn.spend(2 + result.text().size() / 8, where_);
    }

    [[gnu::noinline]] void check_size(const Value& result) const {
        if (result.has_items() && (result.items().size() > limits::list_items || result.bytes() > limits::list_bytes ||
                                   result.depth() > limits::list_depth))
            throw Refusal(Mistake(problem::list_too_large, where_));
        if (result.text().size() > limits::value_bytes) throw Mistake(problem::value_too_long, where_);
        if (!(std::abs(result.number()) < 1e18)) throw Mistake(problem::bad_arithmetic, where_);
    }

    /// For what goes through all of a value.
    void spend_on(const Value& gone_through) { context_.turn.spend(gone_through.bytes() / 2, where_); }

    Value unchecked(const Node& node) {
        const Nodes children = dictionary_.children_of(node);
        switch (node.operation) {
            case Operation::constant: return dictionary_.constants[node.operand];
            case Operation::variable: return context_.mind.variable(node.operand);
            case Operation::builtin: return builtin(static_cast<Builtin>(node.operand));
            case Operation::heard_value: return read_heard(context_, static_cast<HeardValue>(node.operand), where_);
            case Operation::gauge: return read_gauge(context_.mind, static_cast<Gauge>(node.operand));
            case Operation::reference: return reference(node.operand);
            case Operation::alias: return alias(node.operand);
            case Operation::local: return frame_.local(node.operand);
            case Operation::argument:
                return node.operand < frame_.call.arguments.size() ? frame_.call.arguments[node.operand] : Value();
            case Operation::block: return dictionary_.block_names[node.operand];
            case Operation::list:
            case Operation::map: return collection(node, children);
            case Operation::selection: return selection(node.operand, children);
            case Operation::range: return range(children);
            case Operation::index: return index(children);
            case Operation::negative: return -number(children[0]);
            case Operation::opposite: return !truth(children[0]);
            case Operation::chain: return chain(children);
            case Operation::compare: return compare(node.as<Comparison>(), children);
            case Operation::all: return !has_one_that_is(false, children);
            case Operation::any: return has_one_that_is(true, children);
            case Operation::choose:
                return truth(children[0]) ? value(children[1]) : children.size() > 2 ? value(children[2]) : Value();
            case Operation::call: return call(node.operand, children);
            case Operation::number_function: return invoke(node.as<NumberFunction>(), node, children);
            case Operation::text_function: return invoke(node.as<TextFunction>(), node, children);
            case Operation::list_function: return invoke(node.as<ListFunction>(), node, children);
            case Operation::edit: return edit(node.as<Edit>(), children);
            case Operation::query: return query(node, children);
            case Operation::action: return act(node, children);
            case Operation::assign: return assign(children);
            case Operation::bind: return bind(node.operand, children[0]);
            case Operation::sequence:
                for (const Node& child : children) truth(child);
                break;
        }
        return {};
    }

    [[gnu::noinline]] bool truth(const Node& node) { return is_true(value(node)); }
    [[gnu::noinline]] double number(const Node& node) { return need_number(value(node), where_); }

    bool has_one_that_is(bool wanted, Nodes children) {
        return std::any_of(children.begin(), children.end(), [&](const Node& child) { return truth(child) == wanted; });
    }

    std::vector<Value> values(Nodes children) {
        std::vector<Value> all;
        all.reserve(children.size());
        for (const Node& child : children) all.push_back(value(child));
        return all;
    }

    [[gnu::noinline]] Value builtin(Builtin which) {
        if (which == Builtin::lore && composer_ != nullptr) return composer_->lore().plain_value();
        return read_builtin(context_, frame_.call, which);
    }

    [[gnu::noinline]] Value reference(Id number) const {
        const std::span<const std::string_view> references = context_.turn.occasion.references;
        return Value::outside(number < references.size() ? references[number] : "");
    }

    [[gnu::noinline]] Value alias(Id which) { return context_.named(which, where_).first; }

    [[gnu::noinline]] Value bind(Id local, const Node& node) {
        Value bound = value(node);
        frame_.local(local) = std::move(bound);
        return true;
    }

    [[gnu::noinline]] Value collection(const Node& node, Nodes children) {
        std::vector<Value> all = values(children);
        return node.operation == Operation::list ? Value::list(std::move(all)) : map_of_pairs(all);
    }

    [[gnu::noinline]] Value selection(Id local, Nodes children) {
        const Value source = value(children[0]);
        std::vector<Value> chosen;
        for (const Value& each : items_to_repeat(source, where_)) {
            frame_.local(local) = each;
            if (children.size() < 3 || truth(children[2])) chosen.push_back(value(children[1]));
        }
        return Value::list(std::move(chosen));
    }

    [[gnu::noinline]] Value range(Nodes children) {
        const double first = std::ceil(number(children[0]));
        const double count = std::floor(number(children[1])) - first + 1;
        if (count > limits::list_items) throw Refusal(Mistake(problem::list_too_large, where_));
        std::vector<Value> numbers;
        numbers.reserve(static_cast<std::size_t>(std::max(count, 0.0)));
        for (int step = 0; step < count; ++step) numbers.emplace_back(first + step);
        context_.turn.spend(4 * numbers.size(), where_);
        return Value::list(std::move(numbers));
    }

    [[gnu::noinline]] Value index(Nodes children) {
        const Value whole = value(children[0]);
        context_.turn.spend(whole.keys().size() + whole.text().size(), where_);
        return item_of(whole, value(children[1]), where_);
    }

    [[gnu::noinline]] void join_on(Value& total, const Node& node) {
        const Value next = value(node);
        if (total.has_items()) spend_on(total);
        if (next.has_items()) spend_on(next);
        total = combined(node.joiner, total, next, where_);
        check(total);
    }

    [[gnu::noinline]] Value chain(Nodes children) {
        Value total = value(children[0]);
        for (const Node& child : children.subspan(1)) join_on(total, child);
        return total;
    }

    [[gnu::noinline]] bool compare(Comparison comparison, Nodes children) {
        const Value left = value(children[0]);
        if (comparison == Comparison::in && children[1].operation == Operation::range) {
            const Nodes ends = dictionary_.children_of(children[1]);
            return are_ordered(left, value(ends[0]), std::greater_equal()) &&
                   are_ordered(left, value(ends[1]), std::less_equal());
        }
        const Value right = value(children[1]);
        const auto searched = [&](const Value& part, const Value& whole) {
            context_.turn.spend(whole.bytes() * (1 + part.bytes() / 256) + part.bytes(), where_);
            return is_within(part, whole);
        };
        if (left.has_items() && right.has_items()) spend_on(left);
        switch (comparison) {
            case Comparison::equal: return are_equal(left, right);
            case Comparison::not_equal: return !are_equal(left, right);
            case Comparison::greater: return are_ordered(left, right, std::greater());
            case Comparison::greater_equal: return are_ordered(left, right, std::greater_equal());
            case Comparison::less: return are_ordered(left, right, std::less());
            case Comparison::less_equal: return are_ordered(left, right, std::less_equal());
            case Comparison::contains: return searched(right, left);
            case Comparison::in: break;
        }
        return searched(left, right);
    }

    [[gnu::noinline]] Value call(Id which, Nodes children) {
        const Function& function = dictionary_.functions[which];
        if (!function.body) throw Mistake(problem::unknown_function, where_, dictionary_.function_names[which]);
        const Call called{frame_.call.input, values(children), &frame_};
        CallFrame inner{called};
        Value result = Evaluator(context_, inner, composer_, random_, function.body.where)
                           .value(dictionary_.root_of(function.body));
        if (composer_ != nullptr) context_.mind.tracer.computed(which, called.arguments, result);
        return result;
    }

    Invocation invocation(std::span<const Value> arguments, Id subject) {
        return {context_, frame_, arguments, subject, where_, random_, composer_ == nullptr};
    }

    template <typename Family>
    [[gnu::noinline]] Value invoke(Family function, const Node& node, Nodes children) {
        std::array<Value, 3> few;
        if (children.size() > few.size()) return apply(function, invocation(values(children), node.operand));
        std::transform(children.begin(), children.end(), few.begin(), [&](const Node& child) { return value(child); });
        return apply(function, invocation(std::span(few).first(children.size()), node.operand));
    }

    /// Takes the first child, which names a block.
    [[gnu::noinline]] Id take_block(Nodes& children) {
        const Node& name = std::exchange(children, children.subspan(1)).front();
        if (name.operation == Operation::block) return name.operand;
        const Value computed = value(name);
        const Id block = block_in(dictionary_, computed, where_);
        if (block == no_id) throw Mistake(problem::unknown_block, where_, to_text(computed));
        return block;
    }

    [[gnu::noinline]] Value query(const Node& node, Nodes children) {
        const auto function = node.as<Query>();
        const Id subject =
            function == Query::speech || function == Query::time_left ? take_block(children) : node.operand;
        std::vector<Value> arguments = values(children);
        if (function != Query::speech) return apply(function, invocation(arguments, subject));
        return composer_->speech_of(subject, Call::with(std::move(arguments), &frame_));
    }

    [[gnu::noinline]] Value act(const Node& node, Nodes children) {
        const auto function = node.as<Action>();
        const bool takes_block = function == Action::next || function == Action::expect || function == Action::after ||
                                 function == Action::cancel;
        const Id subject = takes_block ? take_block(children) : node.operand;
        const std::vector<Value> arguments = values(children);
        apply(function, invocation(arguments, subject));
        return {};
    }

    /// Something that can be assigned: a name, and the keys that lead into its value.
    struct Place {
        const Node* root;
        std::vector<Value> keys;
    };

    Place place(const Node& node) {
        if (node.operation != Operation::index) return {&node, {}};
        const Nodes children = dictionary_.children_of(node);
        Place found = place(children[0]);
        found.keys.push_back(value(children[1]));
        return found;
    }

    template <typename Change>
    [[gnu::noinline]] void update(const Place& target, Change change) {
        std::vector<Value> path{value(*target.root)};
        for (const Value& key : target.keys) path.push_back(item_of(path.back(), key, where_));
        for (const Value& each : path) context_.turn.spend(8 * each.items().size(), where_);
        change(path.back());
        for (std::size_t level = target.keys.size(); level-- > 0;) {
            check(path[level + 1]);
            path[level] = with_item(path[level], target.keys[level], std::move(path[level + 1]), where_);
        }
        store(*target.root, std::move(path[0]));
    }

    [[gnu::noinline]] void store(const Node& root, Value stored) {
        check(stored);
        if (root.operation == Operation::local) {
            frame_.local(root.operand) = std::move(stored);
            return;
        }
        // The old value is kept until the request ends, in case it is refused.
        context_.turn.spend(64 + stored.bytes() / 4, where_);
        if (root.operation == Operation::variable) return context_.mind.set_variable(root.operand, stored, where_);
        write_builtin(context_, static_cast<Builtin>(root.operand), stored, where_);
    }

    [[gnu::noinline]] Value assign(Nodes children) {
        const Place target = place(children[0]);
        const Value given = value(children[1]);
        update(target, [&](Value& old) { old = combined(children[1].joiner, old, given, where_); });
        return {};
    }

    [[gnu::noinline]] Value edit(Edit function, Nodes children) {
        const Place target = place(children[0]);
        const std::vector<Value> arguments = values(children.subspan(1));
        Value result;
        update(target, [&](Value& old) { result = apply(function, old, invocation(arguments, no_id)); });
        return result;
    }

    Context& context_;
    const Dictionary& dictionary_;
    CallFrame& frame_;
    Composer* composer_;  ///< Null in a gate.
    Random& random_;
    Location where_;
};

}  // namespace

std::optional<Value> evaluate(Composer& composer, CallFrame& frame, const Expression& expression) {
    Context& context = composer.context();
    return Evaluator(context, frame, &composer, context.mind.random, expression.where).run(expression);
}

bool holds(Context& context, CallFrame& frame, const Expression& condition) {
    Random steady(context.gate_salt() + (std::uint64_t{condition.where.file} << 32) + condition.where.line);
    const std::optional<Value> value = Evaluator(context, frame, nullptr, steady, condition.where).run(condition);
    return value && is_true(*value);
}

Value read_named(Context& context, const Call& call, Named value) {
    Random steady(context.gate_salt());
    CallFrame frame{call};
    return Evaluator(context, frame, nullptr, steady, {}).value(value.node());
}

Id block_in(const Dictionary& dictionary, const Value& name, Location where) {
    const std::string text = to_text(name);
    if (name.is_outside()) throw Mistake(problem::outside_name, where, shorten(text, 40));
    return block_named(dictionary, text);
}

std::span<const Value> items_to_repeat(const Value& source, Location where) {
    return source.is(Value::Kind::map) ? source.keys() : need_items(source, where);
}

}  // namespace kibun
