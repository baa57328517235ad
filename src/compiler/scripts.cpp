#include "compiler/scripts.h"

#include "compiler/block_reader.h"
#include "compiler/eliza_reader.h"
#include "compiler/lorebook/compiler.h"
#include "compiler/lorebook/reader.h"

namespace kibun {

void compile_scripts(const ScriptFiles& files, LoadedGhost& ghost, Reporter& reporter) {
    Builder builder(ghost.dictionary, reporter);
    builder.reserve(files.blocks);
    for (const Source& source : files.blocks) declare_blocks(builder, source);
    std::vector<Lorebook> lorebooks;
    for (const Source& source : files.lorebooks) {
        if (std::optional<Lorebook> book = read_lorebook(source, reporter))
            declare_lorebook(builder, lorebooks.emplace_back(std::move(*book)));
    }
    for (const Source& source : files.blocks) compile_blocks(builder, source);
    for (Lorebook& book : lorebooks) compile_lorebook(builder, book);
    compile_eliza(builder, files.eliza);
    builder.finish();
}

}  // namespace kibun
