// Gathers rows into a WordTable, and settles which row a spelling means.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "compiler/word_rows.h"
#include "dictionary/word_table.h"

namespace kibun {

class WordTableBuilder {
public:
    WordTableBuilder(bool negation, Reporter& reporter);

    void reserve(std::size_t rows, std::size_t bytes);
    /// A later row replaces an earlier one with the same word and genre. A taught row also replaces an earlier
    /// lesson. It gives its value to the word in the tables' other genres, and keeps their feeling unless it has its
    /// own.
    void add(const WordRow& row, bool taught);
    WordTable finish();

private:
    /// Most cells repeat an earlier one letter for letter, and then need no folding.
    class NameCache {
    public:
        Id add(Names& names, std::string_view name);

    private:
        NameTable written_;
        std::vector<Id> ids_;
        Id last_ = no_id;
    };

    Id kind_for(const WordRow& row);
    Id title_list_for(std::string_view cell);
    void add_spelling(std::string_view spelling, Id word, bool form, bool taught);
    void replace_twins(Id word, bool taught);
    std::vector<Id> sort_by_kind();
    void index_titles();

    Reporter& reporter_;
    WordTable table_;
    NameCache genres_;
    NameCache parts_of_speech_;
    NameTable title_cells_;
    std::vector<std::pair<Id, Id>> titles_of_cells_;
    std::map<std::pair<Id, Id>, Id> kinds_;
    std::vector<Id> last_kinds_;  ///< By genre. Most genres have only one.
    std::vector<std::pair<Id, WordTable::Spelling>> stems_;
    std::vector<bool> key_is_form_;
    std::vector<Id> earlier_twin_;                 ///< For each word, the one before it with the same spelling.
    std::vector<std::pair<Id, Id>> replacements_;  ///< A word, and the later one that has replaced it.
    std::string folded_;
    Id first_taught_ = no_id;
};

}  // namespace kibun
