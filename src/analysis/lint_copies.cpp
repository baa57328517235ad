// Whatever makes a copy, in whichever language, puts something into the original's path: `a - コピー.txt`, `a (2).txt`,
// `Copy of a.txt`, `talk_old/a.txt`. So does an author who names one file `talk.txt` and the next `talk_rain.txt`. It
// is a copy if what was put in says so, or if most of the file's text is also in the other.
#include "analysis/lint_copies.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/problems/files.h"
#include "text/charset.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

bool has_insertion(std::string_view original, std::string_view copy) {
    if (copy.size() <= original.size()) return false;
    const auto same = std::mismatch(original.begin(), original.end(), copy.begin()).first - original.begin();
    return copy.ends_with(original.substr(static_cast<std::size_t>(same)));
}

bool name_says_copy(std::string_view original, std::string_view copy) {
    const auto has = [](std::string_view name, std::string_view word) {
        const std::size_t at = name.find(word);
        return at != std::string_view::npos && is_whole_word(name, at, at + word.size());
    };
    constexpr std::array<std::string_view, 9> words{"こぴー",     "競合",   "ばっくあっぷ", "copy", "conflict",
                                                    "conflicted", "backup", "bak",          "(1)"};
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view word) { return has(copy, word) && !has(original, word); });
}

/// Without a table's header and the lines of syntax, which all files share.
std::set<std::string_view> lines_of_substance(std::string_view bytes) {
    std::set<std::string_view> lines;
    take_line(bytes);
    while (!bytes.empty()) {
        const std::string_view line = take_line(bytes);
        const auto opens = [&](std::string_view sign) { return line.starts_with(sign); };
        if (!opens("#") && !opens("＃") && !opens("@") && !opens("＠") && !opens("//")) lines.insert(line);
    }
    return lines;
}

bool repeats_most_of(const GhostFile& original, const GhostFile& copy) {
    const FileKind kind = kind_of_file(copy.name);
    // Small lorebooks are mostly the same fields.
    if (kind == FileKind::lorebook || kind == FileKind::card)
        return !copy.bytes.empty() && copy.bytes == original.bytes;
    const std::set<std::string_view> known = lines_of_substance(original.bytes);
    std::size_t repeated = 0;
    std::size_t all = 0;
    for (const std::string_view line : lines_of_substance(copy.bytes)) {
        all += line.size();
        if (known.contains(line)) repeated += line.size();
    }
    return repeated > all / 2;
}

}  // namespace

void lint_copies(const std::vector<GhostFile>& files, Reporter& reporter) {
    std::vector<std::pair<std::string, const GhostFile*>> loaded;
    for (const GhostFile& file : files) {
        if (kind_of_file(file.name) != FileKind::other) loaded.emplace_back(fold(replace_invalid(file.name)), &file);
    }
    for (const auto& [copy_name, copy] : loaded) {
        for (const auto& [original_name, original] : loaded) {
            // An author's copy of a standard file is how its rows are replaced.
            if (is_standard_file(copy_name) != is_standard_file(original_name)) continue;
            if (!has_insertion(original_name, copy_name)) continue;
            if (!name_says_copy(original_name, copy_name) && !repeats_most_of(*original, *copy)) continue;
            reporter.report(problem::copied_file, {reporter.add_file(copy->name)}, replace_invalid(original->name));
            break;
        }
    }
}

}  // namespace kibun
