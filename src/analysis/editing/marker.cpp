#include "analysis/editing/marker.h"

#include <algorithm>

#include "base/limits.h"
#include "dictionary/block_names.h"
#include "dictionary/lookup.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

Symbol words_symbol(const Dictionary& dictionary, WordGroup words) {
    const Names& names = words.by_genre ? dictionary.words.genres : dictionary.words.parts_of_speech;
    return {words.by_genre ? Role::genre : Role::pos, std::string(names.folded(words.group))};
}

Symbol block_symbol(const Dictionary& dictionary, Id block) {
    return block == no_id ? Symbol() : Symbol{Role::block, std::string(dictionary.block_names.folded(block))};
}

Symbol value_symbol(const Dictionary& dictionary, Named value) {
    if (value.operation == Operation::reference)
        return {Role::builtin_value, "reference" + std::to_string(value.operand)};
    if (value.operation != Operation::variable) return {Role::builtin_value, name_of(dictionary, value)};
    // A `@table` is a block whose name is also a value.
    const bool table = dictionary.variables[value.operand].life == Variable::Life::constant;
    return {table ? Role::block : Role::variable, std::string(dictionary.variable_names.folded(value.operand))};
}

}  // namespace

Symbol one_of(const Names& names, std::string_view name, Role role) {
    const Id id = names.find(name);
    return id == no_id ? Symbol() : Symbol{role, std::string(names.folded(id))};
}

Marker::Marker(const LoadedGhost& loaded, const Document& marked)
    : ghost(loaded), dictionary(loaded.dictionary), document(marked) {
    const auto file = std::find(dictionary.files.begin(), dictionary.files.end(), document.name());
    if (file != dictionary.files.end()) file_ = static_cast<Id>(file - dictionary.files.begin());
}

const Line& Marker::begin_line(Id number) {
    const std::string_view whole = document.line(number);
    line_ = {file_, number, whole, trim(whole)};
    const bool comment = starts_comment(line_.text);
    if (comment) paint(line_.text, Role::comment);
    if (comment || line_.text.size() > limits::line_bytes) line_.text = line_.text.substr(0, 0);
    return line_;
}

void Marker::end_line() {
    Id end = 0;
    for (auto mark = marks.rbegin(); mark != marks.rend() && mark->span.line == line_.number; ++mark)
        end = std::max(end, mark->span.end);
    const std::string_view rest = line_.whole.substr(end);
    paint(trim(after(rest, without_comment(rest))), Role::comment);
}

void Marker::paint(std::string_view part, Role role, Wanted wanted) {
    use(part, {role}, wanted);
}

void Marker::use(std::string_view name, Symbol symbol, Wanted wanted) {
    if (!name.empty()) marks.push_back({document.span_of(name), std::move(symbol), wanted, false, variant});
}

void Marker::declare(std::string_view name, Symbol symbol, Wanted wanted) {
    if (!name.empty()) marks.push_back({document.span_of(name), std::move(symbol), wanted, true, variant});
}

void Marker::declare_own(std::string_view name, Role role, Id owner) {
    if (!name.empty()) declare(name, scope.emplace_back(Symbol{role, fold(name), owner}));
}

Symbol Marker::own(std::string_view name) const {
    if (scope.empty()) return {};
    const std::string folded = fold(name);
    const auto found =
        std::find_if(scope.rbegin(), scope.rend(), [&](const Symbol& each) { return each.key == folded; });
    return found == scope.rend() ? Symbol() : *found;
}

Symbol Marker::block(std::string_view name) const {
    return block_symbol(dictionary, block_named(dictionary, name));
}

Symbol Marker::pool(std::string_view name) const {
    const Id group = dictionary.block_names.find(name);
    if (group != no_id && dictionary.blocks[group].pool != no_id) return block_symbol(dictionary, group);
    const std::optional<WordGroup> words = words_named(dictionary, name);
    return words ? words_symbol(dictionary, *words) : Symbol();
}

