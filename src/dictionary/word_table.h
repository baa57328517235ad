// All the words of a ghost, indexed for choosing and for hearing.
//
// Words are numbered so that those of one kind, a genre with a part of speech, are consecutive. A pool is a set of
// kinds, and each title lists its words kind by kind. So counting or drawing "pool words with this title" costs
// nothing in the number of words.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "dictionary/feelings.h"
#include "text/groups.h"
#include "text/inflection.h"
#include "text/keyword_index.h"
#include "text/name_table.h"

namespace kibun {

struct Word {
    Id text_start;  ///< A NUL ends the text.
    Id title_list;
    Id kind;
    Id file;
    Id line;
    std::int16_t value;
    std::optional<Gauge> feeling;
};

struct WordKind {
    Id genre;  ///< The name is empty for words without one.
    Id pos;
    Id begin;
    Id end;
    WordClass word_class;
};

/// The words of one kind that have one title.
struct TitleRun {
    Id kind;
    Id begin;
    Id end;
};

/// What a slot draws from.
struct Pool {
    std::string name;
    std::vector<Id> kinds;  ///< Ascending.
    bool by_genre = false;  ///< A genre slot never leaves its genres.

    [[nodiscard]] bool holds(const Word& word) const {
        return std::binary_search(kinds.begin(), kinds.end(), word.kind);
    }
};

struct FoundWord {
    Id word;
    Id begin;  ///< In the folded text.
    Id end;
    bool negated;
};

inline constexpr std::string_view general_title_name = "一般";
inline constexpr Id general_title = 0;

class WordTable {
public:
    [[nodiscard]] Id size() const { return to_id(words_.size()); }
    [[nodiscard]] const Word& operator[](Id word) const { return words_[word]; }
    [[nodiscard]] std::string_view text(Id word) const { return text_.data() + words_[word].text_start; }
    [[nodiscard]] std::span<const Id> titles_of(Id word) const { return title_lists_[words_[word].title_list]; }
    [[nodiscard]] const WordKind& kind_of(Id word) const { return kinds_[words_[word].kind]; }
    [[nodiscard]] Location where(Id word) const { return {words_[word].file, words_[word].line, 1}; }

    [[nodiscard]] const std::vector<WordKind>& kinds() const { return kinds_; }
    [[nodiscard]] std::span<const Id> kinds_of_genre(Id genre) const { return genre_kinds_[genre]; }
    [[nodiscard]] std::span<const Id> kinds_of_pos(Id pos) const { return pos_kinds_[pos]; }
    /// By ascending kind.
    [[nodiscard]] std::span<const TitleRun> runs_of(Id title) const { return runs_[title]; }
    /// Ascending.
    [[nodiscard]] std::span<const Id> words_in(const TitleRun& run) const {
        return {title_words_.all().data() + run.begin, run.end - run.begin};
    }

    /// The words in folded text, leftmost-longest and without overlap.
    [[nodiscard]] std::vector<FoundWord> find_in(std::string_view folded) const;
    /// A word, or the stem of one, as a substring.
    struct Occurrence {
        Id word;
        Id begin;
        Id end;
        std::string_view ending;  ///< What the word has after its stem. Empty if it is whole.
    };
    /// All of them, by start and then by length, for a hearer that knows where words end.
    [[nodiscard]] std::vector<Occurrence> occurrences(std::string_view folded) const;
    [[nodiscard]] bool hears_negation() const { return negation_; }

    /// The word with exactly this spelling, or `no_id`.
    [[nodiscard]] Id find(std::string_view spelling) const;

    Names titles;
    Names genres;
    Names parts_of_speech;

private:
    friend class WordTableBuilder;

    /// A word, one of its forms, or a stem of either.
    struct Spelling {
        Id word;
        std::uint8_t paradigm;
    };

    std::string text_;
    std::vector<Word> words_;
    Groups<Id> title_lists_;  ///< Words with the same titles share one.
    std::vector<WordKind> kinds_;
    Groups<Id> genre_kinds_;
    Groups<Id> pos_kinds_;
    Groups<Id> title_words_;
    Groups<TitleRun> runs_;
    KeywordIndex index_;
    std::vector<Id> word_of_key_;
    Groups<Spelling> stems_;
    bool negation_ = false;
};

}  // namespace kibun
