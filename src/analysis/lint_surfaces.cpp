// The faces that the shell lacks.
#include "analysis/lints.h"
#include "base/problems/lints.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {

void lint_surfaces(const Linting& linting) {
    if (!linting.shell) return;
    const Dictionary& dictionary = linting.dictionary;
    const auto check = [&](int surface, Location where) {
        if (surface >= 0 && !linting.shell->has(surface))
            linting.reporter.report(problem::missing_surface, where, std::to_string(surface));
    };
    std::set<int> declared;
    for (const Setting& setting : linting.parameters.cast) {
        if (fold(setting.key).starts_with("speaker.")) continue;
        const int surface = parse_integer(setting.value).value_or(-1);
        if (declared.insert(surface).second) check(surface, setting.where);
    }
    for (const SpokenLine& spoken : linting.lines) {
        const std::optional<int> scope = dictionary.cast.scope_named(spoken.speech.name);
        const int surface = scope ? dictionary.cast.face_named(*scope, spoken.speech.face).value_or(-1) : -1;
        if (surface >= 0 && !declared.contains(surface)) check(surface, spoken.line.at(spoken.speech.face));
    }
    linting.for_each_tag([&](std::string_view markup, const SpokenLine& spoken) {
        const Tag tag = (markup.starts_with("\\s") ? read_tag(markup) : std::nullopt).value_or(Tag{});
        const int surface = tag.fault == Tag::Fault::none ? parse_integer(tag.argument).value_or(-1) : -1;
        if (!declared.contains(surface)) check(surface, spoken.line.at(markup));
    });
}

}  // namespace kibun
