// The rows of a word table file, whatever its delimiter and the order of its columns.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"
#include "dictionary/feelings.h"

namespace kibun {

/// Between the titles or forms of one cell. Alt+Enter in Excel gives a line break.
inline constexpr std::u32string_view list_separators = U"|\r\n";

/// Valid only during the call that receives it.
struct WordRow {
    std::string_view word;
    std::string_view pos;
    std::string_view genre;
    std::string_view titles;  ///< With `|` between them, like `forms`.
    std::string_view forms;
    int value = 0;
    std::optional<Gauge> feeling;
    Location where;
};

enum class WordColumn { word, pos, genre, title, value, forms, feeling };
inline constexpr std::size_t word_column_count = 7;
inline constexpr std::array<Bilingual, word_column_count> word_column_names{{{"単語", "word"},
                                                                             {"品詞", "pos"},
                                                                             {"ジャンル", "genre"},
                                                                             {"タイトル", "title"},
                                                                             {"価値観", "value"},
                                                                             {"別表記", "forms"},
                                                                             {"感情", "feeling"}}};

struct WordTableLayout {
    char delimiter = ',';
    Id header_line = 0;
    std::size_t width = 0;
    std::array<std::optional<std::size_t>, word_column_count> columns;  ///< By WordColumn.

    /// One line for a table laid out like this, without its line ending.
    [[nodiscard]] std::string format(const WordRow& row) const;
};

/// Gives each good row to `receive` and reports the others. Nothing if the table has no header.
std::optional<WordTableLayout> read_word_rows(const Source& source, Reporter& reporter,
                                              const std::function<void(const WordRow&)>& receive);

/// The header of a new table, without its line ending.
inline constexpr std::string_view standard_word_header = "word,pos,genre,title,value,forms,feeling";

}  // namespace kibun
