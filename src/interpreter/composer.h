// Runs variants into Speech: fills their slots, and follows their partial sentences and continuations.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "interpreter/chooser.h"

namespace kibun {

/// One for each request. Past a limit it throws Refusal.
class Composer {
public:
    explicit Composer(Context& context) : context_(context), dictionary_(context.mind.dictionary) {}

    [[nodiscard]] Context& context() { return context_; }

    /// Chooses a variant and runs it. False if none passed its gates.
    bool run_block(Id block, Want want, const Call& call, Speech& out);
    /// The talk that `@next` has named, else one of `talk`. It becomes `last_talk`.
    void run_talk(const Call& call, Speech& out);
    /// Fires a variant and speaks it.
    void run_variant(Id variant, const Call& call, Speech& out, std::span<const std::string> captures = {});

    /// Runs a variant for its text alone: its words neither move the mood nor count as used.
    Recollection prepare(Id variant, const Call& call, std::span<const std::string> captures, Speech& out);
    /// What a block says, as text.
    Value speech_of(Id block, const Call& call);
    /// Fires all the lore that is in play, once in a request.
    const Speech& lore();

private:
    /// A variant that is being spoken.
    struct Run {
        CallFrame frame;
        Speech& out;
        Speech::Mark start;
        Location where;
        Origin origin;
        int choices = 0;
        bool ended = false;
    };
    using Pieces = std::span<const Piece>;

    void call_block(Id block, const Call& call, Speech& out);
    void repeat(const Repetition& each, Pieces pieces, Run& run);
    void run_pieces(Pieces pieces, Run& run);

    // `rest` is what follows the piece. Each gives how many of those it has used.
    Id speak(const piece::Text& text, Pieces rest, Run& run);
    Id speak(const piece::Markup& markup, Pieces rest, Run& run) const;
    static Id speak(const piece::Break& line, Pieces rest, Run& run);
    static Id speak(const piece::Speaker& speaker, Pieces rest, Run& run);
    Id speak(const piece::Slot& slot, Pieces rest, Run& run);
    Id speak(const piece::Option& option, Pieces rest, Run& run);
    Id speak(const piece::Tag& tag, Pieces rest, Run& run);
    Id speak(const piece::Argument& argument, Pieces rest, Run& run);
    Id speak(const piece::Choice& choice, Pieces rest, Run& run);
    Id speak(const piece::Question& question, Pieces rest, Run& run);
    Id speak(const piece::GoOn& go_on, Pieces rest, Run& run);
    Id speak(const piece::Step& step, Pieces rest, Run& run);

    /// Gives the slot's value, if it is more than its words.
    std::optional<Value> fill(const piece::Slot& slot, Pieces rest, Run& run);
    void fill_with_speech(const piece::Slot& slot, Run& run);
    void choose_option(Pieces options, Run& run);
    void name_result(Id alias, Speech::Mark from, std::optional<Value> value, const Run& run);
    /// False if what its slots gave may not stand there.
    bool fill_argument(const piece::Argument& argument, Pieces parts, Run& run, FilledTag& tag);
    /// The block that a line leads to. `no_id` if its condition fails, or it names none.
    Id destination(const Jump& jump, Run& run);
    std::vector<Value> arguments_of(const Jump& jump, Run& run);
    [[nodiscard]] Quoting quoting() const;

    Context& context_;
    const Dictionary& dictionary_;
    int depth_ = 0;
    std::size_t steps_ = 0;
    std::optional<Speech> lore_;
    std::int64_t lore_value_ = 0;
};

}  // namespace kibun
