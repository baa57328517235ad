// Wildcards for paths. Patterns and paths are both given as path_key makes them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kibun {

/// With `*`, `?` and, for git, `[a-z]` and `**`. In git's way only `**` passes a slash; in SSP's, all do.
enum class Wildcards { ssp, git };
bool matches_pattern(std::string_view pattern, std::string_view path, Wildcards wildcards);

/// The lines of a file in the format of .gitignore.
class IgnoreRules {
public:
    void add(std::string_view line);
    [[nodiscard]] bool empty() const { return rules_.empty(); }
    /// Whether they name the file, or a folder that it lies in.
    [[nodiscard]] bool name(std::string_view path) const;

private:
    struct Rule {
        std::string pattern;
        bool negated;
        bool folders_only;
    };
    std::vector<Rule> rules_;
};

}  // namespace kibun
