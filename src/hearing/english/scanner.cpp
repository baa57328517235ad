// One pass cuts the text into words, marks and faces. A word is then respelt: drawn-out letters are shortened until a
// table knows the result (sooo, happyyy), and a contraction becomes its words (I'm, dont, gonna), each with a share of
// the typed text. A last pass joins the closed-class items of several words, such as "kind of".
#include "hearing/english/scanner.h"

#include <algorithm>
#include <array>
#include <utility>

#include "text/characters.h"

namespace kibun::english {
namespace {

constexpr std::size_t longest_word = 40;

bool is_apostrophe(char32_t c) {
    return c == '\'' || c == '`' || c == U'‘' || c == U'´';
}

bool is_pictograph(char32_t c) {
    return (c >= 0x2600 && c <= 0x27BF) || (c >= 0x1F300 && c <= 0x1FAFF) || c == 0x2B50;
}

/// Skin tones, variation selectors and joiners.
bool modifies_pictograph(char32_t c) {
    return (c >= 0x1F3FB && c <= 0x1F3FF) || c == 0xFE0F || c == 0x200D;
}

/// The word with every run of three or more letters cut to `keep`.
std::string squeezed(std::string_view word, std::size_t keep) {
    std::string result;
    for (std::size_t at = 0; at < word.size();) {
        const std::size_t run = std::min(word.find_first_not_of(word[at], at), word.size()) - at;
        result.append(run > 2 && is_ascii_letter(static_cast<unsigned char>(word[at])) ? keep : run, word[at]);
        at += run;
    }
    return result;
}

bool is_laughter(std::string_view word) {
    const auto only = [&](std::string_view letters) { return word.find_first_not_of(letters) == std::string::npos; };
    return (only("ha") && word.find("hah") != std::string::npos) || (only("he") && word.starts_with("heh")) ||
           (only("lo") && word.starts_with("lol"));
}

class Scanner {
public:
    Scanner(const FoldedText& text, const WordKnowledge& knowledge)
        : source_(text), text_(text.folded()), knowledge_(knowledge) {}

    Terms run() {
        while (at_ < text_.size()) {
            const char32_t c = char_at(text_, at_);
            if (c == ' ') {
                if (source_.original(at_, at_ + 1).find('\n') != std::string_view::npos) add(at_, at_, ".", Tag::stop);
                ++at_;
            } else if (!take_face() && !take_clitic()) {
                is_latin(c) ? take_word() : take_mark();
            }
        }
        restore_apostrophes();
        join_items();
        return std::move(terms_);
    }

private:
    void add(std::size_t begin, std::size_t end, std::string word, Tag tag) {
        const char32_t first = char_at(source_.original(), source_.origin(begin));
        terms_.all.push_back({.begin = to_id(begin),
                              .end = to_id(end),
                              .word = std::move(word),
                              .tag = tag,
                              .capital = first >= 'A' && first <= 'Z'});
    }

    void add_word(std::size_t begin, std::size_t end, std::string word) {
        const Tag tag = is_digit(char_at(word, 0)) ? Tag::number : knowledge_.closed.tag_of(word);
        add(begin, end, std::move(word), tag);
    }

