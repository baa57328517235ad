// The marks of kibun.ini.
#include "analysis/editing/marker.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

/// `SPEAKER.name`, `FACE.speaker.name` and `LEVEL_FACE.speaker.level`.
void mark_cast(Marker& marker, const std::vector<std::string_view>& parts, std::string_view value) {
    const std::string kind = fold(parts.front());
    const std::string_view name = parts.back();
    if (kind == "speaker") {
        marker.declare(name, {Role::speaker, fold(name)});
        return marker.use(value, parse_integer(value) ? Symbol{Role::number} : marker.speaker(value), Wanted::speaker);
    }
    const int scope = parts.size() > 2 ? marker.dictionary.cast.scope_named(parts[1]).value_or(main_scope) : main_scope;
    if (parts.size() > 2) marker.use(parts[1], marker.speaker(parts[1]), Wanted::speaker);
    if (kind == "face") {
        marker.declare(name, {Role::face, fold(name), static_cast<Id>(scope)});
    } else {
        marker.paint(name, Role::number);
    }
    marker.use(value, marker.face(scope, value), kind == "face" ? Wanted::surface : Wanted::face);
}

void mark_setting(Marker& marker, std::string_view text) {
    const Found equals = find_symbol(text, '=');
    const std::vector<std::string_view> parts = split(text.substr(0, equals.begin), U".");
    if (parts.empty()) return;
    const std::string key = fold(parts.front());
    marker.use(parts.front(), {Role::parameter, key}, Wanted::parameter);

    Reporter ignored;
    const std::vector<Setting> read = read_ini({no_id, std::string(text)}, ignored);
    std::string_view value = after(text, text);
    if (equals && !read.empty()) value = text.substr(text.find(read[0].value, equals.end), read[0].value.size());
    if (parts.size() > 1) {
        mark_cast(marker, parts, value);
    } else if (key == "style") {
        marker.use(value, marker.block(value), Wanted::style);
    } else {
        marker.paint(value, parse_number(value) ? Role::number : Role::text);
    }
    const std::string_view rest = trim(after(text, value));
    if (starts_comment(rest) || opens_with(rest, '#') || opens_with(rest, ';')) marker.paint(rest, Role::comment);
}

}  // namespace

void mark_settings(Marker& marker, Id first, Id end) {
    for (Id number = first; number < end; ++number) {
        const std::string_view text = marker.begin_line(number).text;
        if (opens_with(text, '#') || opens_with(text, ';')) {
            marker.paint(text, Role::comment);
        } else if (opens_with(text, '[')) {
            marker.paint(text, Role::heading);
        } else {
            mark_setting(marker, text);
        }
    }
}

}  // namespace kibun::editing
