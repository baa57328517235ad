#include "dictionary/cast.h"

#include <cstdlib>

#include "base/parameters.h"
#include "base/problems/blocks.h"
#include "base/problems/files.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::map<std::string, std::string> descript_fields(const Source& descript) {
    std::map<std::string, std::string> fields;
    LineReader lines(descript);
    while (const std::optional<Line> line = lines.next()) {
        const Found comma = find_symbol(line->text, ',');
        if (comma) fields[fold(trim(line->text.substr(0, comma.begin)))] = trim(line->text.substr(comma.end));
    }
    return fields;
}

std::string scope_prefix(int scope) {
    return scope == main_scope ? "sakura" : scope == partner_scope ? "kero" : "char" + std::to_string(scope);
}

int default_face(int scope) {
    return scope == main_scope ? 0 : 10;
}

}  // namespace

Cast::Cast() {
    for (const int scope : {main_scope, partner_scope}) speakers_[scope_prefix(scope)] = {scope_prefix(scope), scope};
}

void Cast::read_descript(const Source& descript) {
    const std::map<std::string, std::string> fields = descript_fields(descript);
    // Backwards, so that a name that two characters share goes to the first.
    for (int scope = highest_scope; scope >= 0; --scope) {
        for (const char* suffix : {".name2", ".name"}) {
            const auto field = fields.find(scope_prefix(scope) + suffix);
            if (field == fields.end() || field->second.empty()) continue;
            speakers_[fold(field->second)] = {field->second, scope};
            names_[scope] = field->second;
        }
    }
}

void Cast::read_settings(const std::vector<Setting>& settings, Reporter& reporter) {
    // Each kind of key may use the names that the kind before it declares.
    for (const std::string_view kind : {"speaker.", "face.", "level_face."}) {
        for (const Setting& setting : settings) {
            if (fold(setting.key).starts_with(kind)) reporter.attempt([&] { read_setting(setting); });
        }
    }
}

void Cast::read_setting(const Setting& setting) {
    const auto refuse = [&](std::string_view example) {
        return Mistake(problem::bad_parameter, setting.where, setting.key, example);
    };
    const std::vector<std::string_view> parts = split(setting.key, U".");
    const std::string kind = fold(parts.front());
    const std::string name(parts.back());
    if (kind == "speaker") {
        const int scope = parse_integer(setting.value).value_or(scope_named(setting.value).value_or(-1));
        if (parts.size() != 2 || scope < 0 || scope > highest_scope) throw refuse("SPEAKER.name=0 .. 63");
        speakers_[fold(name)] = {name, scope};
        names_.emplace(scope, name);
        return;
    }

    const std::optional<int> scope = parts.size() == 3 ? scope_named(parts[1]) : main_scope;
    if (!scope)
        throw Mistake(problem::unknown_parameter, setting.where, setting.key).suggesting(nearest_speaker(parts[1]));
    const std::optional<int> face = face_named(*scope, setting.value);
    const bool shaped = parts.size() == 2 || parts.size() == 3;
    if (kind == "face") {
        if (!shaped || !face) throw refuse("FACE.smile=5 (surface5.png), FACE.kero.smile=12 (surface12.png)");
        faces_[{*scope, fold(name)}] = {name, *face};
        return;
    }
    const std::optional<int> level = parse_integer(name);
    if (!shaped || !level || std::abs(*level) > highest_level) throw refuse("LEVEL_FACE.-5=7 .. LEVEL_FACE.5=9");
    if (!face) {
        throw Mistake(problem::unknown_face, setting.where, setting.value, setting.value)
            .suggesting(nearest_face(*scope, setting.value));
    }
    level_faces_[{*scope, *level}] = *face;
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

std::optional<Charset> descript_charset(std::string_view bytes) {
    return charset_named(descript_fields({no_id, replace_invalid(bytes)})["charset"]);
}

}  // namespace kibun
