#include "hearing/english/term.h"

#include <algorithm>

namespace kibun::english {

bool listed(std::string_view list, std::string_view word) {
    if (word.empty()) return false;
    std::string joined;
    if (word.find(' ') != std::string_view::npos) {
        joined = word;
        std::replace(joined.begin(), joined.end(), ' ', '_');
        word = joined;
    }
    for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
    }
    return false;
}

bool Term::in(std::string_view list) const {
    return listed(list, word);
}

bool Term::lemma_in(std::string_view list) const {
    return listed(list, lemma);
}

std::size_t Terms::skip_adverbs(std::size_t at) const {
    for (std::size_t steps = 0; steps < reach && ((*this)[at].is_adverbial() || (*this)[at].is(Tag::negator)); ++steps)
        ++at;
    return at;
}

std::size_t Terms::skip_adverbs_back(std::size_t at) const {
    for (std::size_t steps = 0; steps < reach && ((*this)[at].is_adverbial() || (*this)[at].is(Tag::negator)); ++steps)
        --at;
    return at;
}

std::string Terms::words(Span span) const {
    std::string text;
    for (std::size_t at = span.begin; at < span.end; ++at) {
        if (at > span.begin) text += ' ';
        text += (*this)[at].word;
    }
    return text;
}

}  // namespace kibun::english
