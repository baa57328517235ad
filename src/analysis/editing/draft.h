// A ghost while it is being edited: its files on the disk, with the texts that are open in an editor in their place.
//
// It compiles when it is asked, and no more than it must. The disk is read again only when it has changed, and an edit
// to a script keeps the words, the tables of events and the lexicon.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/editing/document.h"
#include "analysis/lint_ghost.h"

namespace kibun::editing {

class Draft {
public:
    /// Without a master folder it has only the texts that are opened, which are read as loose dictionaries.
    Draft(std::string master, Language language);

    /// With the same folder and open texts.
    [[nodiscard]] Draft copy() const;

    void open(Document document);
    void close(const std::string& name);
    [[nodiscard]] bool is_open(const std::string& name) const { return open_.contains(name); }
    /// Opens the file if need be.
    void edit(const std::string& name, Point begin, Point end, std::string_view text);
    /// Whether anything on the disk has changed since it was last read.
    bool look_at_disk();

    const LoadedGhost& ghost();
    /// The same without a compile, if all that has happened since the last is typing within this one line of a variant.
    const LoadedGhost& ghost_around(const std::string& name, Id line);
    /// What `kibun check` would report if every open text were saved.
    std::vector<Diagnostic> diagnostics();
    const std::optional<Shell>& shell();

    /// kibun.ini, the dictionaries, the tables, the scripts and the tests.
    [[nodiscard]] std::vector<std::string> names() const;
    /// Empty if there is no such file.
    const Document& document(const std::string& name);
    /// As the disk has it, whatever is open. Null if it is not there.
    [[nodiscard]] const GhostFile* saved(const std::string& name) const;
    /// Whether its text is spoilt by being read in a charset that it was not saved in.
    bool is_garbled(const std::string& name);
    [[nodiscard]] std::string path_of(const std::string& name) const;

    [[nodiscard]] const std::string& master() const { return master_; }
    [[nodiscard]] Language language() const { return language_; }
    [[nodiscard]] std::string word(Bilingual text, const std::vector<std::string>& details = {}) const {
        return fill_details(text.in(language_), details);
    }

private:
    enum class Stale : std::uint8_t { nothing, scripts, all };

    void changed(const std::string& name);
    [[nodiscard]] std::vector<GhostFile> current_files() const;

    std::string master_;
    Language language_;
    std::optional<std::uint64_t> stamp_;
    std::vector<GhostFile> files_;
    std::vector<GhostFile> tests_;
    Surroundings surroundings_;
    /// The BASE for which they were read. Nothing if they must be read again.
    std::optional<std::string> base_;
    Charset charset_ = Charset::utf8;

    std::map<std::string, Document> open_;
    std::map<std::string, Document> decoded_;
    LoadedGhost ghost_;
    Stale stale_ = Stale::all;
    /// The file and the line, while no other has changed.
    std::optional<std::pair<std::string, Id>> typed_line_;
};

}  // namespace kibun::editing
