// The balloon that a ghost carries in its own folder.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "shell/art_folder.h"

namespace kibun {

struct BalloonArt {
    Descript descript;
    /// By name in lower case, without the extension: `balloons0`, `arrow1`.
    std::map<std::string, Picture> pictures;
    /// By the name of the picture: balloons0s.txt overrides descript.txt for `balloons0`.
    std::map<std::string, Descript> overrides;
};

/// Nothing without a picture for the main character.
std::optional<BalloonArt> read_balloon(const ArtFolder& folder);
/// The one that install.txt names, or else the folder `balloon`.
std::optional<BalloonArt> read_balloon(const std::string& root);

}  // namespace kibun
