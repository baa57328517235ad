// Hearing Japanese with the lexicon: tokens, then clauses, then a frame for each.
#pragma once

#include <memory>
#include <optional>

#include "hearing/analyser.h"
#include "hearing/event_table.h"
#include "hearing/japanese/lexicon.h"

namespace kibun {

class JapaneseAnalyser : public Analyser {
public:
    JapaneseAnalyser(std::unique_ptr<const japanese::Lexicon> lexicon, std::vector<EventRule> rules,
                     std::string_view ghost_name);

    [[nodiscard]] Utterance analyse(std::string_view message, const WordTable& words) const override;
    [[nodiscard]] std::vector<FoundWord> find_words(std::string_view text, const WordTable& words) const override;
    [[nodiscard]] std::vector<LexiconNoun> nouns_starting_with(std::string_view kana) const override;

private:
    std::unique_ptr<const japanese::Lexicon> lexicon_;
    std::string ghost_name_;
    /// The rules wait for the first message, since every word of them must be tokenised.
    mutable std::vector<EventRule> rules_;
    mutable std::optional<EventTable> events_;
};

}  // namespace kibun
