#include "shell/look_json.h"

#include <nlohmann/json.hpp>

namespace kibun {

// The library finds these by the namespace of their types, so they cannot be in an anonymous one.
using LookJson = nlohmann::json;

static void to_json(LookJson& json, const Picture& picture) {
    json = {{"file", picture.file}, {"mask", picture.mask}};
}

template <typename Value>
static LookJson or_null(const std::optional<Value>& value) {
    return value ? LookJson(*value) : LookJson();
}

/// As an array in the order of the numbers, each with its `id`.
template <typename Value>
static LookJson numbered(const std::map<int, Value>& values) {
    LookJson list = LookJson::array();
    for (const auto& [id, value] : values) list.emplace_back(value)["id"] = id;
    return list;
}

static void to_json(LookJson& json, const Descript& descript) {
    json = LookJson::object();
    for (const auto& [key, value] : descript.values) json[key] = value;
}

static void to_json(LookJson& json, const Element& element) {
    json = {{"id", element.id}, {"method", element.method}, {"picture", or_null(element.picture)},
            {"x", element.x},   {"y", element.y},           {"options", element.options}};
}

static void to_json(LookJson& json, const Collision& collision) {
    json = {{"part", collision.part},
            {"shape", collision.shape},
            {"numbers", collision.numbers},
            {"picture", or_null(collision.picture)},
            {"inverted", collision.inverted}};
}

static void to_json(LookJson& json, const Pattern& pattern) {
    json = {{"method", pattern.method},
            {"surface", pattern.surface},
            {"wait", {pattern.least_wait_ms, pattern.most_wait_ms}},
            {"x", pattern.x},
            {"y", pattern.y},
            {"animations", pattern.animations}};
}

static void to_json(LookJson& json, const Animation& animation) {
    json = {{"name", animation.name},
            {"intervals", animation.intervals},
            {"period", animation.period},
            {"background", animation.background},
            {"patterns", numbered(animation.patterns)},
            {"collisions", animation.collisions}};
}

static void to_json(LookJson& json, const SurfaceDefinition& definition) {
    json = {{"elements", definition.elements},
            {"collisions", definition.collisions},
            {"animations", numbered(definition.animations)},
            {"lowInFront", definition.low_animations_in_front}};
}

static void to_json(LookJson& json, const Surface& surface) {
    json = {{"picture", or_null(surface.picture)}, {"definitions", surface.definitions}};
}

static void to_json(LookJson& json, const SurfaceAlias& alias) {
    json = {{"scope", or_null(alias.scope)}, {"name", alias.name}, {"surfaces", alias.surfaces}};
}

static void to_json(LookJson& json, const Costume& costume) {
    json = {{"scope", costume.scope}, {"animation", costume.animation}, {"category", costume.category},
            {"name", costume.name},   {"worn", costume.worn},           {"brings", costume.brings}};
}

static void to_json(LookJson& json, Transparency transparency) {
    json = transparency == Transparency::key ? "key" : transparency == Transparency::alpha ? "alpha" : "full";
}

static void to_json(LookJson& json, const Shell& shell) {
    json = {{"descript", shell.descript},
            {"transparency", shell.descript.transparency("seriko.use_self_alpha")},
            {"surfaces", numbered(shell.surfaces)},
            {"definitions", shell.definitions},
            {"aliases", shell.aliases},
            {"costumes", shell.costumes},
            {"unreadable", shell.unreadable}};
}

static void to_json(LookJson& json, const BalloonArt& balloon) {
    json = {{"descript", balloon.descript},
            {"transparency", balloon.descript.transparency("use_self_alpha")},
            {"pictures", balloon.pictures},
            {"overrides", balloon.overrides}};
}

std::string look_json(const Descript& ghost, const std::optional<Shell>& shell,
                      const std::optional<BalloonArt>& balloon) {
    const LookJson look{{"descript", ghost}, {"shell", or_null(shell)}, {"balloon", or_null(balloon)}};
    return look.dump(-1, ' ', false, LookJson::error_handler_t::replace);
}

std::string look_json(const std::string& root) {
    return look_json(read_ghost_descript(root), read_shell(root), read_balloon(root));
}

}  // namespace kibun
