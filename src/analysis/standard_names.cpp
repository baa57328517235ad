#include "analysis/standard_names.h"

#include <algorithm>

#include "analysis/lints.h"
#include "text/spelling.h"

namespace kibun {
namespace {

/// Before its last dot, and from there on.
std::pair<std::string_view, std::string_view> split_aspect(std::string_view name) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    return {name.substr(0, dot), name.substr(dot)};
}

}  // namespace

StandardNames::StandardNames(const Dictionary& dictionary) : texts_(all_texts(dictionary)) {
    for (const Variant& variant : dictionary.variants) {
        if (variant.block == no_id || !dictionary.is_standard(variant.where.file)) continue;
        const std::string_view name = dictionary.block_names.folded(variant.block);
        if (name.starts_with(standard_prefix)) names_.insert(name.substr(standard_prefix.size()));
    }
    for (const std::string_view name : names_) {
        const auto [general, aspect] = split_aspect(name);
        if (!aspect.empty() && names_.contains(general)) aspects_.insert(aspect);
    }
}

bool StandardNames::is_aspect(std::string_view ending) const {
    return !ending.empty() && (aspects_.contains(ending) || texts_.contains(ending.substr(1)));
}

bool StandardNames::may_call(std::string_view folded) const {
    folded.remove_prefix(standard_prefix.size());
    const auto [general, aspect] = split_aspect(folded);
    if (!names_.contains(general)) return names_.contains(folded);
    // An aspect may also be a name from the hearing, so only a slip from a known one is ruled out.
    const auto is_slip = [&aspect = aspect](std::string_view known) { return edit_distance(aspect, known) == 1; };
    return aspect.empty() || is_aspect(aspect) || std::none_of(aspects_.begin(), aspects_.end(), is_slip);
}

std::string StandardNames::nearest(std::string_view folded) const {
    folded.remove_prefix(standard_prefix.size());
    const auto [general, aspect] = split_aspect(folded);
    NearestName best(folded);
    for (const std::string_view name : names_) {
        best.consider(name);
        if (is_aspect(aspect)) best.consider(std::string(name) += aspect);
    }
    if (names_.contains(general)) {
        for (const std::string_view known : aspects_) best.consider(std::string(general) += known);
    }
    return best.best().empty() ? "" : std::string(standard_prefix) + best.best();
}

}  // namespace kibun
