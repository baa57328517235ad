// What the shell offers, and the faces that it lacks.
#include <algorithm>

#include "analysis/lints.h"
#include "base/limits.h"
#include "base/problems/files.h"
#include "base/problems/lints.h"
#include "platform/files.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// `surface0,surface4`, `surface.append1-9,20`, or a picture's name without its extension.
void add_surfaces(std::string_view line, std::set<int>& surfaces) {
    constexpr int widest_range = 100'000;
    for (std::string_view item : split(line, U",")) {
        item.remove_prefix(std::min(item.find_first_of("0123456789"), item.size()));
        const std::vector<std::string_view> ends = split(item, U"-{");
        const std::optional<int> first = ends.empty() ? std::nullopt : parse_integer(ends.front());
        const int count = first ? std::min(parse_integer(ends.back()).value_or(*first) - *first, widest_range) : -1;
        for (int offset = 0; offset <= count; ++offset) surfaces.insert(first.value_or(0) + offset);
    }
}

}  // namespace

std::optional<Shell> read_shell(const std::string& master, Reporter& reporter) {
    const std::string place = "../../shell/master";
    const std::string folder = master + '/' += place;
    if (!path_exists(folder)) return std::nullopt;
    Shell shell;
    std::set<int> surfaces;
    bool aliased = false;
    for (const std::string& path : list_files(folder).paths) {
        const std::string name = fold(replace_invalid(path));
        if (name.starts_with("surface")) add_surfaces(name.substr(0, name.find('.')), surfaces);
        if (!name.ends_with(".txt") || (!name.starts_with("surfaces") && name != "alias.txt")) continue;
        const std::string bytes = read_file(folder + '/' += path, limits::file_bytes).bytes;
        Reporter ignored;
        const std::optional<Source> decoded =
            decode_source(no_id, bytes, descript_charset(bytes).value_or(Charset::shift_jis), ignored);
        if (!decoded) {
            reporter.report(problem::unreadable_shell, {reporter.add_file(place + '/' += path)});
            return std::nullopt;
        }
        LineReader lines(*decoded);
        while (const std::optional<Line> line = lines.next()) {
            const std::vector<std::string_view> fields = split(line->text, U",");
            aliased |= line->text.find("surface.alias") != std::string_view::npos;
            if (line->text.starts_with("surface")) add_surfaces(line->text, surfaces);
            if (line->text.starts_with("collision") && fields.size() > 2)
                shell.parts.add(line->text.starts_with("collisionex") ? fields[1] : fields.back());
        }
    }
    if (!aliased) shell.surfaces = std::move(surfaces);
    return shell;
}

void lint_surfaces(const Linting& linting) {
    if (!linting.shell || !linting.shell->surfaces) return;
    const std::set<int>& surfaces = *linting.shell->surfaces;
    const Dictionary& dictionary = linting.dictionary;
    const auto check = [&](int surface, Location where) {
        if (surface >= 0 && !surfaces.contains(surface))
            linting.reporter.report(problem::missing_surface, where, std::to_string(surface));
    };
    std::set<int> declared;
    for (const Setting& setting : linting.parameters.cast) {
        if (fold(setting.key).starts_with("speaker.")) continue;
        const int surface = parse_integer(setting.value).value_or(-1);
        if (declared.insert(surface).second) check(surface, setting.where);
    }
    for (const Variant& variant : dictionary.variants) {
        for (const Piece& piece : dictionary.pieces_of(variant)) {
            int surface = piece.kind == Piece::Kind::speaker && piece.b != no_id ? static_cast<int>(piece.b) - 1 : -1;
            if (piece.kind == Piece::Kind::markup && dictionary.text_of(piece).starts_with("\\s")) {
                const Tag tag = read_tag(dictionary.text_of(piece)).value_or(Tag{});
                if (tag.fault == Tag::Fault::none) surface = parse_integer(tag.argument).value_or(-1);
            }
            if (!declared.contains(surface)) check(surface, variant.where);
        }
    }
}

}  // namespace kibun
