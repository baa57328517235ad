// The values that every dictionary can read: their names, and what can be done with each.
#pragma once

#include <cstdint>
#include <span>

#include "base/diagnostic.h"

namespace kibun {

enum class Builtin : std::uint8_t {
    emotion,
    senti,
    username,
    year,
    month,
    day,
    hour,
    minute,
    second,
    dayofweek,
    input,
    reply,
    lore,
    selfname,
    keroname,
    day_count,
    topic,
    bored,
    talk_interval,
    part,
    partner,
    feeling,
    memory,
    memory_kind,
    memory_days,
    unexpected,
    usual_hour,
    away_hours,
    memory_valence,
    heard_value,
    today,
    now,
    last_talk,
    talks_seen,
    talks_total,
    stroke_count,
    references,
    other_ghosts,
    sender,
    last_said,
};

struct BuiltinTraits {
    enum Trait : std::uint8_t {
        reserved = 1,        ///< Its English name wins over an author's names. No more can ever be added.
        alias_reserved = 2,  ///< So does its Japanese one.
        assignable = 4,
        watchable = 8,  ///< By `@on change`.
        steady = 16,    ///< The same throughout a choice of variant, so that an index can go by it.
        yields = 32,    ///< Even to a standard genre, and to an `as` name that any block gives.
    };

    Builtin builtin;
    Bilingual name;
    unsigned traits = 0;

    [[nodiscard]] constexpr bool has(Trait trait) const { return (traits & trait) != 0; }
};

std::span<const BuiltinTraits> all_builtins();
const BuiltinTraits& traits_of(Builtin builtin);

/// What is known of the message being answered: `heard_act` and its kin. They all yield, and are steady.
enum class HeardValue : std::uint8_t {
    act,
    predicate,
    negated,
    tense,
    mode,
    who,
    focus,
    news,
    event,
    asking,
    head,
    genre,
    subject,
    object,
    place,
    day,
    clauses,
    tokens,
};

struct HeardValueName {
    HeardValue value;
    Bilingual name;
};
std::span<const HeardValueName> all_heard_values();

}  // namespace kibun
