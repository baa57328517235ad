#include "hearing/japanese/marks.h"

#include <algorithm>
#include <array>

#include "text/characters.h"

namespace kibun::japanese {
namespace {

struct Face {
    std::u32string_view sign;
    std::string_view lemma;
};

/// The first sign that a kaomoji holds gives its feeling: tears and sweat outweigh a smiling mouth.
constexpr std::array<Face, 38> face_signs{{
    {U"笑", "笑"}, {U"泣", "😢"},      {U"涙", "😢"},      {U"汗", "😅"},  {U"怒", "😠"},  {U"照", "😊"},  {U";ω;", "😢"},
    {U";_;", "😢"}, {U";∀;", "😢"},     {U";д;", "😢"},     {U";;", "😢"},  {U"t_t", "😢"}, {U"tot", "😢"}, {U"t^t", "😢"},
    {U"tt", "😢"},  {U"つд", "😢"},     {U"のд", "😢"},     {U"zz", "😴"},  {U"#", "😠"},   {U"皿", "😠"},  {U"╬", "😠"},
    {U";", "😅"},   {U"´・ω・`", "😞"}, {U"´・_・`", "😞"}, {U"'a`", "😞"}, {U"´д`", "😞"}, {U">_<", "😞"}, {U"><", "😞"},
    {U"-_-", "😞"}, {U"_ _", "🙇"},     {U"__", "🙇"},      {U"д", "😮"},   {U"^", "😊"},   {U"∀", "😊"},   {U"▽", "😊"},
    {U"≧", "😊"},   {U"ω", "😊"},       {U"◡", "😊"},
}};
constexpr std::array<Face, 11> bare_faces{{{U"^^;", "😅"},
                                           {U"^_^;", "😅"},
                                           {U"^^", "😊"},
                                           {U"^_^", "😊"},
                                           {U"><", "😞"},
                                           {U">_<", "😞"},
                                           {U"t_t", "😢"},
                                           {U";_;", "😢"},
                                           {U";;", "😢"},
                                           {U"orz", "😞"},
                                           {U"zzz", "😴"}}};

bool holds(std::u32string_view set, char32_t c) {
    return set.find(c) != std::u32string_view::npos;
}

char32_t letter_at(std::u32string_view text, std::size_t position) {
    return position < text.size() ? text[position] : 0;
}

bool is_word_letter(char32_t c) {
    return is_japanese(c) || is_latin(c) || c == U'〆' || (c >= 0xAC00 && c <= 0xD7A3);
}

Mark bracketed_face(std::u32string_view text, std::size_t position) {
    constexpr std::size_t widest = 16;
    const std::size_t arm = holds(U"mヽゞ\\σ٩o", text[position]) && !is_latin(letter_at(text, position - 1)) ? 1 : 0;
    if (letter_at(text, position + arm) != '(') return {};
    const std::u32string_view ahead = text.substr(position + arm + 1, widest);
    const std::size_t close = ahead.find(')');
    if (close == std::u32string_view::npos) return {};
    const std::u32string_view face = ahead.substr(0, close);
    const auto letters = static_cast<std::size_t>(std::count_if(
        face.begin(), face.end(), [](char32_t c) { return is_word_letter(c) && !holds(U"ωдεσotのつ皿ー゜゛", c); }));
    const bool is_word = face.size() <= 2 && !face.empty() && holds(U"笑泣涙汗怒照", face.back());
    if (face.empty() || (!is_word && letters * 3 > face.size())) return {};
    std::size_t end = position + arm + close + 2;
    if (holds(U"mのゞ/۶bっ", letter_at(text, end)) && !is_word_letter(letter_at(text, end + 1))) ++end;
    const auto* const sign = std::find_if(face_signs.begin(), face_signs.end(), [&](const Face& each) {
        return face.find(each.sign) != std::u32string_view::npos;
    });
    return {end - position, Class::stop, std::string(sign == face_signs.end() ? "😐" : sign->lemma)};
}

/// ｗ, 笑, 草 or 泣 after the end of a sentence.
Mark trailing_laugh(std::u32string_view text, std::size_t position) {
    const char32_t c = text[position];
    const char32_t before = letter_at(text, position - 1);
    if (!holds(U"w笑草泣汗", c) || before == c || (c == 'w' && is_latin(before) && !is_digit(before))) return {};
    std::size_t end = position;
    while (letter_at(text, end) == c) ++end;
    const char32_t after = letter_at(text, end);
    if (c == 'w') return is_latin(after) ? Mark{} : Mark{end - position, Class::stop, "笑"};
    const bool part_of_word =
        c == U'笑' ? holds(U"爆苦微失談冷嘲", before) : is_kanji(before) || holds(U"のがはもおに", before);
    if (is_word_letter(after) || part_of_word) return {};
    return {end - position, Class::stop, c == U'泣' ? "😢" : c == U'汗' ? "😅" : "笑"};
}

/// Variation selectors, skin tones and what a joiner adds belong to the emoji before them.
std::size_t symbol_end(std::u32string_view text, std::size_t position) {
    std::size_t end = position + 1;
    for (; end < text.size(); ++end) {
        const char32_t c = text[end];
        const bool modifies = (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0x1F3FB && c <= 0x1F3FF) || c == 0x200D;
        const bool repeats = c == text[position] && !holds(U"。、!?", c);
        if (!modifies && !repeats && text[end - 1] != 0x200D) break;
    }
    return end;
}

}  // namespace

Mark mark_at(std::u32string_view text, std::size_t position) {
    const char32_t c = text[position];
    if (is_hiragana(c) || (is_kanji(c) && !holds(U"笑草泣汗", c))) return {};
    if (Mark face = bracketed_face(text, position); face.length > 0) return face;
    if (Mark laugh = trailing_laugh(text, position); laugh.length > 0) return laugh;
    for (const Face& face : bare_faces) {
        if (c != face.sign[0] || !text.substr(position).starts_with(face.sign)) continue;
        const bool in_word =
            is_latin(letter_at(text, position - 1)) || is_latin(letter_at(text, position + face.sign.size()));
        if (!in_word) return {face.sign.size(), Class::stop, std::string(face.lemma)};
    }
    const bool in_number =
        holds(U".,:/", c) && is_digit(letter_at(text, position - 1)) && is_digit(letter_at(text, position + 1));
    if (is_word_letter(c) || in_number || c == '%' || c == U'℃') return {};
    Mark mark{symbol_end(text, position) - position};
    append_char(mark.lemma, c);
    if (holds(U"、, ・/&:-", c)) mark.kind = Class::comma;
    if (holds(U"「『(【[“〈《", c)) mark.kind = Class::opening;
    if (holds(U"」』)】]”〉》\"'", c)) mark.kind = Class::closing;
    return mark;
}

}  // namespace kibun::japanese
