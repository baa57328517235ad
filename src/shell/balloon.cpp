#include "shell/balloon.h"

#include "base/limits.h"
#include "platform/files.h"

namespace kibun {

std::optional<BalloonArt> read_balloon(const ArtFolder& folder) {
    BalloonArt balloon{folder.descript("descript.txt"), {}, {}};
    for (const std::string& name : folder.names()) {
        const std::string stem = name.substr(0, name.rfind('.'));
        if (name.starts_with("balloon") && name.ends_with("s.txt")) {
            balloon.overrides[stem.substr(0, stem.size() - 1)] = folder.descript(name);
        } else if (const std::optional<Picture> picture =
                       name.ends_with(".png") ? folder.picture(name) : std::nullopt) {
            balloon.pictures[stem] = *picture;
        }
    }
    if (!balloon.pictures.contains("balloons0")) return std::nullopt;
    return balloon;
}

std::optional<BalloonArt> read_balloon(const std::string& root) {
    const Descript install = read_descript(read_file(root + "/install.txt", limits::file_bytes).bytes);
    for (const std::string_view place :
         {install["balloon.source.directory"], install["balloon.directory"], install["balloon0.source.directory"],
          install["balloon0.directory"], std::string_view("balloon")}) {
        const std::optional<ArtFolder> folder = ArtFolder::open(root, place);
        if (std::optional<BalloonArt> balloon = folder ? read_balloon(*folder) : std::nullopt) return balloon;
    }
    return std::nullopt;
}

}  // namespace kibun
