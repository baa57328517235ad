// Cuts tagged terms into clauses, each with one chain of verbs or none.
#pragma once

#include <optional>
#include <vector>

#include "hearing/english/formulas.h"
#include "hearing/english/term.h"
#include "hearing/english/verb_chain.h"

namespace kibun::english {

/// How a clause hangs on the one before.
enum class Link : std::uint8_t {
    sentence,
    addition,
    contrast,
    circumstance,  ///< because, when
    concession,    ///< although
    condition,
    complement,  ///< I think | it will rain
    embedded,    ///< I know | what you did
    relative,
    nonfinite,  ///< I went out | to buy milk
};

struct Clause {
    Span span{};
    Link link = Link::sentence;
    VerbChain chain{};
    std::optional<Formula> formula{};
    /// A phrase of another clause that is this one's subject, unless it has its own.
    Span borrowed_subject{};
    std::size_t wh = nowhere;  ///< The question word that opens it.
    bool inverted = false;
    bool question_mark = false;  ///< Its sentence ends with one.

    /// Also "how to fish".
    [[nodiscard]] bool is_nonfinite(const Terms& terms) const {
        return link == Link::nonfinite || (link == Link::embedded && terms[chain.first - 1].is(Tag::to));
    }
    [[nodiscard]] bool is_main() const {
        return link == Link::sentence || link == Link::addition || link == Link::contrast;
    }
};

/// In order. Together they cover every term.
std::vector<Clause> split_clauses(const Terms& terms);

}  // namespace kibun::english
