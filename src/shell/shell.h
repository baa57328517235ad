// A ghost's shell, read once for the lints, the language server and the studio.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shell/definition.h"
#include "text/name_table.h"

namespace kibun {

struct Surface {
    std::optional<Picture> picture;  ///< surface5.png.
    /// Into `Shell::definitions`, in the order of the files. A range shares one among all its surfaces.
    std::vector<std::size_t> definitions;
};

/// `smile,[5,105]`: one of the surfaces is shown, by chance.
struct SurfaceAlias {
    std::optional<int> scope;  ///< Nothing for a surface's own `name`, which any character may use.
    std::string name;
    std::vector<int> surfaces;
};

/// A `bindgroup`: the animation of that number is something to wear.
struct Costume {
    int scope = 0;
    int animation = 0;
    std::string category;
    std::string name;
    bool worn = false;
    std::vector<int> brings;  ///< Other animations that are worn with it.
};

struct Shell {
    Descript descript;
    std::map<int, Surface> surfaces;
    std::vector<SurfaceDefinition> definitions;
    std::vector<SurfaceAlias> aliases;
    std::vector<Costume> costumes;
    /// The names of all collision areas.
    Names parts;
    /// From the ghost's root: the first file of definitions that is not text. What it defines is missing here.
    std::string unreadable;

    /// Whether `\s[number]` does anything: a surface, or an alias of one or of -1.
    [[nodiscard]] bool has(int number) const;
    /// The files of a surface at rest, from the bottom up. An alias gives those of its first surface.
    [[nodiscard]] std::vector<Picture> pictures_of(int number) const;
};

Shell read_shell(const ArtFolder& folder);
/// The shell that the ghost starts in, which is shell/master unless its descript.txt names another. `root` holds
/// ghost/ and shell/.
std::optional<Shell> read_shell(const std::string& root);

/// The ghost's own, in ghost/master.
Descript read_ghost_descript(const std::string& root);

/// Removes `sakura.`, `kero.` or `char2.` from the front of a folded key, and returns that character.
std::optional<int> take_scope(std::string_view& key);

}  // namespace kibun
