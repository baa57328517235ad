#include "rehearsal/diff.h"

#include <algorithm>

#include "text/strings.h"

namespace kibun {
namespace {

bool fits_wildcards(std::string_view pattern, std::string_view text) {
    Found star = find_symbol(pattern, '*');
    if (!star) return pattern == text;
    if (!text.starts_with(pattern.substr(0, star.begin))) return false;
    for (std::size_t at = 0; star; star = find_symbol(pattern, '*')) {
        if ((at = text.find(pattern.substr(0, star.begin))) == std::string_view::npos) return false;
        text.remove_prefix(at + star.begin);
        pattern.remove_prefix(star.end);
    }
    return text.ends_with(pattern);
}

}  // namespace

std::vector<std::string> diff_lines(const std::vector<std::string>& expected, const std::vector<std::string>& actual) {
    // The length of the longest common subsequence of each pair of tails.
    std::vector<std::vector<std::size_t>> common(expected.size() + 1, std::vector<std::size_t>(actual.size() + 1));
    for (std::size_t e = expected.size(); e-- > 0;) {
        for (std::size_t a = actual.size(); a-- > 0;) {
            common[e][a] = fits_wildcards(expected[e], actual[a]) ? common[e + 1][a + 1] + 1
                                                                  : std::max(common[e + 1][a], common[e][a + 1]);
        }
    }
    if (common[0][0] == std::max(expected.size(), actual.size())) return {};

    std::vector<std::string> lines;
    for (std::size_t e = 0, a = 0; e < expected.size() || a < actual.size();) {
        if (e < expected.size() && a < actual.size() && fits_wildcards(expected[e], actual[a])) {
            lines.push_back("  " + actual[a++]);
            ++e;
        } else if (e < expected.size() && (a == actual.size() || common[e + 1][a] >= common[e][a + 1])) {
            lines.push_back("- " + expected[e++]);
        } else {
            lines.push_back("+ " + actual[a++]);
        }
    }
    return lines;
}

}  // namespace kibun
