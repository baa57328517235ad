// How a ghost looks, for the studio's stage. studio/src/stage/look.ts has the same shape.
#pragma once

#include <optional>
#include <string>

#include "shell/balloon.h"
#include "shell/shell.h"

namespace kibun {

std::string look_json(const Descript& ghost, const std::optional<Shell>& shell,
                      const std::optional<BalloonArt>& balloon);
/// `root` holds ghost/ and shell/. What is absent is `null`.
std::string look_json(const std::string& root);

}  // namespace kibun
