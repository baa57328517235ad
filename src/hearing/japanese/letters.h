// A message as the letters that the lattice is built on. A mark is one letter, and so is a vowel however far it is
// drawn out. Romaji that the IME left unconverted becomes kana.
#pragma once

#include <string>
#include <vector>

#include "hearing/japanese/morpheme.h"
#include "text/fold.h"

namespace kibun::japanese {

struct Letter {
    char32_t c = 0;  ///< 0 for a mark.
    Id begin = 0;    ///< In the folded text.
    Id end = 0;
    bool katakana = false;
    /// It may only draw out the letter before: ー, 〜, a small vowel, a repeated one, or っ.
    bool stretch = false;
    char32_t vowel = 0;  ///< The vowel that it would then be.
    Class mark = Class::stop;
    std::string mark_lemma{};
};

std::vector<Letter> letters_of(const FoldedText& text);

/// A text that is all romaji, as kana. Empty if it is not.
std::vector<Letter> romaji_letters_of(std::string_view folded);

}  // namespace kibun::japanese
