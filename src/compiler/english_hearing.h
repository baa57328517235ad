// Which analyser hears a ghost's English.
#pragma once

#include <algorithm>
#include <memory>
#include <span>

#include "hearing/english/english_analyser.h"
#include "hearing/plain_analyser.h"
#include "text/characters.h"

namespace kibun {

/// The English analyser takes its open vocabulary from the events, so a ghost without English ones is heard plainly.
inline std::unique_ptr<const Analyser> english_analyser_for(std::span<const EventRule> rules) {
    const auto is_english = [](const EventRule& rule) {
        return std::any_of(rule.predicates.begin(), rule.predicates.end(), [](const std::string& predicate) {
            return is_ascii_letter(char_at(predicate, 0)) && !has_japanese(predicate);
        });
    };
    if (std::none_of(rules.begin(), rules.end(), is_english)) return std::make_unique<PlainAnalyser>();
    return std::make_unique<EnglishAnalyser>(rules);
}

}  // namespace kibun
