// Runs variants into Speech: fills their slots, and follows their partial sentences and continuations.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "mind/chooser.h"
#include "mind/mind.h"
#include "speech/speech.h"

namespace kibun {

/// One for each request. Past a limit it throws Refusal.
class Composer {
public:
    Composer(Mind& mind, Turn& turn);
    ~Composer() { turn_.lore = nullptr; }
    Composer(const Composer&) = delete;
    Composer& operator=(const Composer&) = delete;

    /// Chooses a variant and runs it. False if none passed its gates.
    bool run_block(Id block, Want want, Speech& out);
    /// Fires a variant and speaks it.
    void run_variant(Id variant, Speech& out, std::span<const std::string> captures = {});

    /// Runs a variant for its text alone: its words neither move the mood nor count as used.
    Recollection rehearse(Id variant, std::span<const std::string> captures, Speech& out);

    /// What `${reply}` says.
    void set_reply(Speech reply);

private:
    void call_block(Id block, Speech& out);
    void run_piece(const Piece& piece, Speech& out, std::span<const std::string> captures);
    void fill(const Piece& piece, Speech& out);
    void name_result(Id alias, const Speech& out, Speech::Mark from, std::optional<Value> value);
    void add_choice(const Piece& piece, Speech& out);
    void add_question(const Piece& piece, Speech& out) const;
    void go_on(const Piece& piece, Speech& out);
    std::string argument_of(const Piece& piece);
    const Speech& lore();

    Mind& mind_;
    Turn& turn_;
    const Dictionary& dictionary_;
    int depth_ = 0;
    std::size_t steps_ = 0;
    Location where_;

    std::vector<std::pair<Id, Speech>> named_;
    Speech reply_;
    std::optional<Speech> lore_;
    std::int64_t lore_value_ = 0;
    /// The choices whose labels are being composed: where each begins, and the worth of the speech before it.
    std::vector<std::pair<Speech::Mark, std::int64_t>> labels_;
};

}  // namespace kibun
