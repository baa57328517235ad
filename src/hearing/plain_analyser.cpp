#include "hearing/plain_analyser.h"

#include <algorithm>

#include "text/characters.h"

namespace kibun {
namespace {

bool is_question(std::string_view folded) {
    const auto endings = {"ですか", "ますか", "したか", "ませんか", "でしょうか", "かな", "かしら", "だっけ"};
    const std::string_view bare = without_end_marks(folded);
    return folded.find('?') != std::string_view::npos ||
           std::any_of(endings.begin(), endings.end(), [&](const char* ending) { return bare.ends_with(ending); });
}

/// パン in パンク is a piece of a longer word.
bool cuts_katakana(const FoldedText& text, std::size_t position) {
    const char32_t after = char_at(text.original(), text.origin(position));
    return is_katakana(char_before(text.original(), text.origin(position))) && is_katakana(after) && after != U'ー';
}

}  // namespace

std::string_view without_end_marks(std::string_view folded) {
    const auto is_mark = [](char32_t c) {
        return std::u32string_view(U" !?.,~。、…‥〜♪ーっ").find(c) != std::u32string_view::npos;
    };
    while (is_mark(char_before(folded, folded.size())))
        folded = folded.substr(0, previous_position(folded, folded.size()));
    return folded;
}

Utterance PlainAnalyser::analyse(std::string_view message, const WordTable& words) const {
    Utterance heard{FoldedText(std::string(message))};
    heard.words = words.find_in(heard.text.folded());
    std::erase_if(heard.words, [&](const FoundWord& found) {
        return cuts_katakana(heard.text, found.begin) || cuts_katakana(heard.text, found.end);
    });
    HeardClause& clause = heard.clauses.front();
    clause.end = to_id(heard.text.folded().size());
    if (is_question(heard.text.folded())) clause.frame = {Act::question, Asking::whether};
    return heard;
}

}  // namespace kibun
