// The open ghost's folder, and the editor's unsaved text over it. Every path from the page passes through here.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "compiler/ghost_files.h"
#include "studio/document.h"

namespace kibun::studio {

/// Whether every system can have a file or folder of this name, and none hides it.
bool is_visible_name(std::string_view name);

/// Paths are relative to the root, with `/`. Whatever takes one throws Failure if it leads outside, also by a link.
class Workspace {
public:
    /// Throws Failure if that is no ghost.
    explicit Workspace(const std::string& ghost);

    /// Both are absolute. The root holds ghost/ and shell/, or is the master folder if that stands alone.
    [[nodiscard]] const std::string& root() const { return root_; }
    [[nodiscard]] std::string master() const {
        return root_ + (prefix_.empty() ? "" : '/' + prefix_.substr(0, prefix_.size() - 1));
    }
    /// From the root to the master folder, such as `ghost/master/`.
    [[nodiscard]] const std::string& prefix() const { return prefix_; }

    struct Listing {
        /// The files that can be edited, each with a number that changes when it is saved.
        std::map<std::string, std::uint64_t> texts;
        std::uint64_t look = 0;  ///< Changes with the shell and the balloon.
    };
    [[nodiscard]] Listing list() const;

    struct Opened {
        Document document;
        /// Changes with the bytes. Empty if there is no such file.
        std::string revision;
        std::string bytes;
    };
    [[nodiscard]] Opened open(const std::string& path) const;
    [[nodiscard]] std::string picture(const std::string& path) const;

    struct Saved {
        bool conflict = false;
        std::optional<Unwritable> unwritable{};
    };
    /// Writes nothing unless the file is still at `revision`, and its charset can hold the text.
    Saved save(const std::string& path, const std::string& text, const std::string& revision, bool as_utf8);

    using Drafts = std::map<std::string, std::string>;
    void set_drafts(Drafts drafts);
    [[nodiscard]] const Drafts& drafts() const { return drafts_; }
    /// The draft, else what is saved.
    [[nodiscard]] std::string text(const std::string& path) const;
    /// What the engine would read if all drafts were saved.
    [[nodiscard]] std::vector<GhostFile> ghost_files() const;
    /// Changes whenever those do.
    [[nodiscard]] std::uint64_t stamp() const;

private:
    [[nodiscard]] bool holds(const std::string& path) const;
    [[nodiscard]] std::string locate(const std::string& path, std::initializer_list<std::string_view> extensions) const;
    [[nodiscard]] Charset plain_charset(const std::string& path, std::string_view text) const;

    std::string root_;
    std::string prefix_;
    Drafts drafts_;
    std::uint64_t edits_ = 0;
};

}  // namespace kibun::studio
