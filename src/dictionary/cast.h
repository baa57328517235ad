// Who can speak, and with which faces.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/source.h"

namespace kibun {

inline constexpr int main_scope = 0;
inline constexpr int partner_scope = 1;
inline constexpr int highest_scope = 63;

/// What the baseware calls a scope: `sakura`, `kero`, `char2`.
std::string scope_prefix(int scope);

class Cast {
public:
    Cast();

    /// A scope is shown by the first name that it is given. A name given twice belongs to the later scope.
    void add_speaker(int scope, const std::string& name);
    void add_face(int scope, const std::string& name, int surface);
    void set_level_face(int scope, int level, int surface);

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

    std::map<std::string, Named, std::less<>> speakers_;
    std::map<int, std::string> names_;
    std::map<std::pair<int, std::string>, Named> faces_;
    std::map<std::pair<int, int>, int> level_faces_;
};

}  // namespace kibun
