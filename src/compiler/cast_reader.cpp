#include "compiler/cast_reader.h"

#include <cstdlib>
#include <map>

#include "base/parameters.h"
#include "base/problems/blocks.h"
#include "base/problems/files.h"
#include "compiler/baseware_text.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

void read_descript_names(Id file, std::string_view bytes, Cast& cast, Reporter& reporter) {
    const std::optional<std::vector<BasewareLine>> lines = read_baseware_text(bytes);
    if (!lines) return reporter.report(problem::unreadable_descript, {file, 1, 1});
    std::map<std::string, const BasewareLine*> fields;
    for (const BasewareLine& line : *lines) fields[line.key] = &line;

    Id misencoded_line = no_id;
    // Backwards, so that a name that two characters share goes to the first.
    for (int scope = highest_scope; scope >= 0; --scope) {
        for (const char* suffix : {".name", ".name2"}) {
            const auto field = fields.find(scope_prefix(scope) + suffix);
            if (field == fields.end() || field->second->value.empty()) continue;
            if (field->second->misencoded) misencoded_line = std::min(misencoded_line, field->second->number);
            cast.add_speaker(scope, field->second->value);
        }
    }
    if (misencoded_line != no_id) reporter.report(problem::unreadable_descript, {file, misencoded_line, 1});
}

void read_cast_setting(const Setting& setting, Cast& cast) {
    const auto refuse = [&](std::string_view example) {
        return Mistake(problem::bad_parameter, setting.where, setting.key, example);
    };
    const std::vector<std::string_view> parts = split(setting.key, U".");
    const std::string kind = fold(parts.front());
    const std::string name(parts.back());
    if (kind == "speaker") {
        const int scope = parse_integer(setting.value).value_or(cast.scope_named(setting.value).value_or(-1));
        if (parts.size() != 2 || scope < 0 || scope > highest_scope) throw refuse("SPEAKER.name=0 .. 63");
        cast.add_speaker(scope, name);
        return;
    }

    const std::optional<int> scope = parts.size() == 3 ? cast.scope_named(parts[1]) : main_scope;
    if (!scope)
        throw Mistake(problem::unknown_parameter, setting.where, setting.key)
            .suggesting(cast.nearest_speaker(parts[1]));
    const std::optional<int> face = cast.face_named(*scope, setting.value);
    const bool shaped = parts.size() == 2 || parts.size() == 3;
    if (kind == "face") {
        if (!shaped || !face) throw refuse("FACE.smile=5 (surface5.png), FACE.kero.smile=12 (surface12.png)");
        cast.add_face(*scope, name, *face);
        return;
    }
    const std::optional<int> level = parse_integer(name);
    if (!shaped || !level || std::abs(*level) > highest_level) throw refuse("LEVEL_FACE.-5=7 .. LEVEL_FACE.5=9");
    if (!face) {
        throw Mistake(problem::unknown_face, setting.where, setting.value, setting.value)
            .suggesting(cast.nearest_face(*scope, setting.value));
    }
    cast.set_level_face(*scope, *level, *face);
}

}  // namespace

Cast read_cast(Id descript_file, std::string_view descript, const std::vector<Setting>& settings, Reporter& reporter) {
    Cast cast;
    read_descript_names(descript_file, descript, cast, reporter);
    // Each kind of key may use the names that the kind before it declares.
    for (const std::string_view kind : {"speaker.", "face.", "level_face."}) {
        for (const Setting& setting : settings) {
            if (fold(setting.key).starts_with(kind)) reporter.attempt([&] { read_cast_setting(setting, cast); });
        }
    }
    return cast;
}

}  // namespace kibun
