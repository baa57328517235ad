#include "compiler/vocabulary.h"

#include "compiler/word_table_builder.h"
#include "hearing/plain_analyser.h"

namespace kibun {

void compile_vocabulary(VocabularyFiles files, LoadedGhost& ghost, Reporter& reporter) {
    WordTableBuilder words(ghost.parameters.negation, reporter);
    words.reserve(estimate_count(files.tables, '\n') + files.tables.size());
    for (Source& table : files.tables) {
        read_word_rows(Source(std::move(table)), reporter, [&](const WordRow& row) { words.add(row, false); });
    }
    read_word_rows(files.taught, reporter, [&](const WordRow& row) { words.add(row, true); });
    ghost.dictionary.words = words.finish();
    ghost.analyser = std::make_unique<PlainAnalyser>();
}

}  // namespace kibun
