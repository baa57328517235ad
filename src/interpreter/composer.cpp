#include "interpreter/composer.h"

#include <algorithm>

#include "base/problems/running.h"
#include "interpreter/evaluator.h"
#include "interpreter/gates.h"
#include "interpreter/lore.h"
#include "mind/valuation.h"

namespace kibun {

bool Composer::run_block(Id block, Want want, const Call& call, Speech& out) {
    const Speech::Mark start = out.mark();
    if (block != no_id && block == dictionary_.talk && want == Want::any) {
        run_talk(call, out);
        return out.mark() > start;
    }
    const Id variant = choose_variant(context_, call, block, want);
    if (variant != no_id) run_variant(variant, call, out);
    return variant != no_id;
}

void Composer::run_talk(const Call& call, Speech& out) {
    Mind& mind = context_.mind;
    const Speech::Mark start = out.mark();
    // What the user says next answers this talk, and no question before it.
    if (depth_ == 0 && mind.visit().expected) mind.change(&Visit::expected).reset();
    if (const std::optional<Appointment> next = mind.state().next_talk) {
        mind.change_for_good(&Ledger::next_talk).reset();
        run_block(dictionary_.block_names.find_folded(next->block), Want::any, Call::with(next->arguments, call.caller),
                  out);
    }
    if (const Id variant = out.is_silent(start) ? choose_variant(context_, call, dictionary_.talk, Want::any) : no_id;
        variant != no_id)
        run_variant(variant, call, out);
    if (out.is_silent(start)) return;
    context_.backstage.last_talk.take_back(0);
    context_.backstage.last_talk.append(out, start);
}

void Composer::call_block(Id block, const Call& call, Speech& out) {
    context_.count_call();
    run_block(block, Want::any, call, out);
}

Value Composer::speech_of(Id block, const Call& call) {
    Speech said;
    call_block(block, call, said);
    return said.plain_value();
}

void Composer::run_variant(Id variant, const Call& call, Speech& out, std::span<const std::string> captures) {
    const Variant& spoken = dictionary_.variants[variant];
    const Entry& entry = dictionary_.entries[spoken.entry];
    if (++depth_ > limits::nesting) {
        throw Refusal(Mistake(problem::nested_too_deeply, spoken.where,
                              spoken.block == no_id ? "" : dictionary_.block_names[spoken.block]));
    }
    const Context::Descent deeper(context_, spoken.where);
    Run run{{call, variant, captures},
            out,
            out.mark(),
            spoken.where,
            dictionary_.is_standard(spoken.where.file) ? Origin::standard : Origin::author};
    fire(context_, run.frame);
    for (const Expression& action : entry.actions) evaluate(*this, run.frame, action);
    if (entry.each.list) {
        repeat(entry.each, dictionary_.pieces_of(spoken), run);
    } else {
        run_pieces(dictionary_.pieces_of(spoken), run);
    }
    --depth_;
}

void Composer::repeat(const Repetition& each, Pieces pieces, Run& run) {
    const Value source = evaluate(*this, run.frame, each.list).value_or(Value());
    std::span<const Value> items;
    try {
        items = items_to_repeat(source, each.list.where);
    } catch (const Mistake& mistake) {
        context_.turn.report(mistake);
    }
    context_.mind.tracer.repeated(each.list.where, items.size());
    for (std::size_t number = 0; number < items.size() && !run.ended; ++number) {
        run.frame.local(each.item) = items[number];
        if (each.number != no_id) run.frame.local(each.number) = number_value(number);
        speak(piece::Break{}, {}, run);
        run_pieces(pieces, run);
    }
}

void Composer::run_pieces(Pieces pieces, Run& run) {
    if ((steps_ += pieces.size() + 1) > limits::expansion_steps)
        throw Refusal(Mistake(problem::too_many_steps, run.where));
    while (!pieces.empty() && !run.ended) {
        const Pieces rest = pieces.subspan(1);
        pieces =
            rest.subspan(std::visit([&](const auto& piece) { return this->speak(piece, rest, run); }, pieces.front()));
        if (run.out.bytes() > limits::speech_bytes) throw Refusal(Mistake(problem::speech_too_long, run.where));
    }
}

Recollection Composer::prepare(Id variant, const Call& call, std::span<const std::string> captures, Speech& out) {
    Turn& turn = context_.turn;
    Spoken before = turn.spoken;
    context_.mind.tracer.preparing(true);
    const std::int64_t worth = turn.aside([&] { run_variant(variant, call, out, captures); });
    context_.mind.tracer.preparing(false);
    turn.spoken = std::move(before);
    return {out.plain_text(), static_cast<int>(std::clamp<std::int64_t>(worth, -1'000'000, 1'000'000)), turn.now};
}

const Speech& Composer::lore() {
    if (lore_) return *lore_;
    // Lore that asks for `lore` finds it empty.
    lore_.emplace();
    const Heard* heard = context_.turn.heard();
    const Call call{Value::outside(heard != nullptr ? heard->utterance.text.original() : "")};
    Speech all;
    lore_value_ = context_.turn.aside([&] {
        for (const LoreEntry& entry : select_lore(context_, call)) {
            if (!entry.within_budget) continue;
            if (!all.is_silent()) all.add_line();
            all.enter();
            run_variant(entry.variant, call, all);
            all.leave();
        }
    });
    return lore_.emplace(std::move(all));
}

Id Composer::speak(const piece::Text& text, Pieces /*rest*/, Run& run) {
    const std::string_view words = dictionary_.text_of(text.span);
    run.out.add_text(words, text.moves_mood ? run.origin : Origin::outside);
    context_.turn.spend(words.size(), run.where);
    if (text.moves_mood) value_literal(context_.mind, context_.turn, words);
    return 0;
}

Id Composer::speak(const piece::Markup& markup, Pieces /*rest*/, Run& run) const {
    run.out.add_markup(dictionary_.markup_of(markup));
    return 0;
}

Id Composer::speak(const piece::Break& /*line*/, Pieces /*rest*/, Run& run) {
    // A partial sentence whose first lines were passed over goes on in its caller's line.
    if (run.out.mark() > run.start) run.out.add_line();
    return 0;
}

Id Composer::speak(const piece::Speaker& speaker, Pieces /*rest*/, Run& run) {
    run.out.add_speaker(speaker.scope, speaker.face);
    return 0;
}

Id Composer::speak(const piece::Step& step, Pieces /*rest*/, Run& run) {
    evaluate(*this, run.frame, dictionary_.expressions[step.expression]);
    return 0;
}

}  // namespace kibun
