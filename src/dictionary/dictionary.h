// Everything an author wrote, compiled. It never changes: a reload replaces it whole.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "dictionary/cast.h"
#include "dictionary/eliza_script.h"
#include "dictionary/entry.h"
#include "dictionary/guards.h"
#include "dictionary/value.h"
#include "dictionary/word_table.h"
#include "text/regex.h"

namespace kibun {

/// One step of a variant's speech.
struct Piece {
    enum class Kind : std::uint8_t {
        text,        ///< a, b: start and size of words that the author wrote.
        data,        ///< a, b: start and size of text that moves no mood.
        markup,      ///< a, b: start and size of SakuraScript that the author typed.
        line,        ///< The next line of speech.
        speaker,     ///< a: scope. b: surface plus one, or `no_id` to follow the level.
        block,       ///< a: the partial sentence. b: the `as` name or `no_id`, as in the next five.
        pool,        ///< a: the pool.
        expression,  ///< a: the expression.
        alias,       ///< a: the `as` name to repeat.
        reply,
        lore,
        capture,       ///< a: the number in an ELIZA reply, from 0.
        choice_label,  ///< The pieces up to `choice` are its label.
        choice,        ///< a: the block. b: the expression that becomes `input`, or `no_id`.
        ask,           ///< a: the block or `no_id`. b: the variable, `ask_username` or `no_id`.
        go_on,         ///< a: the block. b: as for `choice`.
    };

    Kind kind;
    bool in_tag = false;  ///< It stands inside the brackets of a tag, or continues one.
    Id a = no_id;
    Id b = no_id;
};

inline constexpr Id ask_username = no_id - 1;

/// SakuraScript that an author typed in a dictionary. Nothing else can become one, and nothing else goes out unescaped.
class Markup {
public:
    [[nodiscard]] std::string_view script() const { return script_; }

private:
    friend struct Dictionary;
    explicit Markup(std::string_view script) : script_(script) {}

    std::string_view script_;
};

struct Variant {
    Id first_piece = 0;
    Id piece_count = 0;
    Id entry = 0;      ///< Entry 0 has no attributes.
    Id block = no_id;  ///< An ELIZA reply has none.
    Id tier = no_id;
    Location where;
    /// A hash of its text, by which a save knows it wherever it moves.
    std::uint64_t fingerprint = 0;
};

/// The variants of one block that compete on equal terms.
struct Tier {
    int priority;
    int mood;
    bool keyed;
    Id ungated;  ///< How many have no gate at all.
};

struct Block {
    Location where;
    Id first_tier = 0;  ///< Tiers go by falling priority.
    Id end_tier = 0;
    Id pool = no_id;  ///< For `@genres` and `@pos`.
    bool sequential = false;
    bool resource = false;
    bool has_keys = false;
};

struct Variable {
    Value initial;
    std::optional<std::pair<double, double>> range;
    Location where;
    bool loose = false;  ///< Its declaration has a mistake, so it holds a value of any kind.
};

struct KeyRegex {
    Regex regex;
    std::string text;
    Location where;
};

namespace block_name {
inline constexpr std::string_view variables = "variables";
inline constexpr std::string_view talk = "talk";
inline constexpr std::string_view reply = "reply";
inline constexpr std::string_view lore = "lore";
inline constexpr std::string_view when = "when";
inline constexpr std::string_view against = "Mae.ResponseAgainst";
inline constexpr std::string_view follow = "Mae.ResponseFollow";
}  // namespace block_name

struct Dictionary {
    std::vector<std::string> files;
    std::vector<Diagnostic> diagnostics;
    Cast cast;
    WordTable words;
    std::vector<Pool> pools;

    Names block_names;
    std::vector<Block> blocks;
    Groups<Id> block_variants;  ///< In file order.
    std::vector<Variant> variants;
    std::vector<Tier> tiers;
    Groups<Id> tier_variants;  ///< In file order.
    std::map<Id, GuardedTier> guarded_tiers;
    std::vector<Entry> entries{Entry{}};
    std::vector<Piece> pieces;
    std::string text;
    /// The blocks with these reserved names, or `no_id`.
    Id talk = no_id;
    Id reply = no_id;
    Id lore = no_id;
    Id when = no_id;
    /// The hash of each block's folded name, ascending, with the block. Choices carry it.
    std::vector<std::pair<std::uint64_t, Id>> block_hashes;

    Names variable_names;
    std::vector<Variable> variables;
    std::optional<std::string> default_username;
    std::vector<Expression> expressions;
    std::vector<Value> constants;
    Names aliases;

    Names ids;
    Groups<Id> id_variants;
    KeywordIndex keys;
    std::vector<KeyRegex> regexes;
    /// The variants that each key may wake: those that have it, and those with a regex that needs it.
    Groups<Id> key_variants;
    /// By block: the variants with a pool, or a regex that no key announces.
    Groups<Id> unindexed_variants;
    /// `when` variants, under `behaviour_group`.
    Groups<Id> behaviours;

    Names stimulus_names;
    std::vector<Stimulus> stimuli;
    ElizaScript eliza;

    [[nodiscard]] std::span<const Piece> pieces_of(const Variant& variant) const {
        return {pieces.data() + variant.first_piece, variant.piece_count};
    }
    [[nodiscard]] const Entry& entry_of(Id variant) const { return entries[variants[variant].entry]; }
    [[nodiscard]] std::string_view text_of(const Piece& piece) const { return {text.data() + piece.a, piece.b}; }
    [[nodiscard]] Markup markup_of(const Piece& piece) const { return Markup(text_of(piece)); }

    /// The words that the author wrote in a variant, with nothing filled in and a line break between lines.
    [[nodiscard]] std::string literal_text(Id variant) const;
    /// Of the variable, gauge or built-in that the operation reads. Empty for any other.
    [[nodiscard]] std::string name_of_value(Op op) const;
    [[nodiscard]] Id block_with_hash(std::uint64_t hash) const;
    [[nodiscard]] bool has_errors() const;
};

/// The group of Dictionary::behaviours for a trigger.
Id behaviour_group(const Trigger& trigger);

}  // namespace kibun
