#include "hearing/japanese/letters.h"

#include <algorithm>
#include <array>

#include "hearing/japanese/marks.h"
#include "text/characters.h"

namespace kibun::japanese {
namespace {

constexpr std::u32string_view plain_vowels = U"あいうえお";
constexpr std::u32string_view small_vowels = U"ぁぃぅぇぉ";
constexpr std::string_view romaji_vowels = "aiueo";
constexpr std::string_view romaji_consonants = "kstnhmyrwgzdbpjfx";
constexpr std::array<std::u32string_view, romaji_consonants.size()> kana_rows{
    U"かきくけこ", U"さしすせそ", U"たちつてと", U"なにぬねの", U"はひふへほ", U"まみむめも",
    U"やいゆえよ", U"らりるれろ", U"わいうえを", U"がぎぐげご", U"ざじずぜぞ", U"だぢづでど",
    U"ばびぶべぼ", U"ぱぴぷぺぽ", U"じじじじじ", U"ふふふふふ", U"ゃぃゅぇょ"};
constexpr std::size_t absent = std::string_view::npos;

/// あ to お, or 0.
char32_t vowel_of(char32_t kana) {
    if (!is_hiragana(kana)) return 0;
    std::size_t column = std::min(plain_vowels.find(kana), small_vowels.find(kana));
    for (const std::u32string_view row : kana_rows) {
        if (column == absent) column = row.find(kana);
    }
    return column == absent ? 0 : plain_vowels[column];
}

std::size_t row_of(char32_t consonant) {
    return consonant < 0x80 ? romaji_consonants.find(static_cast<char>(consonant)) : absent;
}

/// A consonant that was left over at the end of kana: つかれあt, ございまs, ごめn.
void mend_stray_consonant(std::vector<Letter>& letters, char32_t next) {
    if (letters.size() < 3 || is_latin(next)) return;
    Letter& stray = letters.back();
    Letter& before = letters[letters.size() - 2];
    const std::size_t row = row_of(stray.c);
    if (row == absent || !is_hiragana(before.c) || before.katakana) return;
    if (const std::size_t column = plain_vowels.find(before.c); column != absent && stray.c != 'n' && column != 1) {
        before = {kana_rows[row][column], before.begin, stray.end};
        letters.pop_back();
    } else if (stray.c == 'n' || (!is_japanese(next) && !among(std::string(1, static_cast<char>(stray.c)), "x j f"))) {
        stray.c = stray.c == 'n' ? U'ん' : kana_rows[row][stray.c == 't' || stray.c == 'd' ? 0 : 2];
    }
}

/// Gives how many characters the letter takes, if it draws out `before`.
std::size_t take_stretch(std::u32string_view text, std::size_t position, const Letter& before, Letter& letter) {
    const char32_t c = text[position];
    if (std::u32string_view(U"ー~っぁぃぅぇぉあいうえお").find(c) == absent) return 0;
    const char32_t vowel = vowel_of(before.c);
    const auto draws_out = [&](char32_t each) { return each == U'ー' || each == '~'; };
    std::size_t end = position + 1;
    if (before.c == 0 || (c == '~' && is_digit(before.c))) return 0;
    if (draws_out(c)) {
        while (end < text.size() && draws_out(text[end])) ++end;
        letter.c = U'ー';
        letter.vowel = before.stretch ? before.vowel : vowel;
    } else if (c == U'っ' || small_vowels.find(c) != absent) {
        while (end < text.size() && text[end] == c) ++end;
        letter.vowel = vowel_of(c == U'っ' ? 0 : c);
    } else if (c == vowel) {
        while (end < text.size() && text[end] == c) ++end;
        // 体にいい and まああの have two by right.
        if (end - position < 3 && end < text.size() && is_japanese(text[end]) && text[end] != U'ー') return 0;
        if (end - position < 3 && c == U'い') return 0;
        letter.vowel = c;
    } else {
        return 0;
    }
    letter.stretch = true;
    return end - position;
}

}  // namespace

std::vector<Letter> letters_of(const FoldedText& text) {
    const std::string_view folded = text.folded();
    std::u32string codes;
    std::vector<Id> starts;
    codes.reserve(count_chars(folded));
    starts.reserve(codes.capacity() + 1);
    for (std::size_t position = 0; position < folded.size();) {
        starts.push_back(to_id(position));
        codes += next_char(folded, position);
    }
    starts.push_back(to_id(folded.size()));

    std::vector<Letter> letters;
    letters.reserve(codes.size());
    for (std::size_t position = 0; position < codes.size();) {
        Letter letter{codes[position], starts[position]};
        letter.katakana = is_hiragana(letter.c) && is_katakana(char_at(text.original(), text.origin(letter.begin)));
        std::size_t length = letters.empty() ? 0 : take_stretch(codes, position, letters.back(), letter);
        if (Mark mark = length == 0 ? mark_at(codes, position) : Mark{}; mark.length > 0) {
            letter = {0, letter.begin, 0, false, false, 0, mark.kind, std::move(mark.lemma)};
            length = mark.length;
        }
        position += std::max<std::size_t>(length, 1);
        letter.end = starts[position];
        letters.push_back(std::move(letter));
        mend_stray_consonant(letters, position < codes.size() ? codes[position] : 0);
    }
    return letters;
}

std::vector<Letter> romaji_letters_of(std::string_view folded) {
    std::vector<Letter> letters;
    for (Id at = 0; at < folded.size();) {
        const std::string_view rest = folded.substr(at);
        const auto column_at = [&](std::size_t index) {
            return index < rest.size() ? romaji_vowels.find(rest[index]) : absent;
        };
        const auto add = [&](char32_t kana, Id length) {
            letters.push_back({kana, at, at + length});
            at += length;
        };
        const std::size_t row = row_of(rest[0] == 'c' ? 't' : static_cast<unsigned char>(rest[0]));
        if (column_at(0) != absent) {
            add(plain_vowels[column_at(0)], 1);
            continue;
        }
        if (row == absent) return {};
        if (column_at(1) != absent) {
            add(kana_rows[row][column_at(1)], 2);
        } else if (among(rest.substr(0, 3), "shi chi tsu")) {
            add(kana_rows[row][column_at(2)], 3);
        } else if (column_at(2) != absent && (rest[1] == 'y' || rest[1] == 'h')) {
            const char32_t small = kana_rows.back()[column_at(2)];
            add(kana_rows[row][1], 2);
            add(small, 1);
        } else if (rest[0] == 'n') {
            add(U'ん', rest.starts_with("nn") && column_at(2) == absent ? 2 : 1);
        } else if (rest.size() > 1 && rest[1] == rest[0]) {
            add(U'っ', 1);
        } else {
            return {};
        }
    }
    return letters;
}

}  // namespace kibun::japanese
