// The words of English that no table of an author's would list: closed classes, contractions and irregular forms.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "hearing/english/term.h"
#include "text/name_table.h"

namespace kibun::english {

struct Inflection {
    std::string_view lemma;
    Form form;
};

class ClosedWords {
public:
    ClosedWords();

    /// The usual class of a word, or of up to three such as "kind of". `open` if it has none.
    [[nodiscard]] Tag tag_of(std::string_view word) const { return find(word).tag; }
    /// What a contraction or a casual spelling stands for, with `_` between words. Empty if it is neither.
    [[nodiscard]] std::string_view spelt_out(std::string_view word) const { return find(word).spelt_out; }
    /// Of an auxiliary, or of any form of an irregular verb.
    [[nodiscard]] std::optional<Inflection> irregular_verb(std::string_view word) const { return find(word).verb; }
    /// Empty unless the word is an irregular plural.
    [[nodiscard]] std::string_view singular(std::string_view word) const { return find(word).singular; }
    /// Whether a closed-class item of several words begins with this one.
    [[nodiscard]] bool leads(std::string_view word) const { return find(word).leads; }

private:
    struct Entry {
        Tag tag = Tag::open;
        bool leads = false;
        std::string_view spelt_out{};
        std::string_view singular{};
        std::optional<Inflection> verb{};
    };

    Entry& add(std::string_view written);
    [[nodiscard]] const Entry& find(std::string_view word) const;

    NameTable words_;
    std::vector<Entry> entries_;
    Entry none_;
};

/// Verbs whose past is spelt as their base form.
inline constexpr std::string_view unchanging_verbs =
    "bet burst cast cost cut hit hurt let put quit read set shut split spread upset beat";

/// Verbs that join a subject to an adjective.
inline constexpr std::string_view linking_verbs =
    "be feel get become seem look sound stay remain smell taste turn grow go appear fall act";

/// Verbs that take a clause for their object.
inline constexpr std::string_view reporting_verbs =
    "think believe guess suppose bet reckon figure suspect assume imagine feel hope wish pray hear say tell know "
    "realize realise learn notice discover remember forget mean swear wonder doubt admit decide seem look sound "
    "expect promise understand find turn claim mention";

}  // namespace kibun::english
