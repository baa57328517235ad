// What a name means. The compiler, the SAORI's verbs and the lints all ask here.
//
// In a slot, the first of these wins:
//
//   1. the author's variable;           5. a part of speech;
//   2. a reserved built-in;             6. any other built-in;
//   3. a block;                         7. a genre that only taught words have.
//   4. a genre;
//
// So neither a new built-in nor a lesson changes what a dictionary means. A genre that only the standard tables have
// comes after the built-ins that were there before it. In a standard file, every built-in comes first.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "dictionary/builtins.h"
#include "dictionary/dictionary.h"

namespace kibun {

struct BlockName {
    Id block;
};

/// A genre or a part of speech.
struct WordGroup {
    bool by_genre;
    Id group;

    auto operator<=>(const WordGroup&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads it.
};

/// Nothing, a value, a block (which may stand for a pool) or words.
using Meaning = std::variant<std::monostate, Named, BlockName, WordGroup>;

/// `asker` is the file in which the name stands.
Meaning meaning_of(const Dictionary& dictionary, std::string_view name, Id asker = no_id);

// The same where only one kind of thing will do.
std::optional<Named> value_named(const Dictionary& dictionary, std::string_view name, Id asker = no_id);
Id block_named(const Dictionary& dictionary, std::string_view name);
std::optional<WordGroup> words_named(const Dictionary& dictionary, std::string_view name);

/// Whether the author, and not only a standard file, has written a block of that name.
bool has_own_block(const Dictionary& dictionary, std::string_view name);

Pool pool_of(const WordTable& words, WordGroup group);

/// Whether no variable can have this name.
bool is_reserved_name(std::string_view name);
/// Whether it is a built-in that gives way to any `as` name.
bool gives_way(Named value);
bool is_assignable(const Dictionary& dictionary, Named value);
/// Of a variable, a gauge or a built-in. Empty for anything else.
std::string name_of(const Dictionary& dictionary, Named value);

}  // namespace kibun
