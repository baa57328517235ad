// The braces of surfaces.txt: which surfaces a definition is for, aliases, and the file's own settings.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "shell/shell.h"

namespace kibun {

class SurfacesReader {
public:
    SurfacesReader(Shell& shell, const ArtFolder& folder) : shell_(shell), folder_(folder) {}

    /// Adds one file to the shell.
    void read(const std::vector<BasewareLine>& lines);

private:
    enum class Brace { other, descript, surface, aliases };

    void open(std::string_view heading);
    void add_line(std::string_view key, const BasewareLine& line);
    /// `surface0,surface4`, or `surface1-30,!15,!20-25`, where `!` leaves out. `surface.append` lists only
    /// those that exist.
    std::vector<int> listed_surfaces(std::string_view list);

    Shell& shell_;
    const ArtFolder& folder_;
    /// A short line can name a billion surfaces.
    std::size_t numbers_left_ = 250'000;

    Brace brace_ = Brace::other;
    int alias_scope_ = 0;
    std::vector<int> surfaces_;
    Descript settings_;
};

/// `[1,101]` or `1,101`.
std::vector<int> listed_numbers(std::string_view list);

}  // namespace kibun
