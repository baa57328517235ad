#include "shell/shell.h"

#include <algorithm>

#include "base/limits.h"
#include "platform/files.h"
#include "shell/surfaces_reader.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// `surface5.png`, `surface0005.apng`. A .pna is only the transparency of another picture.
void add_surface_picture(Shell& shell, const std::string& name, const ArtFolder& folder) {
    constexpr std::string_view prefix = "surface";
    if (!name.starts_with(prefix) || name.ends_with(".pna") || name.ends_with(".txt")) return;
    const std::optional<int> number = parse_integer(name.substr(prefix.size(), name.find('.') - prefix.size()));
    if (!number) return;
    // Artists keep surface0.psd beside surface0.png.
    std::optional<Picture>& picture = shell.surfaces[*number].picture;
    if (!picture || name.ends_with(".png")) picture = folder.picture(name);
}

std::vector<Costume> read_costumes(const Descript& descript) {
    constexpr std::string_view prefix = "bindgroup";
    std::map<std::pair<int, int>, Costume> found;
    for (const auto& [whole_key, value] : descript.values) {
        std::string_view key = whole_key;
        const std::optional<int> scope = take_scope(key);
        if (!scope || !key.starts_with(prefix)) continue;
        key.remove_prefix(prefix.size());
        const std::optional<int> animation = take_number(key);
        if (!animation) continue;
        Costume& costume = found[{*scope, *animation}];
        costume.scope = *scope;
        costume.animation = *animation;
        const std::vector<std::string_view> items = split(value, U",");
        if (key == ".default") {
            costume.worn = parse_integer(value) == 1;
        } else if (key == ".name" && items.size() > 1) {
            costume.category = items[0];
            costume.name = items[1];
        } else if (key == ".addid") {
            costume.brings = listed_numbers(value);
        }
    }
    std::vector<Costume> costumes;
    costumes.reserve(found.size());
    for (auto& [place, costume] : found) costumes.push_back(std::move(costume));
    return costumes;
}

Names collect_parts(const std::vector<SurfaceDefinition>& definitions) {
    Names parts;
    for (const SurfaceDefinition& definition : definitions) {
        for (const Collision& collision : definition.collisions) parts.add(collision.part);
        for (const auto& [id, animation] : definition.animations) {
            for (const Collision& collision : animation.collisions) parts.add(collision.part);
        }
    }
    return parts;
}

/// The surface that a number shows: the first that exists of an alias, or its own.
std::optional<int> surface_shown(const Shell& shell, int number) {
    for (const SurfaceAlias& alias : shell.aliases) {
        if (parse_integer(alias.name) != number) continue;
        for (const int surface : alias.surfaces) {
            // -1 hides the character, and needs no picture.
            if (surface == -1 || shell.surfaces.contains(surface)) return surface;
        }
    }
    return shell.surfaces.contains(number) ? std::optional(number) : std::nullopt;
}

}  // namespace

std::optional<int> take_scope(std::string_view& key) {
    const std::size_t dot = key.find('.');
    if (dot == std::string_view::npos) return std::nullopt;
    const std::string_view name = key.substr(0, dot);
    key.remove_prefix(dot + 1);
    if (name == "sakura") return 0;
    if (name == "kero") return 1;
    return name.starts_with("char") ? parse_integer(name.substr(4)) : std::nullopt;
}

bool Shell::has(int number) const {
    return surfaces.contains(number) || surface_shown(*this, number).has_value();
}

std::vector<Picture> Shell::pictures_of(int number) const {
    const auto surface = surfaces.find(surface_shown(*this, number).value_or(-1));
    if (surface == surfaces.end()) return {};
    // element0 takes the place of the surface's own picture.
    std::map<int, std::optional<Picture>> layers{{0, surface->second.picture}};
    for (const std::size_t definition : surface->second.definitions) {
        for (const Element& element : definitions[definition].elements) layers[element.id] = element.picture;
    }
    std::vector<Picture> pictures;
    for (const auto& [id, picture] : layers) {
        if (picture) pictures.push_back(*picture);
    }
    return pictures;
}

Shell read_shell(const ArtFolder& folder) {
    Shell shell;
    shell.descript = folder.descript("descript.txt");
    shell.costumes = read_costumes(shell.descript);
    const std::vector<std::string> names = folder.names();
    // Pictures come first, since `surface.append` adds only to what exists.
    for (const std::string& name : names) add_surface_picture(shell, name, folder);
    SurfacesReader reader(shell, folder);
    for (const std::string& name : names) {
        if (!name.ends_with(".txt") || (!name.starts_with("surfaces") && name != "alias.txt")) continue;
        if (const std::optional<std::vector<BasewareLine>> lines = folder.lines(name)) {
            reader.read(*lines);
        } else if (shell.unreadable.empty()) {
            shell.unreadable = folder.path_of(name);
        }
    }
    shell.parts = collect_parts(shell.definitions);
    return shell;
}

Descript read_ghost_descript(const std::string& root) {
    return read_descript(read_file(root + "/ghost/master/descript.txt", limits::file_bytes).bytes);
}

std::optional<Shell> read_shell(const std::string& root) {
    const std::string named(read_ghost_descript(root)["seriko.defaultsurfacedirectoryname"]);
    for (const std::string& name : {named, std::string("master")}) {
        if (name.empty()) continue;
        if (const std::optional<ArtFolder> folder = ArtFolder::open(root, "shell/" + name)) return read_shell(*folder);
    }
    return std::nullopt;
}

}  // namespace kibun
