// Hears English: scanner, days, tagger, clauses, statements, news and point, in that order.
#pragma once

#include <span>

#include "hearing/analyser.h"
#include "hearing/english/closed_words.h"
#include "hearing/event_table.h"

namespace kibun {

class EnglishAnalyser final : public Analyser {
public:
    /// Keeps the rules' English words, which are its vocabulary beside the word tables.
    explicit EnglishAnalyser(std::span<const EventRule> rules);

    [[nodiscard]] Utterance analyse(std::string_view message, const WordTable& words) const override;

private:
    english::ClosedWords closed_;
    EventTable events_;
    NameTable verbs_;
};

}  // namespace kibun
