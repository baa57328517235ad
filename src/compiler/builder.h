// A Dictionary under construction: the one place where names are declared and resolved.
//
// Every reader first declares its blocks, variables, ids and stimuli. Only then does any reader compile, so a name may
// be used before, or in another file than, its declaration.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"
#include "dictionary/dictionary.h"

namespace kibun {

class Builder {
public:
    Builder(Dictionary& target, Reporter& reports);

    Dictionary& dictionary;
    Reporter& reporter;

    /// Makes room for these files of blocks, so that the large arrays are not moved as they grow.
    void reserve(const std::vector<Source>& sources);

    Id declare_block(std::string_view name, Location where);
    /// Throws Mistake if the name is reserved or taken.
    void declare_variable(std::string_view name, Variable variable);
    /// Makes `block` a dictionary variable for these genres or parts of speech, or adds them to it.
    void declare_group(Id block, bool by_genre, const std::vector<std::string_view>& names, const Line& line);
    void declare_stimulus(Stimulus stimulus);

    /// Throws Mistake, with a suggestion, if there is none.
    [[nodiscard]] Id block_named(std::string_view name, Location where) const;
    /// A group, a genre or a part of speech; `no_id` if it is none.
    Id pool_named(std::string_view name);
    /// A variable, a built-in or an `as` name. Any other name is taken for an `as` name that another block gives.
    Op value_named(std::string_view name, Location where);
    /// What `${name}` is, unless it must be read as an expression.
    std::optional<Piece> slot_named(std::string_view name);
    /// The same without `as` names, for where only a variable or a built-in will do.
    [[nodiscard]] Op variable_named(std::string_view name, Location where) const;
    [[nodiscard]] bool knows_name(std::string_view name) const;

    /// Gives an `as` name, which hides any other meaning of it for the rest of the variant.
    Id define_alias(std::string_view name);
    Id add_constant(Value value);
    Id add_expression(Expression expression);
    /// Plain text, or `/pattern/flags`. Throws Mistake for a bad regex.
    Key add_key(std::string_view text, Location where);
    /// `${genre}` as a key. Nothing if the text is no slot. Throws Mistake if it names no pool.
    std::optional<Key> key_for_words(std::string_view text, Location where);
    Id add_entry(Entry entry);

    /// Joins text to the piece before it where it can.
    void add_text(Piece::Kind kind, std::string_view text, bool in_tag = false);
    void add_piece(Piece piece) { dictionary.pieces.push_back(piece); }
    /// Makes a variant of the pieces added since the last one.
    Id end_variant(Id block, Id entry, std::uint64_t fingerprint, Location where);
    void abandon_variant();

    /// Drops the variants that use a name which nothing gave, and builds the indexes.
    void finish();

private:
    struct AliasUse {
        Id alias;
        Id variant;
        Id entry;
        Location where;
    };

    [[nodiscard]] std::optional<Op> declared_value(std::string_view folded, bool reserved_only) const;
    std::optional<Piece> declared_slot(std::string_view name);
    [[nodiscard]] Mistake unknown_name(std::string_view name, Location where) const;

    Id first_piece_ = 0;
    std::map<std::pair<bool, Id>, Id> direct_pools_;
    /// The same few slots fill most of a dictionary, and all names are declared before the first is read.
    NameTable slot_texts_;
    std::vector<std::optional<Piece>> slots_;
    std::vector<Id> local_aliases_;
    std::vector<bool> alias_defined_;
    std::vector<AliasUse> alias_uses_;
};

/// The name to suggest for a misspelt one; may be empty.
std::string nearest_in(const Names& names, std::string_view name, const Reporter& reporter);

}  // namespace kibun
