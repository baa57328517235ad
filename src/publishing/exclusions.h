// Which files of a ghost's folder go into its .nar, and which into its network update.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "publishing/file_set.h"
#include "publishing/list_lines.h"
#include "publishing/path_pattern.h"

namespace kibun {

struct Shipping {
    bool nar = true;
    bool update = true;
};

/// What the author leaves out: by developer_options.txt, delete.txt, and SSP's .narignore and its kin.
class Exclusions {
public:
    /// `top` holds the files that lie in the ghost's top folder itself.
    Exclusions(const FileSet& top, std::vector<Diagnostic>& diagnostics);

    /// Reports a file that would ship but for delete.txt.
    Shipping of(const std::string& path);
    [[nodiscard]] bool is_deleted(std::string_view path) const;

private:
    struct Filter {
        IgnoreRules ignored;
        IgnoreRules included;

        [[nodiscard]] bool passes(std::string_view key) const {
            return !ignored.name(key) && (included.empty() || included.name(key));
        }
    };

    std::vector<ListLine> lines_of(std::string_view name);
    void read_options();
    void read_rules(std::string_view name, IgnoreRules& rules);

    const FileSet& top_;
    std::vector<Diagnostic>& diagnostics_;
    std::map<std::string, Shipping> options_;
    Filter nar_;
    Filter update_;
    std::vector<std::pair<std::string, ListLine>> deleted_;
};

/// A problem with a file that is named from the ghost's top folder.
Diagnostic diagnose_shipped(const Problem& problem, std::string_view path, Id line = 0, std::string_view detail = {});

}  // namespace kibun
