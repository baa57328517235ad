// ELIZA's search: keys by rank, their patterns in order, and replies in rotation.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mind/clause.h"
#include "mind/mind.h"

namespace kibun {

/// A reply or memory template, and what goes into its `(n)`.
struct Reassembly {
    Id variant;
    std::vector<std::string> captures;
};

class Eliza {
public:
    /// `passed` are the sets of the script's tests that hold for the message.
    Eliza(Mind& mind, Turn& turn, const Utterance& message, std::span<const Id> passed);

    /// A `final` line, if a whole clause is a `quit` word.
    std::optional<Reassembly> farewell();
    std::optional<Reassembly> answer();
    /// Finds the memories that `answer` would, for when something else has answered.
    void overhear();
    /// The reply of `xnone`.
    std::optional<Reassembly> fallback();

    /// The memory templates of the patterns that matched, for the caller to fill and queue.
    std::vector<Reassembly> memories;

private:
    std::optional<Reassembly> try_key(Id key, const Clause& clause, int hops);
    std::optional<Reassembly> try_pattern(const ElizaKey& key, const ElizaPattern& pattern, const Clause& clause,
                                          int hops);
    std::size_t rotate(std::uint64_t fingerprint, std::size_t count, bool advance);

    Mind& mind_;
    Turn& turn_;
    const ElizaScript& script_;
    std::vector<Clause> clauses_;
    bool japanese_;
    bool overhearing_ = false;
    bool looped_ = false;
    bool negated_key_ = false;
    bool negation_spelt_ = false;
    std::vector<const ElizaPattern*> remembered_;
};

/// One of the `initial` or `final` lines, in the given language if there is one. `no_id` if there are none.
Id draw_eliza_line(Mind& mind, const std::vector<Id>& variants, bool japanese);

}  // namespace kibun
