#include "text/fold.h"

#include "text/characters.h"

namespace kibun {
namespace {

char32_t lower_case(char32_t c) {
    if ((c >= 'A' && c <= 'Z') || (c >= U'À' && c <= U'Þ' && c != U'×')) return c + 0x20;
    if (c < 0x100) return c;
    if ((c >= U'Α' && c <= U'Ω') || (c >= U'А' && c <= U'Я')) return c + 0x20;
    if (c >= U'Ѐ' && c <= U'Џ') return c + 0x50;
    // Latin Extended-A alternates capital and small, and shifts by one twice.
    if ((c <= U'ķ' && c != U'İ') || (c >= U'Ŋ' && c <= U'ŷ')) return c | 1U;
    if ((c >= U'Ĺ' && c <= U'ň') || (c >= U'Ź' && c <= U'ž')) return c + (c & 1U);
    return c;
}

/// The kana that `base` and a separate voicing mark make together, or 0.
char32_t voiced(char32_t base, char32_t mark) {
    const bool dakuten = mark == U'ﾞ' || mark == 0x3099;
    if (!dakuten && mark != U'ﾟ' && mark != 0x309A) return 0;
    if (std::u32string_view(U"はひふへほ").find(base) != std::u32string_view::npos) return base + (dakuten ? 1 : 2);
    if (!dakuten) return 0;
    if (std::u32string_view(U"かきくけこさしすせそたちつてと").find(base) != std::u32string_view::npos) return base + 1;
    return base == U'う' ? U'ゔ' : 0;
}

/// Calls `mark(position in text, size of folded)` for each folded character. Folding never makes text longer.
template <typename Mark>
void fold_marking(std::string_view text, std::string& folded, Mark mark) {
    folded.resize(text.size());
    char* const start = folded.data();
    char* out = start;
    char32_t previous = 0;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t begin = position;
        char32_t c = next_char(text, position);
        if (const char32_t joined = voiced(previous, c); joined != 0) {
            out = utf8::unchecked::append(joined, out - 3);
            previous = joined;
            continue;
        }
        c = fold_char(c);
        if (c == ' ' && previous == ' ') continue;
        out = utf8::unchecked::append(c, out);
        mark(begin, static_cast<std::size_t>(out - start));
        previous = c;
    }
    folded.resize(static_cast<std::size_t>(out - start));
}

}  // namespace

char32_t fold_char(char32_t c) {
    if (c > 0x3000 && c < 0xFEFF) return c >= U'ァ' && c <= U'ヶ' ? c - 0x60 : c == U'〜' ? '~' : c;
    if (c >= U'｡' && c <= U'ﾟ') {
        constexpr std::u32string_view half_width_kana =
            U"。「」、・をぁぃぅぇぉゃゅょっーあいうえおかきくけこさしすせそたちつてと"
            U"なにぬねのはひふへほまみむめもやゆよらりるれろわん゛゜";
        return half_width_kana[c - U'｡'];
    }
    if (c == U'’') return '\'';
    return is_space(c) ? ' ' : lower_case(narrow(c));
}

[[gnu::flatten]] void fold_into(std::string_view text, std::string& folded) {
    fold_marking(text, folded, [](std::size_t, std::size_t) {});
}

std::string fold(std::string_view text) {
    std::string folded;
    fold_into(text, folded);
    return folded;
}

FoldedText::FoldedText(std::string original) : original_(std::move(original)) {
    origins_.reserve(original_.size() + 1);
    fold_marking(original_, folded_,
                 [&](std::size_t origin, std::size_t size) { origins_.resize(size, to_id(origin)); });
    origins_.push_back(to_id(original_.size()));
}

bool is_whole_word(std::string_view folded, std::size_t begin, std::size_t end) {
    const auto cuts = [&](std::size_t at) {
        return is_latin(char_before(folded, at)) && is_latin(char_at(folded, at));
    };
    return !cuts(begin) && !cuts(end);
}

}  // namespace kibun
