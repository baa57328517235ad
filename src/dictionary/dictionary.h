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

#include "base/source.h"
#include "dictionary/cast.h"
#include "dictionary/eliza_script.h"
#include "dictionary/entry.h"
#include "dictionary/guards.h"
#include "dictionary/piece.h"
#include "dictionary/style.h"
#include "dictionary/value.h"
#include "dictionary/word_table.h"
#include "text/regex.h"

namespace kibun {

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
    bool speaks = false;  ///< It has more than steps.
    /// A hash of its text, by which a save knows it wherever it moves.
    std::uint64_t fingerprint = 0;
};

/// The variants of one block that compete on equal terms.
struct Tier {
    int priority;
    int mood;
    bool keyed;
    Stage stage;
    bool weighted;
    Id ungated;  ///< How many have no gate at all.
};

struct Block {
    Location where;
    Id first_tier = 0;  ///< Tiers go by falling priority.
    Id end_tier = 0;
    Id pool = no_id;  ///< For `@genres` and `@pos`.
    bool sequential = false;
    bool resource = false;
    bool speaks = false;  ///< Any of its variants does.
};

struct Variable {
    Value initial;
    std::optional<std::pair<double, double>> range;
    Location where;
    bool loose = false;  ///< Its declaration has a mistake, so it holds a value of any kind.
    enum class Life : std::uint8_t { saved, scratch, constant } life = Life::saved;
};

/// An `@fn`.
struct Function {
    Id parameter_count = 0;
    Expression body{};  ///< None if it has a mistake.
    Location where;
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
    std::vector<Jump> jumps;
    /// For a limited variant with an `@id`: the fingerprint that it would have without that line.
    std::map<Id, std::uint64_t> unnamed_fingerprints;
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
    Names function_names;
    std::vector<Function> functions;
    std::vector<Node> nodes;
    std::vector<Expression> expressions;  ///< Those of slots and steps.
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
    /// The `when` variants that each trigger sets off.
    std::map<Trigger, std::vector<Id>> behaviours;
    std::vector<Style> styles;

    Names stimulus_names;
    std::vector<Stimulus> stimuli;
    ElizaScript eliza;

    [[nodiscard]] std::span<const Piece> pieces_of(const Variant& variant) const {
        return {pieces.data() + variant.first_piece, variant.piece_count};
    }
    [[nodiscard]] const Entry& entry_of(Id variant) const { return entries[variants[variant].entry]; }
    [[nodiscard]] std::string_view text_of(piece::Span span) const { return {text.data() + span.start, span.size}; }
    [[nodiscard]] Markup markup_of(const piece::Markup& piece) const { return Markup(text_of(piece.span)); }
    [[nodiscard]] const Node& root_of(const Expression& expression) const { return nodes[expression.root]; }
    [[nodiscard]] std::span<const Node> children_of(const Node& node) const {
        return {nodes.data() + node.first_child, node.child_count};
    }
    /// The block that a jump names as it was typed, else `no_id`.
    [[nodiscard]] Id block_of(const Jump& jump) const;
    /// Calls `visit` with the node and all that are under it.
    template <typename Visit>
    void for_each_node(const Node& node, const Visit& visit) const {
        visit(node);
        for (const Node& child : children_of(node)) for_each_node(child, visit);
    }
    /// Whether that file is one of the standard dictionaries.
    [[nodiscard]] bool is_standard(Id file) const { return file < files.size() && is_standard_file(files[file]); }

    /// The words that the author wrote in a variant, with nothing filled in and a line break between lines.
    [[nodiscard]] std::string literal_text(Id variant) const;
    [[nodiscard]] Id block_with_hash(std::uint64_t hash) const;
    [[nodiscard]] bool has_errors() const;
};

}  // namespace kibun
