#include "text/fold.h"

#include <algorithm>

#include "text/characters.h"
#include "text/kana.h"
#include "text/unicode.h"

namespace kibun {
namespace {

/// By way of the capital, so that ς and σ, which share one, fold alike.
char32_t fold_case(char32_t c) {
    if (c < 0x80) return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
    const char32_t capital = upper_case(c);
    const char32_t small = lower_case(capital);
    const bool takes_more_bytes = capital < 0x800 && small >= 0x800;
    return takes_more_bytes ? capital : small;
}

/// The only capitals that version 1.0 knew. Frozen.
char32_t fold_case_for_hash(char32_t c) {
    if ((c >= 'A' && c <= 'Z') || (c >= U'À' && c <= U'Þ' && c != U'×')) return c + 0x20;
    if (c < 0x100) return c;
    if ((c >= U'Α' && c <= U'Ω') || (c >= U'А' && c <= U'Я')) return c + 0x20;
    if (c >= U'Ѐ' && c <= U'Џ') return c + 0x50;
    if ((c <= U'ķ' && c != U'İ') || (c >= U'Ŋ' && c <= U'ŷ')) return c | 1U;
    if ((c >= U'Ĺ' && c <= U'ň') || (c >= U'Ź' && c <= U'ž')) return c + (c & 1U);
    return c;
}

using FoldCase = char32_t (*)(char32_t);

template <FoldCase Case>
char32_t fold_char_by(char32_t c) {
    if (c > ' ' && c < 0x80) return Case(c);
    // Kana and kanji, which have no case.
    if (c > 0x3000 && c < 0xA000) return c == U'〜' ? '~' : hiragana_of(c);
    if (is_half_width_kana(c)) return hiragana_of(full_width_kana[c - U'｡']);
    if (c == U'’') return '\'';
    return is_space(c) ? ' ' : Case(narrow(c));
}

/// Calls `mark(position in text, size of folded)` for each folded character. Folding never makes text longer.
template <FoldCase Case = fold_case, typename Mark>
void fold_marking(std::string_view text, std::string& folded, Mark mark) {
    folded.resize(text.size());
    char* const start = folded.data();
    char* out = start;
    char32_t previous = 0;
    std::size_t previous_begin = 0;
    for (std::size_t position = 0; position < text.size();) {
        std::size_t begin = position;
        char32_t c = next_char(text, position);
        // Most of Japanese stays as it is.
        if ((c >= U'ぁ' && c <= U'ゖ') || (c >= 0x4E00 && c < 0xA000)) {
            out = std::copy_n(text.data() + begin, 3, out);
        } else {
            const char32_t combining = combining_form(c);
            if (const char32_t joined = may_combine(combining) ? composed(previous, combining) : 0; joined != 0) {
                // What is joined takes the place, and keeps the origin, of the character before.
                while (!starts_char(*--out)) {
                }
                c = joined;
                begin = previous_begin;
            }
            c = fold_char_by<Case>(c);
            if (c == ' ' && previous == ' ') continue;
            out = utf8::unchecked::append(c, out);
        }
        mark(begin, static_cast<std::size_t>(out - start));
        previous = c;
        previous_begin = begin;
    }
    folded.resize(static_cast<std::size_t>(out - start));
}

}  // namespace

[[gnu::flatten]] char32_t fold_char(char32_t c) {
    return fold_char_by<fold_case>(c);
}

[[gnu::flatten]] void fold_into(std::string_view text, std::string& folded) {
    fold_marking(text, folded, [](std::size_t, std::size_t) {});
}

std::string fold(std::string_view text) {
    std::string folded;
    fold_into(text, folded);
    return folded;
}

std::uint64_t hash_folded(std::string_view written, std::uint64_t seed) {
    std::string folded;
    fold_marking<fold_case_for_hash>(written, folded, [](std::size_t, std::size_t) {});
    return hash_text(folded, seed);
}

[[gnu::flatten]] FoldedText::FoldedText(std::string original)
    : original_(std::move(original)), origins_(original_.size() + 1) {
    std::size_t done = 0;
    fold_marking(original_, folded_, [&](std::size_t origin, std::size_t size) {
        for (; done < size; ++done) origins_[done] = to_id(origin);
        done = size;
    });
    origins_.resize(folded_.size() + 1);
    origins_.back() = to_id(original_.size());
}

bool is_whole_word(std::string_view folded, std::size_t begin, std::size_t end) {
    const auto cuts = [&](std::size_t at) {
        return is_latin(char_before(folded, at)) && is_latin(char_at(folded, at));
    };
    return !cuts(begin) && !cuts(end);
}

}  // namespace kibun
