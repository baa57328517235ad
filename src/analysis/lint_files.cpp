// What lies around the dictionaries: files that will not load, and the baseware's choice of SHIORI.
#include <algorithm>

#include "analysis/lint_copies.h"
#include "analysis/lints.h"
#include "base/limits.h"
#include "base/problems/base_shiori.h"
#include "base/problems/habits.h"
#include "compiler/base_file.h"
#include "compiler/baseware_text.h"
#include "dictionary/block_names.h"
#include "platform/files.h"
#include "text/fold.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

Source read_loosely(const std::string& path) {
    std::string text = replace_invalid(read_file(path, limits::file_bytes).bytes);
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return {no_id, compose(std::move(text))};
}

bool opens_with_block(const Source& source) {
    std::string_view first = LineReader(source).next().value_or(Line{}).text;
    if (!consume(first, '#')) return false;
    const std::string name = canonical_block_name(without_comment(first));
    return name.starts_with("On") || name == block_name::talk || name == block_name::reply ||
           name == block_name::variables;
}

}  // namespace

void lint_files(const std::string& master, const std::string& base, Reporter& reporter) {
    for (const std::string& path : list_files(master).paths) {
        const std::string name = fold(replace_invalid(path));
        const bool text = name.ends_with(".txt") || name.find('.') == std::string::npos;
        // A SAORI that is itself Kibun has a dict/ of its own.
        const bool claimed = kind_of_file(path) != FileKind::other || name.starts_with("tests/") ||
                             name.find("/dict/") != std::string::npos;
        if (text && !claimed && opens_with_block(read_loosely(master + '/' += path)))
            reporter.report(problem::stray_dictionary, {reporter.add_file(path)});
    }

    const std::string modules = master_of(master);
    if (std::optional<Diagnostic> fault = base.empty() ? std::nullopt : find_base_file(modules, base).fault)
        reporter.diagnostics.push_back(std::move(*fault));
    const std::string descript = read_file(modules + '/' += descript_name, limits::file_bytes).bytes;
    for (const BasewareLine& line : read_baseware_text(descript).value_or(std::vector<BasewareLine>())) {
        if (line.key != "shiori" || line.value.empty()) continue;
        const bool bypassed = equal_ignoring_case(line.value, base);
        const bool ours = equal_ignoring_case(line.value, "shiori.dll") || equal_ignoring_case(line.value, "kibun.dll");
        if (bypassed || (!ours && !path_exists(modules + '/' += line.value))) {
            reporter.report(bypassed ? problem::base_bypassed : problem::other_shiori,
                            {reporter.add_file(std::string(descript_name)), line.number, 1}, line.value);
        }
    }
    lint_copies(read_ghost_files(master), reporter);
}

}  // namespace kibun
