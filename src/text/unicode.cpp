// Binary searches in tables that cmake/unicode.cmake writes. They cover the Basic Multilingual Plane, in 15 KB.
#include "text/unicode.h"

#include <algorithm>
#include <span>
#include <utility>

#include "text/characters.h"
#include "text/charset.h"

namespace kibun {
namespace {

struct CasePair {
    char16_t from;
    char16_t to;
};

struct Composition {
    char16_t mark;
    char16_t base;
    char16_t joined;
};

constexpr CasePair capitals[] = {
#include <ucd/capitals.inc>
};
constexpr CasePair small_letters[] = {
#include <ucd/small_letters.inc>
};
constexpr Composition compositions[] = {
#include <ucd/compositions.inc>
};

static_assert(std::all_of(std::begin(compositions), std::end(compositions),
                          [](const Composition& each) { return may_combine(each.mark); }));

char32_t other_case(std::span<const CasePair> table, char32_t c) {
    const auto pair =
        std::partition_point(table.begin(), table.end(), [&](const CasePair& each) { return each.from < c; });
    return pair != table.end() && pair->from == c ? pair->to : c;
}

/// Hangul syllables are not listed: they run through 19 consonants, 21 vowels and 28 endings, of which the first is
/// none.
char32_t composed_hangul(char32_t base, char32_t mark) {
    constexpr char32_t syllables = 0xAC00;
    constexpr char32_t consonants = 0x1100;
    constexpr char32_t vowels = 0x1161;
    constexpr char32_t endings = 0x11A7;
    if (base >= consonants && base < consonants + 19 && mark >= vowels && mark < vowels + 21)
        return syllables + ((base - consonants) * 21 + (mark - vowels)) * 28;
    const bool open = base >= syllables && base < syllables + 19 * 21 * 28 && (base - syllables) % 28 == 0;
    return open && mark > endings && mark < endings + 28 ? base + (mark - endings) : 0;
}

/// Passes over the bulk of most text: ASCII, and the sound characters from U+2000 to U+CFFF that join no other.
[[gnu::flatten]] std::size_t end_of_plain_text(std::string_view bytes, std::size_t start) {
    std::size_t at = start;
    for (; at + 2 < bytes.size(); at += 3) {
        const auto byte = [&](std::size_t offset) { return static_cast<unsigned char>(bytes[at + offset]); };
        while (byte(0) < 0x80) {
            if (++at + 2 == bytes.size()) return at;
        }
        if (byte(0) < 0xE2 || byte(0) > 0xEC || (byte(1) & 0xC0) != 0x80 || (byte(2) & 0xC0) != 0x80) break;
        const bool voicing_mark = (byte(2) == 0x99 || byte(2) == 0x9A) && byte(1) == 0x82 && byte(0) == 0xE3;
        if (voicing_mark) break;
    }
    return at;
}

}  // namespace

char32_t upper_case(char32_t c) {
    return other_case(capitals, c);
}

char32_t lower_case(char32_t c) {
    return other_case(small_letters, c);
}

char32_t composed(char32_t base, char32_t mark) {
    if (!may_combine(mark)) return 0;
    const auto key = [](const Composition& each) { return std::pair<char32_t, char32_t>(each.mark, each.base); };
    const std::pair wanted(mark, base);
    const Composition* const row = std::partition_point(std::begin(compositions), std::end(compositions),
                                                        [&](const Composition& each) { return key(each) < wanted; });
    return row != std::end(compositions) && key(*row) == wanted ? row->joined : composed_hangul(base, mark);
}

bool is_composed(std::string_view text) {
    for (std::size_t at = 0, length = 0; (at = end_of_plain_text(text, at)) < text.size(); at += length) {
        for (length = 1; at + length < text.size() && !starts_char(text[at + length]);) ++length;
        if (!is_utf8(text.substr(at, length))) return false;
        const char32_t c = char_at(text, at);
        if (may_combine(c) && composed(char_before(text, at), c) != 0) return false;
    }
    return true;
}

std::string compose(std::string text) {
    if (is_composed(text) || !is_utf8(text)) return text;
    std::string result;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t c = next_char(text, position);
        const char32_t joined = composed(char_before(result, result.size()), c);
        if (joined != 0) result.resize(previous_position(result, result.size()));
        append_char(result, joined != 0 ? joined : c);
    }
    return result;
}

}  // namespace kibun
