#include "compiler/builder.h"

#include <algorithm>
#include <stdexcept>

#include "base/problems/blocks.h"
#include "base/problems/expressions.h"
#include "compiler/indexes.h"
#include "dictionary/block_names.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

void add_kinds(Pool& pool, const WordTable& words, Id group) {
    const std::span<const Id> kinds = pool.by_genre ? words.kinds_of_genre(group) : words.kinds_of_pos(group);
    pool.kinds.insert(pool.kinds.end(), kinds.begin(), kinds.end());
    std::sort(pool.kinds.begin(), pool.kinds.end());
    pool.kinds.erase(std::unique(pool.kinds.begin(), pool.kinds.end()), pool.kinds.end());
}

}  // namespace

Builder::Builder(Dictionary& target, Reporter& reports) : dictionary(target), reporter(reports) {
    for (Stimulus& stimulus : standard_stimuli()) declare_stimulus(std::move(stimulus));
}

void Builder::reserve(const std::vector<Source>& sources) {
    std::size_t bytes = 0;
    for (const Source& source : sources) bytes += source.text.size();
    dictionary.text.reserve(bytes);
    dictionary.variants.reserve(estimate_count(sources, '#'));
    dictionary.pieces.reserve(2 * (estimate_count(sources, '\n') + estimate_count(sources, '$')));
}

Id Builder::declare_block(std::string_view name, Location where) {
    const Id block = dictionary.block_names.add(canonical_block_name(name));
    if (block == dictionary.blocks.size()) dictionary.blocks.push_back({where});
    return block;
}

void Builder::declare_variable(std::string_view name, Variable variable) {
    const std::string folded = fold(name);
    const std::optional<BuiltinName> builtin = builtin_named(folded);
    if (builtin && builtin->builtin == Builtin::username) {
        dictionary.default_username = to_text(variable.initial);
        return;
    }
    if ((builtin && builtin->reserved) || reference_named(folded))
        throw Mistake(problem::reserved_variable, variable.where, name);
    const Id id = dictionary.variable_names.add(name);
    if (id < dictionary.variables.size()) {
        throw Mistake(problem::repeated_variable, variable.where, name,
                      place_name(reporter.files, dictionary.variables[id].where));
    }
    dictionary.variables.push_back(std::move(variable));
}

void Builder::declare_group(Id block, bool by_genre, const std::vector<std::string_view>& names, const Line& line) {
    Id& id = dictionary.blocks[block].pool;
    if (id == no_id) {
        id = to_id(dictionary.pools.size());
        dictionary.pools.push_back({dictionary.block_names[block], {}, by_genre});
    }
    Pool& pool = dictionary.pools[id];
    if (pool.by_genre != by_genre) {
        throw Mistake(problem::bad_attribute, line.where(), by_genre ? "genres" : "pos", "@genres A, B / @pos A, B");
    }
    const Names& known = by_genre ? dictionary.words.genres : dictionary.words.parts_of_speech;
    for (const std::string_view name : names) {
        const Id group = known.find(name);
        add_kinds(pool, dictionary.words, group);
        if (group == no_id)
            reporter.report(
                Mistake(problem::unknown_genre, line.at(name), name).suggesting(nearest_in(known, name, reporter)));
    }
}

void Builder::declare_stimulus(Stimulus stimulus) {
    const Id id = dictionary.stimulus_names.add(stimulus.name);
    dictionary.stimuli.resize(dictionary.stimulus_names.size());
    dictionary.stimuli[id] = std::move(stimulus);
}

Id Builder::block_named(std::string_view name, Location where) const {
    const Id block = dictionary.block_names.find(canonical_block_name(name));
    if (block != no_id) return block;
    throw Mistake(problem::unknown_block, where, name).suggesting(nearest_in(dictionary.block_names, name, reporter));
}

Id Builder::pool_named(std::string_view name) {
    const std::string folded = fold(name);
    if (folded.empty()) return no_id;
    if (const Id block = dictionary.block_names.find_folded(folded);
        block != no_id && dictionary.blocks[block].pool != no_id) {
        return dictionary.blocks[block].pool;
    }
    const Id genre = dictionary.words.genres.find_folded(folded);
    const Id group = genre != no_id ? genre : dictionary.words.parts_of_speech.find_folded(folded);
    if (group == no_id) return no_id;
    const auto [pool, added] = direct_pools_.try_emplace({genre != no_id, group}, to_id(dictionary.pools.size()));
    if (added)
        add_kinds(dictionary.pools.emplace_back(Pool{std::string(name), {}, genre != no_id}), dictionary.words, group);
    return pool->second;
}

