#include "mind/firings.h"

#include <algorithm>
#include <set>

#include "text/strings.h"

namespace kibun {
namespace {

std::string fingerprint_key(std::uint64_t fingerprint) {
    return to_hex(fingerprint, 16);
}

std::string own_key(const Dictionary& dictionary, Id variant) {
    return fingerprint_key(dictionary.variants[variant].fingerprint);
}

std::string id_key(const Dictionary& dictionary, Id id) {
    return "id:" + std::string(dictionary.ids.folded(id));
}

std::vector<std::string> keys_of_firing(const Dictionary& dictionary, Id variant) {
    std::vector<std::string> keys{own_key(dictionary, variant)};
    const auto unnamed = dictionary.unnamed_fingerprints.find(variant);
    if (unnamed != dictionary.unnamed_fingerprints.end()) keys.push_back(fingerprint_key(unnamed->second));
    const Id id = dictionary.entry_of(variant).id;
    if (dictionary.id_variants[id].size() == 1) keys.push_back(id_key(dictionary, id));
    return keys;
}

}  // namespace

const Firing* last_firing(const Mind& mind, Id variant) {
    const auto firing = mind.state().firings.find(own_key(mind.dictionary, variant));
    return firing == mind.state().firings.end() ? nullptr : &firing->second;
}

void note_firing(Mind& mind, Id variant, Time now) {
    for (const std::string& key : keys_of_firing(mind.dictionary, variant))
        mind.change_entry(&Ledger::firings, key, Firing{mind.state().replies, now});
}

void carry_firings_over(const Dictionary& dictionary, ByName<Firing>& firings) {
    if (firings.empty()) return;
    const auto has_fired = [&](Id variant) { return firings.contains(own_key(dictionary, variant)); };
    const auto inherit = [&](Id variant, const std::string& from) {
        const auto found = firings.find(from);
        if (found == firings.end()) return;
        for (const std::string& key : keys_of_firing(dictionary, variant)) firings.try_emplace(key, found->second);
    };
    // Two variants that differ in nothing but their ids are not each other's past.
    std::set<std::uint64_t> claimed;
    for (const auto& [variant, unnamed] : dictionary.unnamed_fingerprints) {
        if (has_fired(variant)) claimed.insert(unnamed);
    }
    for (const auto& [variant, unnamed] : dictionary.unnamed_fingerprints) {
        if (!claimed.contains(unnamed)) inherit(variant, fingerprint_key(unnamed));
    }
    for (Id id = 0; id < dictionary.ids.size(); ++id) {
        const std::span<const Id> variants = dictionary.id_variants[id];
        const auto limited = std::find_if(variants.begin(), variants.end(),
                                          [&](Id variant) { return dictionary.entry_of(variant).limited(); });
        if (limited == variants.end()) continue;
        if (std::none_of(variants.begin(), variants.end(), has_fired)) inherit(*limited, id_key(dictionary, id));
        inherit(*limited, own_key(dictionary, *limited));
    }
}

}  // namespace kibun
