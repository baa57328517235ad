// The faces that the shell lacks.
#include "analysis/lints.h"
#include "base/problems/lints.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {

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
