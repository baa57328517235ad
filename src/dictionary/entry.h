// The attributes of a variant: its gates, its effects and its place among the others.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dictionary/expression.h"
#include "text/calendar.h"

namespace kibun {

/// More than any two priorities can differ by, so that a standard variant speaks only where none of the author's can.
inline constexpr int standard_handicap = 10'000'000;

/// Plain text, a regex, or any word of a pool.
struct Key {
    Id text = no_id;   ///< In Dictionary::keys.
    Id regex = no_id;  ///< In Dictionary::regexes.
    Id pool = no_id;

    bool operator==(const Key&) const = default;
};

struct SecondaryKeys {
    enum class Mode : std::uint8_t { and_any, and_all, not_any, not_all };

    Mode mode;
    std::vector<Key> keys;
};

/// When a `when` block runs.
struct Trigger {
    enum class Kind : std::uint8_t { change, turn, boot, message };

    Kind kind;
    Named watched{};  ///< For `change`.

    auto operator<=>(const Trigger&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads it.
};

enum class Section : std::uint8_t { system_presets, examples, chat_history, post_history };
enum class Role : std::uint8_t { system, user, assistant };

/// What makes a variant attractive or daunting to a ghost with an inner life.
struct Appeal {
    double preference = 0.5;
    double effort = 0;
    bool risky = false;
    bool disgusting = false;
};

/// `@each item, number in list`.
struct Repetition {
    Expression list{};
    Id item = no_id;  ///< These two are locals.
    Id number = no_id;
};

/// When a `reply` is offered a message. The variants of any other block are all `plain`.
enum class Stage : std::uint8_t {
    plain,
    understanding,  ///< Its conditions read what was heard.
    first,
};

struct Entry {
    /// With the `@local` lines among them, in the order written.
    std::vector<Expression> conditions;
    std::vector<Expression> actions;
    std::vector<Key> keys;
    std::vector<SecondaryKeys> secondary;
    std::vector<Trigger> triggers;

    Repetition each;

    /// In a standard file, less `standard_handicap`, unless its block is one to which all files add.
    int priority = 0;
    Stage stage = Stage::plain;
    std::uint8_t columns = 1;
    std::optional<float> weight;
    int mood = 0;
    double position = 0;
    Id id = no_id;  ///< In Dictionary::ids.
    bool off = false;
    bool whole_word = false;
    bool whole_message = false;  ///< For its primary keys.
    bool question = false;
    bool prevent_recursion = false;
    bool exclude_recursion = false;
    bool delay_until_recursion = false;  ///< Only a lorebook sets it.

    bool once = false;
    int cooldown_replies = 0;
    Time cooldown_seconds = 0;
    double chance = 1;

    /// The ghost that the speech is addressed to; empty for any that is present.
    std::optional<std::string> to;
    std::optional<Appeal> appeal;

    std::optional<Section> section;
    std::optional<int> depth;
    Role role = Role::system;
    bool always = false;

    [[nodiscard]] bool keyed() const { return !keys.empty() && !always; }
    /// Whether firing must be remembered.
    [[nodiscard]] bool limited() const { return once || cooldown_replies > 0 || cooldown_seconds > 0; }
    [[nodiscard]] bool gated() const {
        return question || !conditions.empty() || keyed() || !secondary.empty() || id != no_id || off || limited() ||
               chance < 1 || to;
    }
};

}  // namespace kibun
