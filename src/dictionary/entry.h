// The attributes of a variant: its gates, its effects and its place among the others.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dictionary/expression.h"
#include "text/calendar.h"

namespace kibun {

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
    enum class Kind : std::uint8_t { change, turn, boot };

    Kind kind;
    Op watched{};  ///< The variable or built-in, for `change`.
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

struct Entry {
    std::vector<Expression> conditions;
    std::vector<Expression> actions;
    std::vector<Key> keys;
    std::vector<SecondaryKeys> secondary;
    std::vector<Trigger> triggers;

    int priority = 0;
    int mood = 0;
    double position = 0;
    Id id = no_id;  ///< In Dictionary::ids.
    bool off = false;
    bool whole_word = false;
    bool whole_message = false;  ///< For its primary keys.
    bool question = false;
    bool prevent_recursion = false;
    bool exclude_recursion = false;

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