Symbol Marker::value(std::string_view name) const {
    if (Symbol symbol = own(name); is_known(symbol)) return symbol;
    const std::optional<Named> found = value_named(dictionary, name, file_);
    const bool yields = !found || (gives_way(*found) && !dictionary.is_standard(file_));
    if (Symbol alias = yields ? one_of(dictionary.aliases, name, Role::alias) : Symbol(); is_known(alias)) return alias;
    return found ? value_symbol(dictionary, *found) : Symbol();
}

Symbol Marker::callee(std::string_view name) const {
    const Signature* const builtin = function_named(fold(name));
    if (builtin == nullptr || !dictionary.is_standard(file_)) {
        if (Symbol function = one_of(dictionary.function_names, name, Role::function); is_known(function))
            return function;
        const Id called = block_named(dictionary, name);
        if (builtin == nullptr || ghost.writing->block_arguments.contains(called))
            return block_symbol(dictionary, called);
    }
    return {Role::builtin_function, std::string(builtin->name.en)};
}

Symbol Marker::face(int speaker, std::string_view name) const {
    if (const std::optional<int> number = parse_integer(name)) return {Role::surface, std::to_string(*number)};
    return {dictionary.cast.face_named(speaker, name) ? Role::face : Role::unknown, fold(name),
            static_cast<Id>(speaker)};
}

Symbol Marker::speaker(std::string_view name) const {
    return dictionary.cast.scope_named(name) ? Symbol{Role::speaker, fold(name)} : Symbol();
}

Symbol Marker::slot(std::string_view name) {
    if (Symbol symbol = own(name); is_known(symbol)) return symbol;
    const auto [known, fresh] = slots_.try_emplace(name);
    if (!fresh) return known->second;
    const Meaning meaning = meaning_of(dictionary, name, file_);
    const auto* const called = std::get_if<BlockName>(&meaning);
    const auto* const words = std::get_if<WordGroup>(&meaning);
    return known->second = called != nullptr  ? block_symbol(dictionary, called->block)
                           : words != nullptr ? words_symbol(dictionary, *words)
                                              : value(name);
}

std::vector<Mark> marks_in(const LoadedGhost& ghost, const Document& document, Id first, Id end) {
    Marker marker(ghost, document);
    end = std::min(end, document.line_count());
    switch (first < end ? document.form() : Form::other) {
        case Form::blocks: mark_blocks(marker, first, end); break;
        case Form::table: mark_table(marker, first, end); break;
        case Form::eliza: mark_eliza(marker, first, end); break;
        case Form::settings: mark_settings(marker, first, end); break;
        case Form::tests: mark_tests(marker, first, end); break;
        case Form::other: break;
    }
    const auto earlier = [](const Mark& a, const Mark& b) {
        return std::pair(a.span.line, a.span.begin) < std::pair(b.span.line, b.span.begin);
    };
    if (!std::is_sorted(marker.marks.begin(), marker.marks.end(), earlier))
        std::sort(marker.marks.begin(), marker.marks.end(), earlier);
    // What is half written can be read in two ways at once, as the bar is in `${a as b|}`.
    const auto overlaps = [](const Mark& a, const Mark& b) {
        return a.span.line == b.span.line && b.span.begin < a.span.end;
    };
    marker.marks.erase(std::unique(marker.marks.begin(), marker.marks.end(), overlaps), marker.marks.end());
    return std::move(marker.marks);
}

std::optional<Mark> mark_at(const LoadedGhost& ghost, const Document& document, Point point) {
    std::optional<Mark> found;
    for (Mark& mark : marks_in(ghost, document, point.line, point.line + 1)) {
        const bool touches =
            mark.span.line == point.line && mark.span.begin <= point.byte && point.byte <= mark.span.end;
        if (touches && mark.symbol.role > Role::unknown) found = std::move(mark);
    }
    return found;
}

}  // namespace kibun::editing
