#include "analysis/editing/references.h"

#include <algorithm>
#include <set>

#include "text/fold.h"

namespace kibun::editing {
namespace {

bool is_in_tables(Role role) {
    return role == Role::genre || role == Role::pos || role == Role::title;
}

/// An `as` name lasts for the reply, so it may cross blocks. But nearly always `a` in one talk is not `a` in the next.
void keep_one_variant(std::vector<Use>& uses, const std::string& file, const Mark& mark) {
    std::set<std::pair<std::string_view, Id>> givers;
    for (const Use& use : uses) {
        if (use.mark.declares) givers.emplace(use.file, use.mark.variant);
    }
    const auto is_given = [&](const Use& use) { return givers.contains({use.file, use.mark.variant}); };
    if (!std::all_of(uses.begin(), uses.end(), is_given)) return;
    std::erase_if(uses, [&](const Use& use) { return use.file != file || use.mark.variant != mark.variant; });
}

void put_standard_last(std::vector<Use>& uses) {
    std::stable_partition(uses.begin(), uses.end(), [](const Use& use) { return !is_standard_file(use.file); });
}

}  // namespace

std::vector<Use> uses_of(Draft& draft, const std::string& file, const Mark& mark) {
    const Role role = mark.symbol.role;
    std::vector<Use> uses;
    for (const std::string& name : role == Role::local ? std::vector{file} : draft.names()) {
        if (form_of(name) == Form::table && !is_in_tables(role)) continue;
        for (Mark& each : marks_in(draft.ghost(), draft.document(name))) {
            if (each.symbol == mark.symbol) uses.push_back({name, std::move(each)});
        }
    }
    if (role == Role::alias) keep_one_variant(uses, file, mark);
    return uses;
}

std::vector<Use> declarations_of(Draft& draft, const std::string& file, const Mark& mark) {
    std::vector<Use> found;
    for (Use& use : uses_of(draft, file, mark)) {
        const bool repeats = is_in_tables(mark.symbol.role) && !found.empty() && found.back().file == use.file;
        if (use.mark.declares && !repeats) found.push_back(std::move(use));
    }
    put_standard_last(found);
    return found;
}

std::vector<Use> search_declarations(Draft& draft, std::string_view part) {
    const std::string folded = fold(part);
    std::vector<Use> found;
    for (const std::string& name : draft.names()) {
        const Document& document = draft.document(name);
        std::set<std::pair<Role, std::string>> seen;
        for (Mark& mark : marks_in(draft.ghost(), document)) {
            const Role role = mark.symbol.role;
            if (!mark.declares || role == Role::local || role == Role::argument || role == Role::alias) continue;
            if (!seen.emplace(role, mark.symbol.key).second) continue;
            if (mark.symbol.key.find(folded) != std::string::npos ||
                fold(document.text_of(mark.span)).find(folded) != std::string::npos)
                found.push_back({name, std::move(mark)});
        }
    }
    put_standard_last(found);
    return found;
}

}  // namespace kibun::editing
