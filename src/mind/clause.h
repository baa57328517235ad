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
    };

    Clause(const Dictionary& dictionary, std::string text, bool question);

    [[nodiscard]] const FoldedText& text() const { return text_; }
    /// By start, and longest first.
    [[nodiscard]] const std::vector<Occurrence>& occurrences() const { return occurrences_; }

    /// What each `*` and synonym took, as it was written, if the pattern fits the whole clause.
    [[nodiscard]] std::optional<std::vector<std::string>> match(const ElizaPattern& pattern, Turn& turn) const;

private:
    void find_table_words(const Dictionary& dictionary);
    void find_terms();

    FoldedText text_;
    bool question_;
    std::vector<Occurrence> occurrences_;
};

/// Applies `pre`, and cuts at `. , ? !`, at `。？！` and at the word "but".
std::vector<Clause> split_clauses(const Dictionary& dictionary, std::string_view message);

/// Replaces whole words, leftmost-longest, in one pass.
std::string substitute(const Substitutions& table, std::string text);

}  // namespace kibun
