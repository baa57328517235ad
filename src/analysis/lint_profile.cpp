// The English conversation looks its profile up by item, so a row with any other item is never used. The items are not
// listed here: they are the texts in the expressions that read the table. The Japanese one takes any item.
#include <algorithm>
#include <set>

#include "analysis/lints.h"
#include "base/problems/lints.h"
#include "syntax/outline.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

constexpr std::string_view profile_name = "profile";

/// Letter for letter, as `row` compares them. One that ends in a space, as `favorite ` does, is the start of any number
/// of items.
using ProfileItems = std::set<std::string_view>;

/// Empty if the standard files do not read the table, or if the author's do, which may use it in any way.
ProfileItems items_asked_for(const Linting& linting, Id table) {
    const Dictionary& dictionary = linting.dictionary;
    const auto is_table = [&](const Node& node) {
        return node.operation == Operation::variable && node.operand == table;
    };
    std::vector<bool> readers(dictionary.functions.size());
    for (Id id = 0; id < readers.size(); ++id) {
        if (const Expression& body = dictionary.functions[id].body)
            dictionary.for_each_node(dictionary.root_of(body),
                                     [&](const Node& node) { readers[id] = readers[id] || is_table(node); });
    }
    ProfileItems items;
    bool read_by_author = false;
    linting.for_each_node([&](const Node& node, Location where) {
        read_by_author |= is_table(node) && !dictionary.is_standard(where.file);
        const std::span<const Node> children = dictionary.children_of(node);
        const bool calls_reader = node.operation == Operation::call && readers[node.operand];
        if (!calls_reader && std::none_of(children.begin(), children.end(), is_table)) return;
        dictionary.for_each_node(node, [&](const Node& part) {
            if (part.operation == Operation::constant) gather_texts(dictionary.constants[part.operand], items);
        });
    });
    return read_by_author ? ProfileItems() : items;
}

void lint_profile_row(const Line& line, const ProfileItems& items, Reporter& reporter) {
    const std::string item(trim(line.text.substr(0, find_symbol(line.text, '|').begin)));
    const std::string subject = item.substr(std::min(item.find(' '), item.size()));
    NearestName nearest(item);
    for (const std::string_view known : items) {
        const bool open = known.ends_with(' ');
        if (open ? item.starts_with(known) : item == known) return;
        nearest.consider(open ? std::string(trim(known)) + subject : std::string(known));
    }
    reporter.report(Mistake(problem::unknown_profile_item, line.where(), item).suggesting(nearest.best()));
}

}  // namespace

void lint_profile(const Linting& linting) {
    const Id table = linting.dictionary.variable_names.find(profile_name);
    // A variant that was dropped for a mistake may be the one that reads the row.
    if (table == no_id || linting.dictionary.variables[table].life != Variable::Life::constant ||
        linting.dictionary.has_errors())
        return;
    const ProfileItems items = items_asked_for(linting, table);
    for (const Source& source : linting.sources) {
        if (items.empty() || linting.dictionary.is_standard(source.file)) continue;
        const syntax::Outline outline(source);
        for (std::size_t index = 0; index < outline.variant_count(); ++index) {
            const std::span<const syntax::Outline::Row> rows = outline.variant(index);
            if (fold(syntax::block_name_in(outline.line(rows.front()))) != profile_name) continue;
            for (const syntax::Outline::Row& row : rows) {
                if (row.kind == syntax::Outline::Kind::speech)
                    lint_profile_row(outline.line(row), items, linting.reporter);
            }
        }
    }
}

}  // namespace kibun
