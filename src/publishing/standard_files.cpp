// 1.0's `kibun new` wrote dict/standard, but its manual had authors copy dict/ja or dict/en, and some copied what is in
// them. So a folder counts as a home of the standard files by its name, or by holding one of them untouched. A file
// that has a standard name in such a home, and other text, was edited.
#include "publishing/standard_files.h"

#include <algorithm>
#include <set>

namespace kibun {
namespace {

constexpr Bilingual language_folders{"ja/", "en/"};

/// Every fingerprint that each standard file has had, by its path from dict/standard/.
using KnownFiles = std::map<std::string, std::set<std::string>>;

KnownFiles known_files(const Release& release, const std::optional<ReleaseRecord>& record, Language language) {
    KnownFiles known;
    const std::string others = second_place(standard_folder, other_language(language));
    const auto learn = [&](const ReleaseRecord& from, const std::string& folder) {
        for (const auto& [path, fingerprint] : from.fingerprints) {
            if (path.starts_with(folder) && !path.starts_with(others))
                known[path.substr(folder.size())].insert(fingerprint);
        }
    };
    const std::string first(standard_folder);
    learn(record_of_1_0(language), first);
    learn(ReleaseRecord::of(release.in(language), language), first);
    if (record) learn(*record, record->language == language ? first : second_place(first, language));
    return known;
}

std::set<std::string> homes_of(const KnownFiles& known, const std::map<std::string, std::string>& fingerprints,
                               Language language) {
    const std::string named = "dict/" + std::string(language_folders.in(language));
    std::set<std::string> homes;
    for (const auto& [path, fingerprint] : fingerprints) {
        for (const auto& [name, ever] : known) {
            if (!path.ends_with('/' + name)) continue;
            const std::string home = path.substr(0, path.size() - name.size());
            if (ever.contains(fingerprint) || home == named) homes.insert(home);
        }
    }
    return homes;
}

}  // namespace

Language other_language(Language language) {
    return language == Language::ja ? Language::en : Language::ja;
}

std::string second_place(std::string_view place, Language language) {
    return std::string(place).insert(standard_folder.size(), language_folders.in(language));
}

StandardFiles find_standard_files(const FileSet& files, const Release& release,
                                  const std::optional<ReleaseRecord>& record, Language preferred) {
    std::map<std::string, std::string> fingerprints;
    for (const auto& [path, bytes] : files) {
        if (path.starts_with("dict/") && !path.starts_with(edited_folder)) fingerprints[path] = fingerprint_of(bytes);
    }
    std::map<Language, KnownFiles> known;
    std::map<Language, std::set<std::string>> homes;
    for (const Language language : {Language::ja, Language::en}) {
        known[language] = known_files(release, record, language);
        homes[language] = homes_of(known[language], fingerprints, language);
    }

    Language first = record ? record->language : preferred;
    if (!record && homes[first].empty() && !homes[other_language(first)].empty()) first = other_language(first);
    const Language second = other_language(first);
    if (!homes[second].contains(std::string(standard_folder))) homes[first].emplace(standard_folder);

    StandardFiles found;
    for (const Language language : {first, second}) {
        for (const std::string& home : homes[language]) {
            for (const auto& [name, ever] : known[language]) {
                const auto file = fingerprints.find(home + name);
                if (file == fingerprints.end()) continue;
                const std::string place = std::string(standard_folder) + name;
                found.files.push_back({file->first, language == first ? place : second_place(place, second),
                                       file->second, !ever.contains(file->second)});
                found.bilingual = found.bilingual || language == second;
                fingerprints.erase(file);
            }
        }
    }
    if (!found.files.empty()) found.language = first;
    return found;
}

}  // namespace kibun