std::optional<Op> Builder::declared_value(std::string_view folded, bool reserved_only) const {
    if (const Id variable = dictionary.variable_names.find_folded(folded); variable != no_id)
        return Op{Code::variable, variable};
    if (const std::optional<BuiltinName> name = builtin_named(folded); name && (name->reserved || !reserved_only)) {
        return Op{Code::builtin, static_cast<Id>(name->builtin)};
    }
    if (const std::optional<Id> number = reference_named(folded)) return Op{Code::reference, *number};
    if (const std::optional<Gauge> gauge = reserved_only ? std::nullopt : gauge_named(folded))
        return Op{Code::gauge, static_cast<Id>(*gauge)};
    return std::nullopt;
}

Op Builder::variable_named(std::string_view name, Location where) const {
    if (const std::optional<Op> op = declared_value(fold(name), false)) return *op;
    throw unknown_name(name, where);
}

Op Builder::value_named(std::string_view name, Location where) {
    Id alias = dictionary.aliases.find(name);
    if (std::find(local_aliases_.begin(), local_aliases_.end(), alias) != local_aliases_.end())
        return {Code::alias, alias};
    if (const std::optional<Op> op = declared_value(fold(name), false)) return *op;
    if (knows_name(name)) throw Mistake(problem::slot_in_expression, where, name);
    alias = dictionary.aliases.add(name);
    alias_uses_.push_back({alias, to_id(dictionary.variants.size()), no_id, where});
    return {Code::alias, alias};
}

std::optional<Piece> Builder::slot_named(std::string_view name) {
    if (!local_aliases_.empty() &&
        std::find(local_aliases_.begin(), local_aliases_.end(), dictionary.aliases.find(name)) != local_aliases_.end())
        return std::nullopt;
    const Id slot = slot_texts_.add(name);
    if (slot == slots_.size()) slots_.push_back(declared_slot(name));
    return slots_[slot];
}

std::optional<Piece> Builder::declared_slot(std::string_view name) {
    const std::string folded = fold(name);
    if (declared_value(folded, true)) return std::nullopt;
    Id block = dictionary.block_names.find_folded(folded);
    if (block == no_id || dictionary.blocks[block].pool != no_id) {
        if (const Id pool = pool_named(name); pool != no_id) return Piece{Piece::Kind::pool, false, pool};
        block = dictionary.block_names.find(canonical_block_name(name));
    }
    return block == no_id ? std::nullopt : std::optional(Piece{Piece::Kind::block, false, block});
}

bool Builder::knows_name(std::string_view name) const {
    const std::string folded = fold(name);
    return !folded.empty() && (declared_value(folded, false) || dictionary.block_names.find_folded(folded) != no_id ||
                               dictionary.words.genres.find_folded(folded) != no_id ||
                               dictionary.words.parts_of_speech.find_folded(folded) != no_id);
}

Mistake Builder::unknown_name(std::string_view name, Location where) const {
    NearestName nearest(name);
    for (const Names* names : {&dictionary.variable_names, &dictionary.block_names, &dictionary.words.genres,
                               &dictionary.words.parts_of_speech}) {
        nearest.consider(nearest_in(*names, name, reporter));
    }
    for (const std::string_view builtin : builtin_names()) nearest.consider(builtin);
    for (const Bilingual& gauge : gauge_names) nearest.consider(gauge.en);
    return Mistake(problem::unknown_name, where, name).suggesting(nearest.best());
}

Id Builder::define_alias(std::string_view name) {
    const Id alias = dictionary.aliases.add(name);
    alias_defined_.resize(dictionary.aliases.size());
    alias_defined_[alias] = true;
    if (std::find(local_aliases_.begin(), local_aliases_.end(), alias) == local_aliases_.end())
        local_aliases_.push_back(alias);
    return alias;
}

Id Builder::add_constant(Value value) {
    dictionary.constants.push_back(std::move(value));
    return to_id(dictionary.constants.size() - 1);
}

