#include "publishing/path_pattern.h"

#include <algorithm>

#include "text/strings.h"
#include "tooling/paths.h"

namespace kibun {
namespace {

/// `members` is what stands between the brackets.
bool is_in_class(std::u32string_view members, char32_t c) {
    const bool negated = members.starts_with(U'!') || members.starts_with(U'^');
    for (std::size_t at = negated ? 1 : 0; at < members.size(); ++at) {
        const char32_t first = members[at];
        if (at + 2 < members.size() && members[at + 1] == U'-') at += 2;
        if (first <= c && c <= members[at]) return !negated;
    }
    return negated;
}

/// `a/`, `a/b/` and `a/b/c` for `a/b/c`.
std::vector<std::string_view> path_and_folders(std::string_view path) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = path.find('/', end)) != std::string_view::npos;)
        parts.push_back(path.substr(0, ++end));
    parts.push_back(path);
    return parts;
}

}  // namespace

// It keeps the set of places in the path that the pattern so far can reach, so no pattern takes more than their
// product.
bool matches_pattern(std::string_view pattern, std::string_view path, Wildcards wildcards) {
    const std::u32string symbols = to_code_points(pattern);
    const std::u32string text = to_code_points(path);
    const bool git = wildcards == Wildcards::git;
    std::vector<bool> reached(text.size() + 1);
    reached[0] = true;
    for (std::u32string_view rest = symbols; !rest.empty();) {
        const bool folders = git && rest.starts_with(U"**/");
        const bool deep = rest.starts_with(U"**");
        const std::size_t close = git && rest[0] == U'[' ? rest.find(U']', 2) : std::u32string_view::npos;
        const bool is_class = close != std::u32string_view::npos;
        std::vector<bool> next(reached.size());
        next[0] = rest[0] == U'*' && reached[0];
        bool begun = false;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool wild = !git || deep || text[at] != U'/';
            begun = begun || reached[at];
            if (rest[0] == U'*') {
                next[at + 1] = reached[at + 1] || (folders ? begun && text[at] == U'/' : next[at] && wild);
            } else if (is_class) {
                next[at + 1] = reached[at] && wild && is_in_class(rest.substr(1, close - 1), text[at]);
            } else {
                next[at + 1] = reached[at] && (rest[0] == U'?' ? wild : rest[0] == text[at]);
            }
        }
        reached = std::move(next);
        rest.remove_prefix(folders ? 3 : deep ? 2 : is_class ? close + 1 : 1);
    }
    return reached.back();
}

void IgnoreRules::add(std::string_view line) {
    if (line.starts_with('#')) return;
    const bool negated = consume(line, '!');
    if (line.starts_with("\\#") || line.starts_with("\\!")) line.remove_prefix(1);
    std::string pattern = typed_path_key(line);
    const bool folders_only = pattern.ends_with('/');
    if (folders_only) pattern.pop_back();
    if (pattern.find('/') == std::string::npos) pattern.insert(0, "**/");
    if (pattern.starts_with('/')) pattern.erase(0, 1);
    rules_.push_back({std::move(pattern), negated, folders_only});
}

bool IgnoreRules::name(std::string_view path) const {
    for (std::string_view part : path_and_folders(path)) {
        const bool folder = part.ends_with('/');
        if (folder) part.remove_suffix(1);
        const auto last = std::find_if(rules_.rbegin(), rules_.rend(), [&](const Rule& rule) {
            return (folder || !rule.folders_only) && matches_pattern(rule.pattern, part, Wildcards::git);
        });
        if (last != rules_.rend() && !last->negated) return true;
    }
    return false;
}

}  // namespace kibun