    bool take_face() {
        static constexpr std::array<std::pair<std::string_view, std::string_view>, 5> faces{{
            {":) :-) =) (: :] ^^ ^_^ ^-^ :3 ;) ;-) :p :-p :d :-d =d", "🙂"},
            {":( :-( =( ): :[ :/ :-/ -_- >_< >:(", "🙁"},
            {":'( t_t t.t ;_; ;-; qq </3", "😢"},
            {"xd", "😂"},
            {"<3", "❤"},
        }};
        for (std::size_t size = 3; size >= 2; --size) {
            const std::string_view typed = text_.substr(at_, size);
            for (const auto& [list, meaning] : faces) {
                if (typed.find(' ') != std::string_view::npos || !listed(list, typed)) continue;
                if (is_latin(char_at(text_, at_ + typed.size())) || text_.substr(at_).starts_with("://")) continue;
                const std::size_t end =
                    std::min(text_.find_first_not_of(typed.back(), at_ + typed.size()), text_.size());
                add(at_, end, std::string(meaning), Tag::emoji);
                at_ = end;
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] std::size_t letters_end(std::size_t at) const {
        while (is_latin(char_at(text_, at))) next_char(text_, at);
        return at;
    }

    /// The end of a clitic such as 'll at `at`, or 0. It may have strayed from its word: "I 'm", "it ' s".
    [[nodiscard]] std::size_t clitic_end(std::size_t at, std::string_view& letters) const {
        if (!is_apostrophe(char_at(text_, at))) return 0;
        next_char(text_, at);
        if (char_at(text_, at) == ' ') ++at;
        letters = text_.substr(at, letters_end(at) - at);
        return listed("s m re ve ll d t", letters) ? at + letters.size() : 0;
    }

    bool take_clitic() {
        std::string_view letters;
        const std::size_t end = terms_.all.empty() ? 0 : clitic_end(at_, letters);
        if (end == 0) return false;
        Term& host = terms_.all.back();
        if (letters == "t" || (letters == "s" && host.word == "let")) {
            const std::size_t begin = host.begin;
            const std::string whole = host.word + std::string(letters);
            terms_.all.pop_back();
            add_respelt(begin, end, whole);
        } else if (letters == "s") {
            add(at_, end, "'s", Tag::genitive);
        } else {
            add_word(at_, end,
                     letters == "m"    ? "am"
                     : letters == "re" ? "are"
                     : letters == "ve" ? "have"
                     : letters == "ll" ? "will"
                                       : "would");
        }
        at_ = end;
        return true;
    }

    void take_word() {
        const std::size_t begin = at_;
        for (at_ = letters_end(at_); at_ < text_.size();) {
            std::size_t after = at_;
            const char32_t joint = next_char(text_, after);
            const bool in_number = is_digit(char_before(text_, at_)) && is_digit(char_at(text_, after)) &&
                                   (joint == '.' || joint == ',' || joint == ':' || joint == '/');
            std::string_view letters;
            const bool in_word = is_latin(char_at(text_, after)) &&
                                 (joint == '-' || (is_apostrophe(joint) && clitic_end(at_, letters) == 0));
            if (!in_number && !in_word) break;
            at_ = letters_end(after);
        }
        const std::string_view word = text_.substr(begin, at_ - begin);
        if (listed("mr mrs ms dr st vs", word) && char_at(text_, at_) == '.') ++at_;
        add_respelt(begin, at_, standard(word));
    }

    [[nodiscard]] std::string standard(std::string_view typed) const {
        if (is_laughter(typed)) return typed[0] == 'l' ? "lol" : "haha";
        std::string two = squeezed(typed, 2);
        if (two.size() > longest_word || two.size() < 3 || knowledge_.knows(two)) return two;
        std::array<std::string, 3> guesses{squeezed(typed, 1)};
        if (two.back() == two[two.size() - 2]) guesses[1] = two.substr(0, two.size() - 1);
        if (two.ends_with("in") && two.size() > 3) guesses[2] = two + 'g';
        for (std::string& guess : guesses) {
            if (guess.size() > 1 && guess != two && knowledge_.knows(guess)) return std::move(guess);
        }
        if (two.size() < typed.size()) return guesses[0];
        // Two letters in the wrong order: becasue.
        for (std::size_t at = 1; two.size() >= 6 && two.size() <= 12 && at + 1 < two.size(); ++at) {
            if (!is_ascii_letter(static_cast<unsigned char>(two[at])) ||
                !is_ascii_letter(static_cast<unsigned char>(two[at + 1])))
                continue;
            std::swap(two[at], two[at + 1]);
            if (knowledge_.lists(two)) return two;
            std::swap(two[at], two[at + 1]);
        }
        return two;
    }

    void add_respelt(std::size_t begin, std::size_t end, std::string word) {
        const std::string_view words = knowledge_.closed.spelt_out(word);
        words.empty() ? add_word(begin, end, std::move(word)) : add_words(begin, end, words);
    }

    /// Each word but the last takes what it has in common with the typed text.
    void add_words(std::size_t begin, std::size_t end, std::string_view rest) {
        const std::size_t first = terms_.size();
        for (std::size_t gap = rest.find('_'); gap != std::string_view::npos; gap = rest.find('_')) {
            const std::string_view part = rest.substr(0, gap);
            const std::string_view typed = text_.substr(begin, end - begin);
            auto shared = static_cast<std::size_t>(
                std::mismatch(part.begin(), part.end(), typed.begin(), typed.end()).first - part.begin());
            if (shared == 0 && terms_.size() == first) shared = 1;
            add_word(begin, begin + shared, std::string(part));
            begin += shared;
            rest.remove_prefix(gap + 1);
        }
        add_word(begin, end, std::string(rest));
    }

    void take_mark() {
        const std::size_t begin = at_;
        const char32_t c = next_char(text_, at_);
        const auto is_stop = [](char32_t mark) {
            return std::u32string_view(U".!?;…。").find(mark) != std::u32string_view::npos;
        };
        if (is_stop(c)) {
            while (is_stop(char_at(text_, at_))) next_char(text_, at_);
            const std::string_view marks = text_.substr(begin, at_ - begin);
            add(begin, at_,
                marks.find('?') != std::string_view::npos ? "?"
                : marks.ends_with('!')                    ? "!"
                                                          : ".",
                Tag::stop);
        } else if (is_pictograph(c)) {
            std::string picture(text_.substr(begin, at_ - begin));
            while (modifies_pictograph(char_at(text_, at_)) || char_at(text_, at_) == c) next_char(text_, at_);
            add(begin, at_, std::move(picture), Tag::emoji);
        } else if (std::u32string_view(U",:()—–-、~").find(c) != std::u32string_view::npos) {
            add(begin, at_, ",", Tag::comma);
        } else if (c == '&') {
            add_word(begin, at_, "and");
        } else if (is_japanese(c)) {
            while (is_japanese(char_at(text_, at_))) next_char(text_, at_);
            add(begin, at_, std::string(text_.substr(begin, at_ - begin)), Tag::name);
        } else if (std::u32string_view(U"+=×÷/").find(c) != std::u32string_view::npos) {
            add(begin, at_, std::string(text_.substr(begin, at_ - begin)), Tag::symbol);
        }
        // Quotation marks, currency signs and the like stand inside phrases, and are passed over.
    }

    /// What "its", "your", "ill", "id" or the end of "i m" stands for where the word itself cannot stand. Empty if it
    /// can.
    [[nodiscard]] std::string_view meant(const Terms& typed, std::size_t at) const {
        const Term& term = typed[at];
        if (term.word == "m" && typed[at - 1].word == "i") return "am";
        if (term.word == "s" && typed[at - 1].in("it that he she what there")) return "is";
        if (!term.in("its your ill id") || typed[at - 1].is(Tag::preposition, Tag::be, Tag::determiner)) return {};
        const bool first =
            typed[at - 1].is_break() || typed[at - 1].is(Tag::interjection, Tag::coordinator, Tag::subordinator);
        const std::size_t after = typed.skip_adverbs(at + 1);
        const Readings word = knowledge_.readings_of(typed[after].word);
        if (term.in("ill id")) {
            const bool verb = typed[after].in("be have do like rather") || (word.is_verb && word.form == Form::base);
            return !first || !verb ? "" : term.word == "ill" ? "i_will" : "i_would";
        }
        const bool alone =
            !typed[after + 1].is(Tag::open, Tag::noun, Tag::adjective) && !typed[after + 1].is_auxiliary();
        const bool predicate = typed[after].opens_phrase() || typed[after].is(Tag::preposition, Tag::be) ||
                               typed[at + 1].is(Tag::negator) || typed[at + 1].in("so too really") ||
                               typed[after].in("welcome going kind") ||
                               (alone && !word.is_noun && (word.is_adjective || word.form == Form::gerund));
        if (term.word == "your") return predicate ? "you_are" : "";
        return predicate || first || !word.is_noun ? "it_is" : "";
    }

    void restore_apostrophes() {
        const Terms typed = std::exchange(terms_, {});
        for (std::size_t at = 0; at < typed.size(); ++at) {
            const std::string_view words = meant(typed, at);
            if (words.empty()) {
                terms_.all.push_back(typed[at]);
            } else {
                add_words(typed[at].begin, typed[at].end, words);
            }
        }
    }

    void join_items() {
        std::vector<Term> joined;
        joined.reserve(terms_.size());
        for (std::size_t at = 0; at < terms_.size();) {
            std::size_t size =
                knowledge_.closed.leads(terms_[at].word) ? std::min<std::size_t>(3, terms_.size() - at) : 1;
            while (size > 1 && knowledge_.closed.tag_of(terms_.words({at, at + size})) == Tag::open) --size;
            // "What kind of music" has a noun in it.
            if (terms_[at].in("kind sort") && !joined.empty() && joined.back().is(Tag::wh, Tag::determiner)) size = 1;
            Term term = terms_[at];
            if (size > 1) {
                term.word = terms_.words({at, at + size});
                term.tag = knowledge_.closed.tag_of(term.word);
                term.end = terms_[at + size - 1].end;
            }
            term.lemma = term.word;
            joined.push_back(std::move(term));
            at += size;
        }
        terms_.all = std::move(joined);
    }

    const FoldedText& source_;
    std::string_view text_;
    const WordKnowledge& knowledge_;
    Terms terms_;
    std::size_t at_ = 0;
};

}  // namespace

Terms scan(const FoldedText& text, const WordKnowledge& knowledge) {
    return Scanner(text, knowledge).run();
}

}  // namespace kibun::english
