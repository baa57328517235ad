// The ghosts that an editor has open, and which of them a file belongs to.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "analysis/editing/findings.h"

namespace kibun::lsp {

/// A ghost, or one loose dictionary.
struct Project {
    struct Opened {
        std::string uri;  ///< As the editor spells it.
        std::int64_t version = 0;
    };

    editing::Draft draft;
    /// It was found from a folder of the workspace, and so stays when its last file is closed.
    bool in_workspace = false;
    std::map<std::string, Opened> opened{};

    /// Something has changed since its diagnostics were sent.
    bool unchecked = true;
    /// The editor waits for the diagnostics of these files, even if they are as before.
    std::set<std::string> edited{};
    std::map<std::string, std::vector<editing::Finding>> findings{};
    /// By URI: the diagnostics that the editor has, as JSON.
    std::map<std::string, std::string> published{};
    std::chrono::steady_clock::time_point disk_seen{};

    [[nodiscard]] std::string uri_of(const std::string& name) const;
    /// Notifications make this prompt. Without them it happens every few seconds of editing.
    void look_at_disk(bool notified);
};

struct File {
    Project& project;
    std::string name;

    [[nodiscard]] const editing::Document& document() const { return project.draft.document(name); }
};

class Workspace {
public:
    Language language = Language::en;
    /// By their masters' full paths, or a loose file's URI.
    std::map<std::string, Project> projects;

    /// Takes in the ghost that the folder is, or is in, or the ghosts that lie directly in it.
    void add_folder(std::string_view uri, bool added = true);
    /// Nothing for a file that Kibun does not read.
    std::optional<File> find(const std::string& uri);

private:
    Project& project_at(const std::string& master);
};

}  // namespace kibun::lsp
