#include "dictionary/cast.h"

#include "base/parameters.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

int default_face(int scope) {
    return scope == main_scope ? 0 : 10;
}

}  // namespace

std::string scope_prefix(int scope) {
    return scope == main_scope ? "sakura" : scope == partner_scope ? "kero" : "char" + std::to_string(scope);
}

Cast::Cast() {
    for (const int scope : {main_scope, partner_scope}) speakers_[scope_prefix(scope)] = {scope_prefix(scope), scope};
}

void Cast::add_speaker(int scope, const std::string& name) {
    speakers_[fold(name)] = {name, scope};
    names_.emplace(scope, name);
}

void Cast::add_face(int scope, const std::string& name, int surface) {
    faces_[{scope, fold(name)}] = {name, surface};
}

void Cast::set_level_face(int scope, int level, int surface) {
    level_faces_[{scope, level}] = surface;
}

std::optional<int> Cast::scope_named(std::string_view name) const {
    const auto speaker = speakers_.find(fold(name));
    return speaker == speakers_.end() ? std::nullopt : std::optional(speaker->second.number);
}

std::optional<int> Cast::face_named(int scope, std::string_view name) const {
    if (const std::optional<int> number = parse_integer(name); number && *number >= -1) return number;
    const auto face = faces_.find({scope, fold(name)});
    return face == faces_.end() ? std::nullopt : std::optional(face->second.number);
}

std::optional<int> Cast::level_face(int scope, int level) const {
    const auto first = level_faces_.lower_bound({scope, -highest_level});
    if (first == level_faces_.end() || first->first.first != scope) return std::nullopt;
    for (;; level += level > 0 ? -1 : 1) {
        if (const auto face = level_faces_.find({scope, level}); face != level_faces_.end()) return face->second;
        if (level == 0) return default_face(scope);
    }
}

int Cast::resting_face(int scope, int level) const {
    return level_face(scope, level).value_or(default_face(scope));
}

std::string Cast::name_of(int scope) const {
    const auto name = names_.find(scope);
    return name == names_.end() ? scope_prefix(scope) : name->second;
}

std::string Cast::nearest_speaker(std::string_view name) const {
    NearestName nearest(name);
    for (const auto& [key, speaker] : speakers_) nearest.consider(speaker.name);
    return nearest.best();
}

std::string Cast::nearest_face(int scope, std::string_view name) const {
    NearestName nearest(name);
    for (const auto& [key, face] : faces_) {
        if (key.first == scope) nearest.consider(face.name);
    }
    return nearest.best();
}

}  // namespace kibun
