// A file that is never lost: written whole or not at all, mirrored in a copy, and never overwritten unread.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace kibun {

class SafeFile {
public:
    /// Tells whether `bytes` are sound. `copy` is the mirror's contents, or empty.
    using Check = bool (*)(std::string_view bytes, std::string_view copy);
    enum class IfMissing { restore, start_empty };

    /// What the user should be told goes to `notices`, once for each trouble.
    SafeFile(const std::string& folder, std::string_view name, Check check, IfMissing if_missing,
             std::vector<Diagnostic>& notices);

    /// The last good contents, empty if there are none. Nothing while the file cannot be read, and so must not be
    /// written. It changes nothing on the disk.
    std::optional<std::string> read();
    /// The mirror alone, to get by on meanwhile.
    [[nodiscard]] std::string read_copy() const;

    /// Only after a `read` that gave something. Keeps a damaged file aside first.
    bool write(std::string_view bytes);
    [[nodiscard]] bool needs_repair() const { return needs_repair_; }

private:
    void tell(const Problem& problem, std::string_view detail = {});
    [[nodiscard]] std::string copy_path() const { return path_ + ".bak"; }

    std::string path_;
    std::string name_;
    Check check_;
    IfMissing if_missing_;
    std::vector<Diagnostic>& notices_;

    const Problem* told_ = nullptr;
    int failures_ = 0;
    bool needs_repair_ = false;
    std::optional<std::string> damaged_;
    std::string aside_suffix_;
};

}  // namespace kibun
