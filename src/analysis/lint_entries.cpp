#include <algorithm>

#include "analysis/lints.h"
#include "base/problems/habits.h"
#include "base/problems/lints.h"
#include "base/problems/outside.h"
#include "dictionary/functions.h"
#include "text/characters.h"
#include "voice/endpoint.h"

namespace kibun {
namespace {

bool is_short_latin(std::string_view folded) {
    constexpr std::size_t longest = 3;
    return folded.size() <= longest && std::all_of(folded.begin(), folded.end(), [](char c) {
               return is_ascii_letter(static_cast<unsigned char>(c));
           });
}

/// Japanese has no spaces between its words.
bool is_several_keys(std::string_view folded) {
    const std::size_t space = folded.find(' ');
    return (folded.size() > 2 && folded.find('|') != std::string_view::npos && !folded.ends_with('|')) ||
           (folded.starts_with("「") && folded.ends_with("」")) ||
           (space != std::string_view::npos && is_japanese(char_before(folded, space)) &&
            is_japanese(char_at(folded, space + 1)));
}

void lint_keys(const Linting& linting, const Entry& entry, Location where) {
    std::vector<Key> all = entry.keys;
    for (const SecondaryKeys& secondary : entry.secondary) {
        all.insert(all.end(), secondary.keys.begin(), secondary.keys.end());
        const auto ruled_out = [&](const Key& key) {
            return std::find(secondary.keys.begin(), secondary.keys.end(), key) != secondary.keys.end();
        };
        if (entry.keyed() && secondary.mode == SecondaryKeys::Mode::not_any &&
            std::all_of(entry.keys.begin(), entry.keys.end(), ruled_out))
            linting.reporter.report(problem::keys_ruled_out, where);
    }
    for (const Key& key : entry.whole_word || entry.whole_message ? std::vector<Key>() : all) {
        const std::string_view text = key.text == no_id ? "" : linting.dictionary.keys.keys()[key.text];
        if (!text.empty() && is_short_latin(text)) linting.reporter.report(problem::short_latin_key, where, text);
        if (is_several_keys(text)) linting.reporter.report(problem::joined_keys, where, text);
    }
}

void lint_comparisons(const Linting& linting, const Expression& condition) {
    const Dictionary& dictionary = linting.dictionary;
    dictionary.for_each_node(dictionary.root_of(condition), [&](const Node& node) {
        if (node.operation != Operation::compare ||
            (node.as<Comparison>() != Comparison::equal && node.as<Comparison>() != Comparison::not_equal))
            return;
        const std::span<const Node> sides = dictionary.children_of(node);
        if (sides[0].operation != Operation::variable || sides[1].operation != Operation::constant) return;
        const Variable& variable = dictionary.variables[sides[0].operand];
        const Value& constant = dictionary.constants[sides[1].operand];
        if (!variable.loose && variable.initial.is(Value::Kind::number) && !to_number(constant))
            linting.reporter.report(problem::number_against_text, condition.where,
                                    dictionary.variable_names[sides[0].operand], to_text(constant));
    });
}

void lint_lore(const Linting& linting, const Entry& entry, Location where) {
    constexpr int buried_depth = 8;
    if ((entry.section == Section::chat_history || (!entry.section && entry.depth)) && !entry.gated() && !entry.always)
        linting.reporter.report(problem::lore_without_keys, where);
    if (entry.depth.value_or(0) >= buried_depth)
        linting.reporter.report(problem::buried_lore, where, std::to_string(entry.depth.value_or(0)));
}

/// All lore and all behaviours run, and a reply's frame is chosen by whether it uses `${reply}`.
bool chooses_by_priority(const Dictionary& dictionary, Id block) {
    return block != dictionary.lore && block != dictionary.when &&
           block != dictionary.block_names.find(block_name::against) &&
           block != dictionary.block_names.find(block_name::follow);
}

void lint_priorities(const Linting& linting, Id block) {
    const Dictionary& dictionary = linting.dictionary;
    Id winner = no_id;
    for (const Id variant : dictionary.block_variants[block]) {
        const Entry& entry = dictionary.entry_of(variant);
        if (!entry.gated() && entry.stage == Stage::plain &&
            (winner == no_id || entry.priority > dictionary.entry_of(winner).priority))
            winner = variant;
    }
    for (const Id variant : winner == no_id ? std::span<const Id>() : dictionary.block_variants[block]) {
        const Entry& entry = dictionary.entry_of(variant);
        // Replies with keys are tried before the others, and a variant without speech alone can run on NOTIFY.
        const bool apart = (block == dictionary.reply && entry.keyed()) || entry.stage != Stage::plain ||
                           !dictionary.variants[variant].speaks ||
                           dictionary.is_standard(dictionary.variants[variant].where.file);
        if (apart || entry.priority >= dictionary.entry_of(winner).priority) continue;
        linting.reporter.report(problem::outranked, dictionary.variants[variant].where,
                                place_name(dictionary.files, dictionary.variants[winner].where));
    }
}

}  // namespace

void lint_entries(const Linting& linting) {
    for (const Entry& entry : linting.dictionary.entries) {
        for (const Expression& condition : entry.conditions) lint_comparisons(linting, condition);
    }
    const Dictionary& dictionary = linting.dictionary;
    const VoiceParameters& voice = linting.parameters.voice;
    if (const std::string_view fault = voice.service == VoiceService::off ? "" : voice_fault(voice, {}); !fault.empty())
        linting.reporter.report(problem::voice_misconfigured, {}, fault);
    std::set<Id> enabled;
    bool affect_told = linting.parameters.affect || linting.open_to_callers;
    const auto need_affect = [&](Location where, std::string_view what) {
        if (!std::exchange(affect_told, true)) linting.reporter.report(problem::needs_affect, where, what);
    };
    linting.for_each_node([&](const Node& node, Location where) {
        if (node.operation != Operation::action) return;
        if (node.as<Action>() == Action::enable) enabled.insert(node.operand);
        if (node.as<Action>() == Action::feel && !dictionary.is_standard(where.file)) need_affect(where, "feel()");
    });

    std::vector<bool> seen(dictionary.entries.size());
    for (const Id id : dictionary.block_variants.all()) {
        const Variant& variant = dictionary.variants[id];
        const Entry& entry = dictionary.entries[variant.entry];
        if (seen[variant.entry]) continue;
        seen[variant.entry] = true;
        // A lorebook's author switches entries off to shelve them.
        const FileKind kind = kind_of_file(dictionary.files[variant.where.file]);
        const bool imported = kind == FileKind::lorebook || kind == FileKind::card;
        if (entry.off && !enabled.contains(entry.id) && !imported && !dictionary.has_errors())
            linting.reporter.report(problem::never_enabled, variant.where,
                                    entry.id == no_id ? "id" : dictionary.ids[entry.id]);
        if (entry.chance == 0) linting.reporter.report(problem::zero_chance, variant.where);
        if (entry.appeal) need_affect(variant.where, "@preference, @effort, @risky, @disgusting");
        lint_keys(linting, entry, variant.where);
        if (variant.block == dictionary.lore) lint_lore(linting, entry, variant.where);
    }
    for (Id block = 0; block < dictionary.blocks.size(); ++block) {
        if (chooses_by_priority(dictionary, block)) lint_priorities(linting, block);
    }
}

}  // namespace kibun
