// The folder of a shell or a balloon, whose files are found as Windows finds them: in any case, with either slash.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/baseware_text.h"

namespace kibun {

/// Paths from the ghost's root, spelt as on the disk.
struct Picture {
    std::string file;
    std::string mask;  ///< Its .pna, if it has one.
};

/// What makes a picture without a .pna transparent.
enum class Transparency {
    key,    ///< The colour of its top left pixel.
    alpha,  ///< Its alpha channel if it has one, and else the key.
    full,   ///< Its alpha channel alone.
};

/// A descript.txt, by folded key.
struct Descript {
    std::map<std::string, std::string, std::less<>> values;

    /// Empty if absent.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    [[nodiscard]] Transparency transparency(std::string_view key) const;
};

class ArtFolder {
public:
    using Reader = std::function<std::string(const std::string& path)>;

    /// `place` leads from the ghost's root to the folder, and `paths` from there to each file.
    ArtFolder(std::string place, const std::vector<std::string>& paths, Reader read);
    /// Nothing if there is no such folder, or if `place` leads out of `root`.
    static std::optional<ArtFolder> open(const std::string& root, std::string_view place);

    [[nodiscard]] const std::string& place() const { return place_; }
    /// The files in the folder itself, in lower case and in order.
    [[nodiscard]] std::vector<std::string> names() const;
    /// From the ghost's root. Empty if there is no such file.
    [[nodiscard]] std::string path_of(std::string_view name) const;
    /// `.png` may be left out.
    [[nodiscard]] std::optional<Picture> picture(std::string_view name) const;
    /// Nothing if the file is not text. One that is absent has no lines.
    [[nodiscard]] std::optional<std::vector<BasewareLine>> lines(std::string_view name) const;
    [[nodiscard]] Descript descript(std::string_view name) const;

private:
    std::string place_;
    std::map<std::string, std::string> by_key_;
    Reader read_;
};

/// A file that is absent or is not text has no settings.
Descript read_descript(std::string_view bytes);

}  // namespace kibun
