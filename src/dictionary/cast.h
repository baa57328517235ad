// Who can speak, and with which faces: descript.txt, and the SPEAKER, FACE and LEVEL_FACE keys.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/ini.h"

namespace kibun {

inline constexpr int main_scope = 0;
inline constexpr int partner_scope = 1;
inline constexpr int highest_scope = 63;

class Cast {
public:
    Cast();

    void read_descript(const Source& descript);
    /// After descript.txt, whose names the keys may use.
    void read_settings(const std::vector<Setting>& settings, Reporter& reporter);

    [[nodiscard]] std::optional<int> scope_named(std::string_view name) const;
    /// A surface number, or one of that speaker's declared faces.
    [[nodiscard]] std::optional<int> face_named(int scope, std::string_view name) const;
    /// The face of that level, else of the next toward 0, else the resting one. Nothing if the speaker maps no level.
    [[nodiscard]] std::optional<int> level_face(int scope, int level) const;
    /// The face to show when nothing is being said.
    [[nodiscard]] int resting_face(int scope, int level) const;

    /// For people to read: the name in descript.txt, else `sakura`, `kero` or `char2`.
    [[nodiscard]] std::string name_of(int scope) const;
    [[nodiscard]] std::string main_names() const { return name_of(main_scope) + ", " + name_of(partner_scope); }
    [[nodiscard]] std::string nearest_speaker(std::string_view name) const;
    [[nodiscard]] std::string nearest_face(int scope, std::string_view name) const;

private:
    struct Named {
        std::string name;
        int number;
    };

    void read_setting(const Setting& setting);

    std::map<std::string, Named, std::less<>> speakers_;
    std::map<int, std::string> names_;
    std::map<std::pair<int, std::string>, Named> faces_;
    std::map<std::pair<int, int>, int> level_faces_;
};

/// The charset that a descript.txt declares in its own `charset` line.
std::optional<Charset> descript_charset(std::string_view bytes);

}  // namespace kibun
