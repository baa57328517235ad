#include "speech/composer.h"

#include <algorithm>

#include "base/problems/blocks.h"
#include "base/problems/running.h"
#include "mind/evaluator.h"
#include "mind/gates.h"
#include "mind/lore.h"
#include "mind/valuation.h"

namespace kibun {
namespace {

template <typename T>
void set_named(std::vector<std::pair<Id, T>>& list, Id alias, T value) {
    std::erase_if(list, [&](const auto& each) { return each.first == alias; });
    list.emplace_back(alias, std::move(value));
}

}  // namespace

Composer::Composer(Mind& mind, Turn& turn) : mind_(mind), turn_(turn), dictionary_(mind.dictionary) {
    turn.lore = [this] { return lore().plain_text(); };
}

bool Composer::run_block(Id block, Want want, Speech& out) {
    const Id variant = choose_variant(mind_, turn_, block, want);
    if (variant != no_id) run_variant(variant, out);
    return variant != no_id;
}

void Composer::call_block(Id block, Speech& out) {
    ++turn_.calls;
    run_block(block, Want::any, out);
}

void Composer::run_variant(Id variant, Speech& out, std::span<const std::string> captures) {
    const Variant& spoken = dictionary_.variants[variant];
    if (++depth_ > limits::nesting) {
        throw Refusal(Mistake(problem::nested_too_deeply, spoken.where,
                              spoken.block == no_id ? "" : dictionary_.block_names[spoken.block]));
    }
    if ((steps_ += spoken.piece_count + 1) > limits::expansion_steps)
        throw Refusal(Mistake(problem::too_many_steps, spoken.where));
    fire(mind_, turn_, variant);
    for (const Piece& piece : dictionary_.pieces_of(spoken)) {
        where_ = spoken.where;
        run_piece(piece, out, captures);
        if (out.bytes() > limits::speech_bytes) throw Refusal(Mistake(problem::speech_too_long, spoken.where));
    }
    --depth_;
}

Recollection Composer::rehearse(Id variant, std::span<const std::string> captures, Speech& out) {
    const std::int64_t value = std::exchange(turn_.spoken_value, 0);
    const std::size_t words = turn_.used_words.size();
    mind_.tracer.rehearsing(true);
    run_variant(variant, out, captures);
    mind_.tracer.rehearsing(false);
    turn_.used_words.resize(words);
    turn_.used_topics.resize(words);
    const std::int64_t worth = std::exchange(turn_.spoken_value, value);
    return {out.plain_text(), static_cast<int>(std::clamp<std::int64_t>(worth, -1'000'000, 1'000'000))};
}

void Composer::set_reply(Speech reply) {
    turn_.reply = reply.plain_text();
    reply_ = std::move(reply);
}

void Composer::run_piece(const Piece& piece, Speech& out, std::span<const std::string> captures) {
    using enum Piece::Kind;
    switch (piece.kind) {
        case text:
            out.add_text(dictionary_.text_of(piece));
            turn_.spend(piece.b, where_);
            value_literal(mind_, turn_, dictionary_.text_of(piece));
            break;
        case data: out.add_text(dictionary_.text_of(piece)); break;
        case markup: out.add_markup(dictionary_.markup_of(piece), piece.in_tag); break;
        case line: out.add_line(); break;
        case speaker:
            out.add_speaker(static_cast<int>(piece.a),
                            piece.b == no_id ? std::nullopt : std::optional(static_cast<int>(piece.b) - 1));
            break;
        case capture: out.add_text(captures[piece.a]); break;
        case choice_label: labels_.emplace_back(out.mark(), turn_.spoken_value); break;
        case choice: add_choice(piece, out); break;
        case ask: add_question(piece, out); break;
        case go_on: this->go_on(piece, out); break;
        default: fill(piece, out);
    }
}

void Composer::fill(const Piece& piece, Speech& out) {
    using enum Piece::Kind;
    const Speech::Mark start = out.mark();
    std::optional<Value> value;
    if (piece.kind == pool) {
        out.add_text(fill_slot(mind_, turn_, dictionary_.pools[piece.a]));
    } else if (piece.kind == expression) {
        value = evaluate(mind_, turn_, dictionary_.expressions[piece.a]);
        if (value) out.add_text(to_text(*value));
    } else if (piece.kind == alias) {
        const auto named =
            std::find_if(named_.begin(), named_.end(), [&](const auto& each) { return each.first == piece.a; });
        if (named != named_.end()) {
            out.append(named->second);
        } else {
            turn_.report(Mistake(problem::name_not_set, where_, dictionary_.aliases[piece.a]));
            out.add_text(mind_.parameters.undefined_word);
        }
    } else {
        out.enter();
        if (piece.kind == block) call_block(piece.a, out);
        if (piece.kind == reply) out.append(reply_);
        if (piece.kind == Piece::Kind::lore) {
            out.append(this->lore());
            turn_.spoken_value += std::exchange(lore_value_, 0);
        }
        out.leave();
    }

    if (piece.b != no_id) name_result(piece.b, out, start, std::move(value));
    if (piece.in_tag) {
        const std::string argument = out.plain_text(start);
        out.take_back(start);
        out.add_argument(argument);
    }
}

void Composer::name_result(Id alias, const Speech& out, Speech::Mark from, std::optional<Value> value) {
    Speech copy;
    copy.append(out, from);
    turn_.spend(copy.bytes() + named_.size(), where_);
    set_named(turn_.aliases, alias, value ? std::move(*value) : Value(copy.plain_text()));
    set_named(named_, alias, std::move(copy));
}

std::string Composer::argument_of(const Piece& piece) {
    return piece.b == no_id ? std::string()
                            : to_text(evaluate(mind_, turn_, dictionary_.expressions[piece.b]).value_or(std::string()));
}

void Composer::add_choice(const Piece& piece, Speech& out) {
    // A label is the user's line, not the ghost's, and leaves the mood alone.
    const auto [start, value] = labels_.back();
    labels_.pop_back();
    turn_.spoken_value = value;
    const std::string label = out.plain_text(start);
    out.take_back(start);
    out.add_choice(label, {dictionary_.block_names.hash(piece.a), argument_of(piece)});
}

void Composer::add_question(const Piece& piece, Speech& out) const {
    Callback callback;
    if (piece.a != no_id) callback.block = dictionary_.block_names.hash(piece.a);
    if (piece.b != no_id)
        callback.argument = piece.b == ask_username ? "username" : dictionary_.variable_names.folded(piece.b);
    out.add_question(callback);
}

void Composer::go_on(const Piece& piece, Speech& out) {
    if (piece.b != no_id) turn_.input = argument_of(piece);
    Speech sequel;
    call_block(piece.a, sequel);
    out.follow_with(sequel);
}

const Speech& Composer::lore() {
    if (lore_) return *lore_;
    // Lore that asks for `lore` finds it empty.
    lore_.emplace();
    const std::int64_t value = std::exchange(turn_.spoken_value, 0);
    Speech all;
    for (const LoreEntry& entry : select_lore(mind_, turn_)) {
        if (!entry.within_budget) continue;
        if (!all.is_silent()) all.add_line();
        all.enter();
        run_variant(entry.variant, all);
        all.leave();
    }
    lore_value_ = std::exchange(turn_.spoken_value, value);
    return lore_.emplace(std::move(all));
}

}  // namespace kibun
