// What is not a word in a Japanese message: punctuation, emoji, kaomoji and laughs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "hearing/japanese/morpheme.h"

namespace kibun::japanese {

struct Mark {
    std::size_t length = 0;  ///< 0 if a word begins there.
    Class kind = Class::stop;
    /// 笑 for a laugh, and for a kaomoji the emoji with its feeling. Otherwise its first character.
    std::string lemma{};
};

/// In folded text.
Mark mark_at(std::u32string_view text, std::size_t position);

}  // namespace kibun::japanese
