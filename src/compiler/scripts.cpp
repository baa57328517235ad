#include "compiler/scripts.h"

#include "compiler/block_reader.h"
#include "compiler/eliza_reader.h"
#include "compiler/indexes.h"
#include "compiler/lorebook/compiler.h"
#include "compiler/lorebook/reader.h"
#include "compiler/styles.h"

namespace kibun {
namespace {

/// A base has its own greetings and its own answers to touch, or is meant to have none.
void leave_standard_events_out(const Dictionary& dictionary, Id file, std::vector<Id>& blocks) {
    if (!dictionary.is_standard(file)) return;
    for (Id& block : blocks) {
        if (block != no_id && dictionary.block_names[block].starts_with("On")) block = no_id;
    }
}

}  // namespace

void compile_scripts(const ScriptFiles& files, LoadedGhost& ghost, Reporter& reporter) {
    Builder builder(ghost.dictionary, reporter);
    if (!ghost.writing) builder.standard_regexes = Regex::Timing::at_first_use;
    builder.reserve(files.blocks);
    std::vector<syntax::Outline> outlines(files.blocks.begin(), files.blocks.end());
    std::vector<std::vector<Id>> blocks;
    blocks.reserve(outlines.size());
    for (const syntax::Outline& outline : outlines) blocks.push_back(declare_blocks(builder, outline));
    for (std::size_t file = 0; file < blocks.size() && !ghost.parameters.base.empty(); ++file)
        leave_standard_events_out(ghost.dictionary, files.blocks[file].file, blocks[file]);
    for (const Source& source : files.eliza) declare_eliza(builder, source);
    std::vector<Lorebook> lorebooks = read_lorebooks(files.lorebooks, reporter);
    for (Lorebook& book : lorebooks) declare_lorebook(builder, book);

    SpeechCompiler speech(builder, ghost.writing ? &ghost.writing->lines : nullptr);
    for (std::size_t file = 0; file < outlines.size(); ++file)
        compile_blocks(builder, speech, outlines[file], blocks[file]);
    outlines.clear();
    for (Lorebook& book : lorebooks) compile_lorebook(builder, book);
    compile_eliza(builder, speech, files.eliza);
    finish_styles(builder, ghost.parameters.style);
    build_indexes(ghost.dictionary);
    if (ghost.writing) ghost.writing->block_arguments = std::move(builder.block_arguments);
}

}  // namespace kibun
