// The one table of the language's functions: their names, how many arguments they take, and what they may change.
//
// Each family is run by one switch without a default, so a function that is added here and nowhere else is a compile
// error.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "dictionary/expression.h"

namespace kibun {

enum class NumberFunction : std::uint8_t {
    random,
    min,
    max,
    abs,
    floor,
    round,
    number,
    sum,
    date,
};

enum class TextFunction : std::uint8_t {
    text,
    replace,
    substring,
    pad,
    starts_with,
    ends_with,
    found,
    trim,
    hiragana,
    katakana,
    half_width,
    full_width,
    upper,
    lower,
    file_name,
    extension,
    fields,
    split,
    join,
    date_text,
    time_text,
    trusted,
    matches,
    regex_replace,
};

enum class ListFunction : std::uint8_t {
    length,
    find,
    slice,
    keys,
    values,
    pick,
    row,
    rows,
    sort,
    reverse,
    shuffle,
};

/// These change the list or the map that is their first argument.
enum class Edit : std::uint8_t { push, insert, pop, remove };

/// These ask something of the ghost.
enum class Query : std::uint8_t {
    present,
    saori,
    saori_value,
    word,
    heard,
    active,
    written,
    match,
    speech,
    time_left,
    recall,
    facts,
    fact_day,
    plans,
    plan_day,
    hear,
    reading,
    nouns,
    word_value,
};

/// These change the ghost.
enum class Action : std::uint8_t {
    enable,
    disable,
    feel,
    remember,
    forget,
    next,
    expect,
    after,
    cancel,
    header,
};

enum class Purity : std::uint8_t {
    pure,
    cached,  ///< It reaches outside, so a gate's call is made once in a request. It may stand as a statement.
    effect,  ///< It gives a value and changes something, so no gate may call it.
    action,  ///< Only a statement.
};

/// What a function takes, where that is more than values. A name is looked up at load, so a misspelling is an error.
enum class Subject : std::uint8_t {
    value,
    changed,     ///< First, something that can be assigned.
    rearranged,  ///< The same if the call is a statement, which then assigns the result.
    pool,        ///< First, the name of one.
    id,
    stimulus,
    block,
    header,
    typed_text,  ///< First, a string as typed, so that outside text never chooses the code that is loaded.
    regex,       ///< Second, a string as typed.
};

struct Signature {
    Bilingual name;
    Operation operation;
    std::uint8_t function;  ///< In the operation's family.
    Id fewest;
    Id most;
    Purity purity;
    Subject subject;
    std::string_view example;
};

std::span<const Signature> all_functions();
/// Takes a folded name in either language. Null if there is none.
const Signature* function_named(std::string_view folded);

}  // namespace kibun
