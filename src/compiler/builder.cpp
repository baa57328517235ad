#include "compiler/builder.h"

#include <algorithm>

#include "base/problems/blocks.h"
#include "base/problems/language.h"
#include "base/problems/regex.h"
#include "dictionary/block_names.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

void add_kinds(Pool& pool, const WordTable& words, Id group) {
    const std::vector<Id> kinds = group == no_id ? std::vector<Id>() : pool_of(words, {pool.by_genre, group}).kinds;
    pool.kinds.insert(pool.kinds.end(), kinds.begin(), kinds.end());
    std::sort(pool.kinds.begin(), pool.kinds.end());
    pool.kinds.erase(std::unique(pool.kinds.begin(), pool.kinds.end()), pool.kinds.end());
}

}  // namespace

Builder::Builder(Dictionary& target, Reporter& reports) : dictionary(target), reporter(reports) {
    dictionary.files = reporter.files;
    for (Stimulus& stimulus : standard_stimuli()) declare_stimulus(std::move(stimulus));
}

void Builder::reserve(const std::vector<Source>& sources) {
    dictionary.text.reserve(total_size(sources));
    const std::size_t headers = estimate_count(sources, '#');
    dictionary.variants.reserve(headers);
    dictionary.entries.reserve(std::min(headers, estimate_count(sources, '@')) + 1);
    dictionary.pieces.reserve(2 * (estimate_count(sources, '\n') + estimate_count(sources, '$')));
}

Id Builder::declare_block(std::string_view name, Location where) {
    const Id block = dictionary.block_names.add(canonical_block_name(name));
    if (block == dictionary.blocks.size()) dictionary.blocks.push_back({where});
    return block;
}

bool Builder::replaces(Location there, Location here, const Problem& repeated, std::string_view name) const {
    if (dictionary.is_standard(there.file) == dictionary.is_standard(here.file))
        throw Mistake(repeated, there, name, place_name(reporter.files, here));
    return dictionary.is_standard(here.file);
}

void Builder::declare_variable(std::string_view name, Variable variable) {
    const std::optional<Named> taken = value_named(dictionary, name);
    if (taken == named(Operation::builtin, Builtin::username)) {
        dictionary.default_username = to_text(variable.initial);
        return;
    }
    if (is_reserved_name(name)) throw Mistake(problem::reserved_variable, variable.where, name);
    const Id id = dictionary.variable_names.add(name);
    if (id == dictionary.variables.size()) {
        dictionary.variables.push_back(std::move(variable));
    } else if (replaces(variable.where, dictionary.variables[id].where, problem::repeated_variable, name)) {
        dictionary.variables[id] = std::move(variable);
    }
}

void Builder::declare_function(std::string_view name, Function function) {
    const Id id = dictionary.function_names.add(name);
    if (id == dictionary.functions.size()) {
        dictionary.functions.push_back(function);
    } else if (replaces(function.where, dictionary.functions[id].where, problem::repeated_function, name)) {
        dictionary.functions[id] = function;
    }
}

