#include "compiler/vocabulary.h"

#include "base/limits.h"
#include "base/problems/hearing.h"
#include "compiler/english_hearing.h"
#include "compiler/event_rows.h"
#include "compiler/word_table_builder.h"
#include "hearing/bilingual_analyser.h"
#include "hearing/japanese/japanese_analyser.h"
#include "hearing/plain_analyser.h"
#include "platform/files.h"

namespace kibun {
namespace {

std::unique_ptr<const Analyser> japanese_analyser_for(const VocabularyFiles& files, std::vector<EventRule> rules,
                                                      const LoadedGhost& ghost, Reporter& reporter) {
    if (files.lexicon.empty()) return std::make_unique<PlainAnalyser>();
    try {
        FileContent content = read_file(files.lexicon, limits::file_bytes);
        if (content.error) throw japanese::BrokenLexicon(describe(content.error));
        return std::make_unique<JapaneseAnalyser>(std::make_unique<japanese::Lexicon>(std::move(content.bytes)),
                                                  std::move(rules), ghost.dictionary.cast.name_of(main_scope));
    } catch (const japanese::BrokenLexicon& fault) {
        reporter.report(problem::broken_lexicon, {files.lexicon_file}, fault.what());
        return std::make_unique<PlainAnalyser>();
    }
}

}  // namespace

void compile_vocabulary(const VocabularyFiles& files, LoadedGhost& ghost, Reporter& reporter) {
    WordTableBuilder words(ghost.parameters.negation, reporter);
    words.reserve(estimate_count(files.tables, '\n') + files.tables.size(), total_size(files.tables));
    EventReader events(reporter);
    for (const Source& source : files.tables) {
        if (!events.read(source)) read_word_rows(source, reporter, [&](const WordRow& row) { words.add(row, false); });
    }
    read_word_rows(files.taught, reporter, [&](const WordRow& row) { words.add(row, true); });
    ghost.dictionary.words = words.finish();
    std::unique_ptr<const Analyser> english = english_analyser_for(events.rules);
    ghost.analyser =
        std::make_unique<BilingualAnalyser>(japanese_analyser_for(files, std::move(events.rules), ghost, reporter),
                                            std::move(english), ghost.parameters.language);
}

}  // namespace kibun
