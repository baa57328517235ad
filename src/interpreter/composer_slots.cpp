// The composer's part that fills slots: in the balloon, and inside tags.
#include "base/problems/expressions.h"
#include "base/problems/language.h"
#include "interpreter/composer.h"
#include "interpreter/evaluator.h"
#include "mind/valuation.h"
#include "text/strings.h"

namespace kibun {

Id Composer::speak(const piece::Slot& slot, Pieces rest, Run& run) {
    const Speech::Mark start = run.out.mark();
    std::optional<Value> value = fill(slot, rest, run);
    if (value) {
        if (value->has_items()) context_.turn.spend(value->bytes(), run.where);
        const Origin origin = value->is_outside() ? Origin::outside : run.origin;
        value->is(Value::Kind::text) ? run.out.add_text(value->text(), origin)
                                     : run.out.add_text(to_text(*value), origin);
    }
    if (slot.alias != no_id) name_result(slot.alias, start, std::move(value), run);
    return slot.source == piece::Slot::Source::options ? slot.which : 0;
}

std::optional<Value> Composer::fill(const piece::Slot& slot, Pieces rest, Run& run) {
    using enum piece::Slot::Source;
    switch (slot.source) {
        case pool: return fill_slot(context_.mind, context_.turn, dictionary_.pools[slot.which], run.where);
        case expression: return evaluate(*this, run.frame, dictionary_.expressions[slot.which]);
        case capture: return Value::outside(run.frame.captures[slot.which]);
        case options: choose_option(rest.first(slot.which), run); break;
        case alias:
        case block:
        case jump:
        case reply:
        case piece::Slot::Source::lore:
        case last_talk: fill_with_speech(slot, run); break;
    }
    return std::nullopt;
}

[[gnu::noinline]] void Composer::fill_with_speech(const piece::Slot& slot, Run& run) {
    using From = piece::Slot::Source;
    if (slot.source == From::alias) return run.out.append(context_.named(slot.which, run.where).second);
    run.out.enter();
    if (slot.source == From::block || slot.source == From::jump) {
        const Jump* jump = slot.source == From::jump ? &dictionary_.jumps[slot.which] : nullptr;
        const Call call = Call::with(jump != nullptr ? arguments_of(*jump, run) : std::vector<Value>(), &run.frame);
        call_block(jump != nullptr ? dictionary_.block_of(*jump) : slot.which, call, run.out);
    } else if (slot.source == From::lore) {
        run.out.append(lore());
        context_.turn.spoken.value += std::exchange(lore_value_, 0);
    } else {
        run.out.append(slot.source == From::reply ? context_.reply : context_.backstage.last_talk);
    }
    run.out.leave();
}

void Composer::choose_option(Pieces options, Run& run) {
    const Context::Descent deeper(context_, run.where);
    const auto next = [&](std::size_t place) { return place + 1 + std::get<piece::Option>(options[place]).extent; };
    std::size_t count = 0;
    for (std::size_t place = 0; place < options.size(); place = next(place)) ++count;
    const Id chosen = context_.mind.random.below(count);
    context_.mind.tracer.option_chosen(run.where, chosen, count);
    std::size_t place = 0;
    for (Id passed = 0; passed < chosen; ++passed) place = next(place);
    speak(std::get<piece::Option>(options[place]), options.subspan(place + 1), run);
}

Id Composer::speak(const piece::Option& option, Pieces rest, Run& run) {
    run_pieces(rest.first(option.extent), run);
    return option.extent;
}

[[gnu::noinline]] void Composer::name_result(Id alias, Speech::Mark from, std::optional<Value> value, const Run& run) {
    Speech copy;
    copy.append(run.out, from);
    context_.turn.spend(copy.bytes(), run.where);
    if (!value) value = copy.plain_value();
    context_.name(alias, std::move(*value), std::move(copy));
}

Quoting Composer::quoting() const {
    return context_.turn.occasion.sender.starts_with("ninix") ? Quoting::commas_only : Quoting::everything;
}

Id Composer::speak(const piece::Tag& tag, Pieces rest, Run& run) {
    FilledTag filled;
    bool sound = true;
    for (Pieces parts = rest.first(tag.extent); !parts.empty(); parts = parts.subspan(1)) {
        if (const auto* argument = std::get_if<piece::Argument>(&parts.front())) {
            sound &= fill_argument(*argument, parts.subspan(1, argument->extent), run, filled);
            parts = parts.subspan(argument->extent);
        } else {
            filled.add(dictionary_.markup_of(std::get<piece::Markup>(parts.front())));
        }
        if (filled.script().size() > limits::speech_bytes) break;
    }
    if (sound) run.out.add_tag(filled);
    return tag.extent;
}

Id Composer::speak(const piece::Argument& argument, Pieces rest, Run& run) {
    run_pieces(rest.first(argument.extent), run);
    return argument.extent;
}

bool Composer::fill_argument(const piece::Argument& argument, Pieces parts, Run& run, FilledTag& tag) {
    using Use = piece::Argument::Use;
    std::vector<FilledTag::Part> filled;
    std::size_t bytes = 0;
    bool led = false;
    for (; !parts.empty() && bytes <= limits::speech_bytes; parts = parts.subspan(1)) {
        if (const auto* markup = std::get_if<piece::Markup>(&parts.front())) {
            filled.push_back({dictionary_.markup_of(*markup)});
            led = true;
            continue;
        }
        const Speech::Mark start = run.out.mark();
        parts = parts.subspan(speak(std::get<piece::Slot>(parts.front()), parts.subspan(1), run));
        const Value given = run.out.plain_value(start);
        run.out.take_back(start);
        std::string text(given.text());
        bytes += text.size();
        const std::optional<double> number = parse_number(text);
        // What follows the author's own words stays in the place that they name, unless it climbs out.
        const bool chooses = given.is_outside() && (!led || text.find("..") != std::string::npos);
        if ((argument.use == Use::number && !number) || (argument.use == Use::target && chooses)) {
            context_.turn.report(Mistake(argument.use == Use::number ? problem::not_a_number : problem::outside_target,
                                         run.where, shorten(text, 40)));
            return false;
        }
        led |= !text.empty();
        filled.push_back(
            {std::nullopt, argument.use == Use::number ? format_number(number.value_or(0)) : std::move(text)});
    }
    tag.add_argument(filled, argument, quoting());
    return true;
}

}  // namespace kibun