void Builder::declare_rows(Id block, std::vector<Value> rows, Location where) {
    const std::string& name = dictionary.block_names[block];
    const Id id = dictionary.variable_names.find(name);
    if (id == no_id || dictionary.variables[id].life != Variable::Life::constant)
        return declare_variable(name, {Value::list(std::move(rows)), {}, where, false, Variable::Life::constant});
    Variable& table = dictionary.variables[id];
    const bool in_front = dictionary.is_standard(where.file) || !dictionary.is_standard(table.where.file);
    const std::span<const Value> earlier = table.initial.items();
    rows.insert(in_front ? rows.begin() : rows.end(), earlier.begin(), earlier.end());
    table.initial = Value::list(std::move(rows));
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

Meaning Builder::meaning_in_slot(std::string_view name, Id file) {
    const Id slot = slot_texts_.add(name);
    if (slot == slot_meanings_.size()) slot_meanings_.emplace_back();
    std::optional<Meaning>& known = slot_meanings_[slot][dictionary.is_standard(file) ? 1 : 0];
    return known ? *known : known.emplace(meaning_of(dictionary, name, file));
}

Id Builder::pool_named(std::string_view name) {
    if (const Id block = dictionary.block_names.find(name); block != no_id && dictionary.blocks[block].pool != no_id)
        return dictionary.blocks[block].pool;
    const std::optional<WordGroup> group = words_named(dictionary, name);
    return group ? pool_for(*group) : no_id;
}

Id Builder::pool_for(WordGroup group) {
    const auto [pool, added] = direct_pools_.try_emplace(group, to_id(dictionary.pools.size()));
    if (added) dictionary.pools.push_back(pool_of(dictionary.words, group));
    return pool->second;
}

Id Builder::need_block(std::string_view name, Location where) const {
    if (const Id block = block_named(dictionary, name); block != no_id) return block;
    throw Mistake(problem::unknown_block, where, name).suggesting(nearest_in(dictionary.block_names, name, reporter));
}

Named Builder::need_value(std::string_view name, Location where) const {
    if (const std::optional<Named> value = value_named(dictionary, name, where.file)) return *value;
    throw unknown_name(name, where);
}

Mistake Builder::unknown_name(std::string_view name, Location where) const {
    if (reporter.full()) return {problem::unknown_name, where, name};
    NearestName nearest(name);
    for (const Names* names : {&dictionary.variable_names, &dictionary.block_names, &dictionary.words.genres,
                               &dictionary.words.parts_of_speech}) {
        nearest.consider(nearest_in(*names, name, reporter));
    }
    nearest.consider("reference0");
    const auto consider = [&](const Bilingual& own) {
        nearest.consider(own.en);
        nearest.consider(own.ja);
    };
    for (const BuiltinTraits& builtin : all_builtins()) consider(builtin.name);
    for (const HeardValueName& heard : all_heard_values()) consider(heard.name);
    for (const Bilingual& gauge : gauge_names) nearest.consider(gauge.en);
    return Mistake(problem::unknown_name, where, name).suggesting(nearest.best());
}

Node Builder::constant(Value value) {
    dictionary.constants.push_back(std::move(value));
    return named(Operation::constant, dictionary.constants.size() - 1).node();
}

Node Builder::node(Node parent, const std::vector<Node>& children) {
    parent.first_child = to_id(dictionary.nodes.size());
    parent.child_count = to_id(children.size());
    dictionary.nodes.insert(dictionary.nodes.end(), children.begin(), children.end());
    return parent;
}

Expression Builder::expression(Node root, Location where) {
    dictionary.nodes.push_back(root);
    return {to_id(dictionary.nodes.size() - 1), where};
}

Id Builder::add_expression(Expression expression) {
    dictionary.expressions.push_back(expression);
    return to_id(dictionary.expressions.size() - 1);
}

Id Builder::add_jump(Jump jump) {
    dictionary.jumps.push_back(std::move(jump));
    return to_id(dictionary.jumps.size() - 1);
}

Id Builder::add_regex(std::string_view text, Location where, Regex::Timing timing) {
    std::string_view pattern = text;
    const bool opens = consume(pattern, '/');
    const std::size_t flags = pattern.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1;
    const std::size_t close = previous_position(pattern, flags);
    if (!opens || close == 0 || narrow(char_at(pattern, close)) != '/') return no_id;
    try {
        dictionary.regexes.push_back(
            {Regex(pattern.substr(0, close), pattern.substr(flags), Regex::Dialect::folded, timing), std::string(text),
             where});
    } catch (const RegexError& error) {
        throw Mistake(problem::problem_of(error), where, text);
    }
    return to_id(dictionary.regexes.size() - 1);
}

Key Builder::add_key(std::string_view text, Location where) {
    const Id regex = add_regex(text, where);
    return {regex == no_id ? dictionary.keys.add(fold(text)) : no_id, regex};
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
    dictionary.entries.push_back(std::move(entry));
    return to_id(dictionary.entries.size() - 1);
}

piece::Span Builder::add_span(std::string_view text) {
    dictionary.text += text;
    return {PackedId(to_id(dictionary.text.size() - text.size())), PackedId(to_id(text.size()))};
}

void Builder::add_text(std::string_view text, bool moves_mood) {
    if (text.empty()) return;
    std::vector<Piece>& pieces = dictionary.pieces;
    auto* const last = pieces.size() > first_joinable_ ? std::get_if<piece::Text>(&pieces.back()) : nullptr;
    const piece::Span span = add_span(text);
    if (last != nullptr && last->moves_mood == moves_mood) {
        last->span.size = last->span.size + span.size;
    } else {
        pieces.emplace_back(piece::Text{span, moves_mood});
    }
}

void Builder::add_markup(std::string_view script) {
    if (!script.empty()) dictionary.pieces.emplace_back(piece::Markup{add_span(script)});
}

std::size_t Builder::add_piece(Piece piece) {
    dictionary.pieces.push_back(piece);
    return dictionary.pieces.size() - 1;
}

PackedId Builder::close_extent(std::size_t place) {
    first_joinable_ = dictionary.pieces.size();
    return PackedId(to_id(first_joinable_ - place - 1));
}

Id Builder::end_variant(Id block, Id entry, std::uint64_t fingerprint, Location where) {
    const Id end = to_id(dictionary.pieces.size());
    Variant& variant = dictionary.variants.emplace_back(
        Variant{first_piece_, end - first_piece_, entry, block, no_id, where, false, fingerprint});
    const std::span<const Piece> pieces = dictionary.pieces_of(variant);
    variant.speaks = !std::all_of(pieces.begin(), pieces.end(),
                                  [](const Piece& piece) { return std::holds_alternative<piece::Step>(piece); });
    first_joinable_ = first_piece_ = end;
    return to_id(dictionary.variants.size() - 1);
}

void Builder::abandon_variant() {
    dictionary.pieces.resize(first_piece_);
    first_joinable_ = first_piece_;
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
