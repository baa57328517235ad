#include "dictionary/lookup.h"

#include <algorithm>

#include "dictionary/block_names.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

struct OwnName {
    Named value;
    bool reserved;
};

/// One of the language's own names.
std::optional<OwnName> own_name(std::string_view folded) {
    const bool ascii = is_ascii(folded);
    const auto is = [&](const Bilingual& name) { return ascii ? folded == name.en : folded == fold(name.ja); };
    for (const BuiltinTraits& each : all_builtins()) {
        if (!is(each.name)) continue;
        return OwnName{named(Operation::builtin, each.builtin),
                       each.has(ascii ? BuiltinTraits::reserved : BuiltinTraits::alias_reserved)};
    }
    for (const HeardValueName& each : all_heard_values()) {
        if (is(each.name)) return OwnName{named(Operation::heard_value, each.value), false};
    }
    if (const std::optional<Gauge> gauge = gauge_named(folded)) return OwnName{named(Operation::gauge, *gauge), false};

    constexpr std::string_view prefix = "reference";
    if (!folded.starts_with(prefix) || folded.find_first_not_of("0123456789", prefix.size()) != std::string_view::npos)
        return std::nullopt;
    const std::optional<int> number = parse_integer(folded.substr(prefix.size()));
    return number ? std::optional(OwnName{named(Operation::reference, *number), true}) : std::nullopt;
}

std::span<const Id> kinds_of(const WordTable& words, WordGroup group) {
    return group.by_genre ? words.kinds_of_genre(group.group) : words.kinds_of_pos(group.group);
}

/// Whether any of its words comes from a file that passes the test.
template <typename Test>
bool has_word_from(const Dictionary& dictionary, WordGroup group, Test test) {
    const WordTable& words = dictionary.words;
    for (const Id kind : kinds_of(words, group)) {
        for (Id word = words.kinds()[kind].begin; word < words.kinds()[kind].end; ++word) {
            if (words[word].file >= dictionary.files.size() || test(dictionary.files[words[word].file])) return true;
        }
    }
    return false;
}

bool is_written(std::string_view file) {
    return !file.starts_with("var/");
}

}  // namespace

std::optional<Named> value_named(const Dictionary& dictionary, std::string_view name, Id asker) {
    const std::string folded = fold(name);
    const Id variable = dictionary.variable_names.find_folded(folded);
    if (variable == no_id || dictionary.is_standard(asker)) {
        if (const std::optional<OwnName> own = own_name(folded)) return own->value;
    }
    return variable == no_id ? std::nullopt : std::optional(Named{Operation::variable, variable});
}

Id block_named(const Dictionary& dictionary, std::string_view name) {
    const Id block = dictionary.block_names.find(name);
    return block != no_id ? block : dictionary.block_names.find(canonical_block_name(name));
}

std::optional<WordGroup> words_named(const Dictionary& dictionary, std::string_view name) {
    const std::string folded = fold(name);
    const WordGroup genre{true, folded.empty() ? no_id : dictionary.words.genres.find_folded(folded)};
    const WordGroup pos{false, folded.empty() ? no_id : dictionary.words.parts_of_speech.find_folded(folded)};
    if (genre.group != no_id && (pos.group == no_id || has_word_from(dictionary, genre, is_written))) return genre;
    return pos.group == no_id ? std::nullopt : std::optional(pos);
}

Meaning meaning_of(const Dictionary& dictionary, std::string_view name, Id asker) {
    const std::optional<Named> value = value_named(dictionary, name, asker);
    if (value && (value->operation == Operation::variable || dictionary.is_standard(asker) || is_reserved_name(name)))
        return *value;
    if (const Id block = dictionary.block_names.find(name); block != no_id) return BlockName{block};
    const std::optional<WordGroup> words = words_named(dictionary, name);
    const Id aliased = block_named(dictionary, name);
    const auto outranks = [&](std::string_view file) {
        return is_written(file) && (!is_standard_file(file) || !value || gives_way(*value));
    };
    if (words && ((!value && aliased == no_id) || has_word_from(dictionary, *words, outranks))) return *words;
    if (aliased != no_id) return BlockName{aliased};
    return value ? Meaning(*value) : Meaning();
}

bool has_own_block(const Dictionary& dictionary, std::string_view name) {
    const Id block = block_named(dictionary, name);
    const std::span<const Id> variants = dictionary.block_variants[block];
    return std::any_of(variants.begin(), variants.end(),
                       [&](Id variant) { return !dictionary.is_standard(dictionary.variants[variant].where.file); });
}

Pool pool_of(const WordTable& words, WordGroup group) {
    const std::span<const Id> kinds = kinds_of(words, group);
    Pool pool{(group.by_genre ? words.genres : words.parts_of_speech)[group.group],
              {kinds.begin(), kinds.end()},
              group.by_genre};
    std::sort(pool.kinds.begin(), pool.kinds.end());
    return pool;
}

bool is_reserved_name(std::string_view name) {
    const std::optional<OwnName> own = own_name(fold(name));
    return own && own->reserved;
}

bool gives_way(Named value) {
    return value.operation == Operation::heard_value ||
           (value.operation == Operation::builtin &&
            traits_of(static_cast<Builtin>(value.operand)).has(BuiltinTraits::yields));
}

bool is_assignable(const Dictionary& dictionary, Named value) {
    if (value.operation == Operation::variable)
        return dictionary.variables[value.operand].life != Variable::Life::constant;
    return value.operation == Operation::builtin &&
           traits_of(static_cast<Builtin>(value.operand)).has(BuiltinTraits::assignable);
}

std::string name_of(const Dictionary& dictionary, Named value) {
    if (value.operation == Operation::variable) return dictionary.variable_names[value.operand];
    if (value.operation == Operation::gauge) return std::string(gauge_names[value.operand].en);
    if (value.operation == Operation::heard_value) return std::string(all_heard_values()[value.operand].name.en);
    return value.operation == Operation::builtin ? std::string(all_builtins()[value.operand].name.en) : std::string();
}

}  // namespace kibun
