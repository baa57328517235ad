// Hearing without a lexicon: table words are found as substrings, and a question is known by its mark or its ending.
#pragma once

#include "hearing/analyser.h"

namespace kibun {

class PlainAnalyser : public Analyser {
public:
    [[nodiscard]] Utterance analyse(std::string_view message, const WordTable& words) const override;
};

/// Folded text without the marks and spaces at its end.
std::string_view without_end_marks(std::string_view folded);

}  // namespace kibun
