// Gives each message to the analyser of its language.
#pragma once

#include <memory>

#include "base/diagnostic.h"
#include "hearing/analyser.h"

namespace kibun {

class BilingualAnalyser : public Analyser {
public:
    /// `home` is the ghost's language, which takes a message that is in neither, or in both.
    BilingualAnalyser(std::unique_ptr<const Analyser> japanese, std::unique_ptr<const Analyser> english, Language home)
        : japanese_(std::move(japanese)), english_(std::move(english)), home_(home) {}

    [[nodiscard]] Utterance analyse(std::string_view message, const WordTable& words) const override;
    [[nodiscard]] std::vector<FoundWord> find_words(std::string_view text, const WordTable& words) const override;
    [[nodiscard]] std::vector<LexiconNoun> nouns_starting_with(std::string_view kana) const override {
        return japanese_->nouns_starting_with(kana);
    }

private:
    std::unique_ptr<const Analyser> japanese_;
    std::unique_ptr<const Analyser> english_;
    Language home_;
};

}  // namespace kibun