Id Builder::add_expression(Expression expression) {
    dictionary.expressions.push_back(std::move(expression));
    return to_id(dictionary.expressions.size() - 1);
}

Key Builder::add_key(std::string_view text, Location where) {
    std::string_view pattern = text;
    const bool opens = consume(pattern, '/');
    const std::size_t flags = pattern.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1;
    const std::size_t close = previous_position(pattern, flags);
    if (!opens || close == 0 || narrow(char_at(pattern, close)) != '/') return {dictionary.keys.add(fold(text)), no_id};
    try {
        dictionary.regexes.push_back(
            {Regex(pattern.substr(0, close), pattern.substr(flags)), std::string(text), where});
    } catch (const std::runtime_error& error) {
        throw Mistake(problem::bad_regex, where, text, error.what());
    }
    return {no_id, to_id(dictionary.regexes.size() - 1)};
}

std::optional<Key> Builder::key_for_words(std::string_view text, Location where) {
    if (!consume(text, '$') || !consume(text, '{')) return std::nullopt;
    const Found close = find_symbol(text, '}');
    if (close.end != text.size()) throw Mistake(problem::bad_attribute, where, "keys", "@keys ${genre}, word");
    const std::string_view name = trim(text.substr(0, close.begin));
    if (const Id pool = pool_named(name); pool != no_id) return Key{no_id, no_id, pool};
    throw Mistake(problem::unknown_name, where, name).suggesting(nearest_in(dictionary.words.genres, name, reporter));
}

Id Builder::add_entry(Entry entry) {
    const Id id = to_id(dictionary.entries.size());
    dictionary.entries.push_back(std::move(entry));
    // The names used since the last variant stand in these attributes, which several variants may share.
    for (auto use = alias_uses_.rbegin(); use != alias_uses_.rend() && use->variant == dictionary.variants.size();
         ++use) {
        use->entry = id;
        use->variant = no_id;
    }
    return id;
}

void Builder::add_text(Piece::Kind kind, std::string_view text, bool in_tag) {
    if (text.empty()) return;
    std::vector<Piece>& pieces = dictionary.pieces;
    if (kind != Piece::Kind::markup && pieces.size() > first_piece_ && pieces.back().kind == kind) {
        pieces.back().b += to_id(text.size());
    } else {
        pieces.push_back({kind, in_tag, to_id(dictionary.text.size()), to_id(text.size())});
    }
    dictionary.text += text;
}

Id Builder::end_variant(Id block, Id entry, std::uint64_t fingerprint, Location where) {
    const Id end = to_id(dictionary.pieces.size());
    dictionary.variants.push_back({first_piece_, end - first_piece_, entry, block, no_id, where, fingerprint});
    first_piece_ = end;
    local_aliases_.clear();
    return to_id(dictionary.variants.size() - 1);
}

void Builder::abandon_variant() {
    dictionary.pieces.resize(first_piece_, Piece{});
    local_aliases_.clear();
    // Its unknown names are still worth reporting.
    for (auto use = alias_uses_.rbegin(); use != alias_uses_.rend() && use->variant == dictionary.variants.size();
         ++use) {
        use->variant = no_id;
    }
}

void Builder::finish() {
    alias_defined_.resize(dictionary.aliases.size());
    std::vector<bool> dropped(dictionary.variants.size());
    std::vector<bool> broken_entries(dictionary.entries.size());
    for (const AliasUse& use : alias_uses_) {
        if (alias_defined_[use.alias]) continue;
        if (!reporter.full()) reporter.report(unknown_name(dictionary.aliases[use.alias], use.where));
        if (use.variant < dropped.size()) dropped[use.variant] = true;
        if (use.entry != no_id) broken_entries[use.entry] = true;
    }
    for (Id variant = 0; variant < dropped.size(); ++variant) {
        if (broken_entries[dictionary.variants[variant].entry]) dropped[variant] = true;
    }
    build_indexes(dictionary, dropped);
}

std::string nearest_in(const Names& names, std::string_view name, const Reporter& reporter) {
    // A dictionary full of mistakes must still load quickly.
    constexpr std::size_t comparisons = 200'000;
    if (names.size() * std::uint64_t{reporter.diagnostics.size()} > comparisons || reporter.full()) return {};
    NearestName nearest(name);
    for (const std::string& known : names.all()) nearest.consider(known);
    return nearest.best();
}

}  // namespace kibun
