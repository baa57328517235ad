// A Dictionary under construction.
//
// Every reader first declares its blocks, variables, functions, ids, stimuli and `as` names. Only then does any reader
// compile, so a name may be used before, or in another file than, its declaration.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"
#include "dictionary/lookup.h"

namespace kibun {

class Builder {
public:
    Builder(Dictionary& target, Reporter& reports);

    Dictionary& dictionary;
    Reporter& reporter;
    /// For the functions of the standard files, which have over a thousand and were checked before they shipped.
    Regex::Timing standard_regexes = Regex::Timing::now;

    /// Makes room for these files of blocks, so that the large arrays are not moved as they grow.
    void reserve(const std::vector<Source>& sources);

    Id declare_block(std::string_view name, Location where);
    /// The author's replaces a standard one. Throws Mistake if the name is reserved or taken.
    void declare_variable(std::string_view name, Variable variable);
    void declare_function(std::string_view name, Function function);
    /// Adds to the table that has the block's name. The author's rows come before the standard ones.
    void declare_rows(Id block, std::vector<Value> rows, Location where);
    /// Makes `block` a dictionary variable for these genres or parts of speech, or adds them to it.
    void declare_group(Id block, bool by_genre, const std::vector<std::string_view>& names, const Line& line);
    void declare_stimulus(Stimulus stimulus);
    /// The folded names in each block's first `@args`, which its other variants share.
    std::map<Id, std::vector<std::string>> block_arguments;

    /// `meaning_of`, remembered: the same few slots fill most of a dictionary.
    Meaning meaning_in_slot(std::string_view name, Id file);
    /// A group, a genre or a part of speech; `no_id` if it is none.
    Id pool_named(std::string_view name);
    Id pool_for(WordGroup group);
    // These throw Mistake, with a suggestion, if there is none.
    [[nodiscard]] Id need_block(std::string_view name, Location where) const;
    [[nodiscard]] Named need_value(std::string_view name, Location where) const;
    [[nodiscard]] Mistake unknown_name(std::string_view name, Location where) const;

    Node constant(Value value);
    /// `parent`, with these under it.
    Node node(Node parent, const std::vector<Node>& children);
    Expression expression(Node root, Location where);
    /// For a slot or a step.
    Id add_expression(Expression expression);
    Id add_jump(Jump jump);

    /// `/pattern/flags`; `no_id` if the text is not of that form. Throws Mistake for a bad regex.
    Id add_regex(std::string_view text, Location where, Regex::Timing timing = Regex::Timing::now);
    /// Plain text, or a regex.
    Key add_key(std::string_view text, Location where);
    /// `${genre}` as a key. Nothing if the text is no slot. Throws Mistake if it names no pool.
    std::optional<Key> key_for_words(std::string_view text, Location where);
    Id add_entry(Entry entry);

    /// Joins text to the piece before it where it can.
    void add_text(std::string_view text, bool moves_mood = true);
    void add_markup(std::string_view script);
    /// Gives its place, for `close_extent`.
    std::size_t add_piece(Piece piece);
    /// How many pieces have come since that one. No later text will be joined to them.
    PackedId close_extent(std::size_t place);
    /// Makes a variant of the pieces added since the last one.
    Id end_variant(Id block, Id entry, std::uint64_t fingerprint, Location where);
    void abandon_variant();

private:
    piece::Span add_span(std::string_view text);
    /// Whether a declaration there takes the place of one here. Throws `repeated` if neither gives way.
    [[nodiscard]] bool replaces(Location there, Location here, const Problem& repeated, std::string_view name) const;

    Id first_piece_ = 0;
    std::size_t first_joinable_ = 0;
    std::map<WordGroup, Id> direct_pools_;
    NameTable slot_texts_;
    /// In the author's files and in the standard ones.
    std::vector<std::array<std::optional<Meaning>, 2>> slot_meanings_;
};

/// The name to suggest for a misspelt one; may be empty.
std::string nearest_in(const Names& names, std::string_view name, const Reporter& reporter);

}  // namespace kibun
