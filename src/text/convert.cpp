#include "text/convert.h"

#include "text/characters.h"
#include "text/kana.h"
#include "text/unicode.h"

namespace kibun {
namespace {

template <typename Convert>
std::string convert_each(std::string_view text, Convert convert) {
    std::string converted;
    for (std::size_t position = 0; position < text.size();) append_char(converted, convert(next_char(text, position)));
    return converted;
}

std::string widen_kana(std::string_view text) {
    std::string wide;
    for (std::size_t position = 0; position < text.size();) {
        char32_t c = next_char(text, position);
        if (is_half_width_kana(c)) c = full_width_kana[c - U'｡'];
        if (const char32_t voiced = composed(c, combining_form(char_at(text, position))); voiced != 0) {
            c = voiced;
            next_char(text, position);
        }
        append_char(wide, c);
    }
    return wide;
}

/// One character, or two for a voiced kana. Empty if it has no half-width form.
std::u32string half_width_kana_of(char32_t c) {
    if (c < U'、' || c > U'ー') return {};
    char32_t half = U'｡';
    for (const char32_t full : full_width_kana) {
        if (c == full) return {half};
        for (const char32_t mark : {U'ﾞ', U'ﾟ'}) {
            if (c == composed(full, combining_form(mark))) return {half, mark};
        }
        ++half;
    }
    return {};
}

}  // namespace

std::string to_hiragana(std::string_view text) {
    return convert_each(widen_kana(text), [](char32_t c) {
        return c == U'ヽ' ? U'ゝ' : c == U'ヾ' ? U'ゞ' : hiragana_of(c);
    });
}

std::string to_katakana(std::string_view text) {
    return convert_each(widen_kana(text), [](char32_t c) {
        return c == U'ゝ' ? U'ヽ' : c == U'ゞ' ? U'ヾ' : katakana_of(c);
    });
}

std::string to_half_width(std::string_view text) {
    const std::string wide = widen_kana(text);
    std::string half;
    for (std::size_t position = 0; position < wide.size();) {
        const char32_t c = next_char(wide, position);
        const std::u32string kana = half_width_kana_of(c);
        for (const char32_t each : kana) append_char(half, each);
        if (kana.empty()) append_char(half, narrow(c));
    }
    return half;
}

std::string to_full_width(std::string_view text) {
    return convert_each(widen_kana(text), [](char32_t c) -> char32_t {
        return c == ' ' ? U'　' : c > ' ' && c <= '~' ? c + (U'！' - '!') : c;
    });
}

std::string to_upper_case(std::string_view text) {
    return convert_each(text, upper_case);
}

std::string to_lower_case(std::string_view text) {
    return convert_each(text, lower_case);
}

}  // namespace kibun
