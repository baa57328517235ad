#include "compiler/vocabulary.h"

#include "compiler/english_hearing.h"
#include "compiler/event_rows.h"
#include "compiler/word_table_builder.h"
#include "hearing/bilingual_analyser.h"
#include "hearing/plain_analyser.h"

namespace kibun {

void compile_vocabulary(VocabularyFiles files, LoadedGhost& ghost, Reporter& reporter) {
    WordTableBuilder words(ghost.parameters.negation, reporter);
    words.reserve(estimate_count(files.tables, '\n') + files.tables.size());
    EventReader events(reporter);
    for (Source& table : files.tables) {
        const Source source(std::move(table));
        if (!events.read(source)) read_word_rows(source, reporter, [&](const WordRow& row) { words.add(row, false); });
    }
    read_word_rows(files.taught, reporter, [&](const WordRow& row) { words.add(row, true); });
    ghost.dictionary.words = words.finish();
    ghost.analyser = std::make_unique<BilingualAnalyser>(std::make_unique<PlainAnalyser>(),
                                                         english_analyser_for(events.rules), ghost.parameters.language);
}

}  // namespace kibun
