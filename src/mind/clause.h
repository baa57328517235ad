// A message as ELIZA sees it: clauses, the sets found in each, and whether a pattern fits.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dictionary/dictionary.h"
#include "mind/turn.h"
#include "text/fold.h"

namespace kibun {

class Clause {
public:
    /// Where a member of a set stands in the folded text.
    struct Occurrence {
        Id begin;
        Id end;
        Id set;
        bool negated = false;
    };

    /// `heard` are the sets that the hearing found in it.
    Clause(const ElizaScript& script, std::string text, bool question, std::vector<Occurrence> heard);

    [[nodiscard]] const FoldedText& text() const { return text_; }
    /// By start, and longest first.
    [[nodiscard]] const std::vector<Occurrence>& occurrences() const { return occurrences_; }

    struct Fit {
        std::vector<std::string> captures;  ///< What each `*` and synonym took, as it was written.
        bool took_negated = false;
        bool spells_negation = false;  ///< In its own words, and not in what a `*` took.
    };
    /// Nothing unless the pattern fits the whole clause.
    [[nodiscard]] std::optional<Fit> match(const ElizaPattern& pattern, Turn& turn) const;

private:
    void find_terms();

    FoldedText text_;
    bool question_;
    std::vector<Occurrence> occurrences_;
};

/// Cuts at `. , ? !`, at `。？！` and at the word "but". `passed` are the sets of the tests that hold for the message.
std::vector<Clause> split_clauses(const Dictionary& dictionary, const Utterance& message, std::span<const Id> passed);

/// Replaces whole words, leftmost-longest, in one pass.
std::string substitute(const Substitutions& table, std::string text);

}  // namespace kibun
