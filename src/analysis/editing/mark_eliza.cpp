// The marks of an ELIZA script.
#include <algorithm>

#include "analysis/editing/marker.h"
#include "compiler/eliza_reader.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

/// `text` is what follows `synon:`.
std::string_view synonym_in(std::string_view text) {
    std::string_view name = take_word(text);
    consume(name, '@');
    return name;
}

/// `name` is what follows an `@`.
void mark_set(Marker& marker, const Names& synonyms, std::string_view name) {
    std::string_view tested = name;
    for (const char sign : {'=', '<', '>', '!'}) tested = tested.substr(0, find_symbol(tested, sign).begin);
    if (tested.size() < name.size()) {
        marker.use(tested, marker.value(tested), Wanted::eliza_set);
        return marker.paint(after(name, tested), Role::text);
    }
    Symbol symbol = one_of(synonyms, name, Role::synonym);
    if (!is_known(symbol)) symbol = marker.pool(name);
    if (!is_known(symbol)) symbol = marker.value(name);
    marker.use(name, is_known(symbol) || fold(name) != "term" ? std::move(symbol) : Symbol{Role::keyword},
               Wanted::eliza_set);
}

void mark_pattern(Marker& marker, const Names& synonyms, std::string_view text) {
    if (narrow(char_before(text, text.size())) == '?') text = text.substr(0, previous_position(text, text.size()));
    while (!(text = trim(text)).empty()) {
        std::size_t start = 0;
        const char32_t first = narrow(next_char(text, start));
        std::size_t end = start;
        while (first != '*' && end < text.size() &&
               std::u32string_view(U" \t*@").find(narrow(char_at(text, end))) == std::u32string_view::npos)
            next_char(text, end);
        if (first == '*' || first == '@') {
            marker.paint(text.substr(0, start), Role::keyword);
            mark_set(marker, synonyms, text.substr(start, end - start));
        } else {
            marker.paint(text.substr(0, end), Role::text);
        }
        text.remove_prefix(end);
    }
}

void mark_key(Marker& marker, const Names& synonyms, std::string_view text) {
    const std::string_view rank = last_word(text);
    const bool ranked = rank.size() < text.size() && parse_integer(rank);
    const std::string_view name = ranked ? trim(before(text, rank)) : text;
    if (opens_with(name, '@')) {
        mark_pattern(marker, synonyms, name);
    } else {
        marker.declare(name, {Role::eliza_key, fold(name)});
    }
    if (ranked) marker.paint(rank, Role::number);
}

void mark_eliza_value(Marker& marker, const Names& synonyms, std::string_view kind, std::string_view text) {
    std::string_view target = text;
    const std::string_view first = take_word(target);
    if (kind == "key") {
        mark_key(marker, synonyms, text);
    } else if (kind == "decomp") {
        mark_pattern(marker, synonyms, text);
    } else if (kind == "synon") {
        marker.declare(synonym_in(text), {Role::synonym, fold(synonym_in(text))});
        marker.paint(target, Role::text);
    } else if (kind == "pre" || kind == "post" || kind == "quit") {
        marker.paint(text, Role::text);
    } else if (kind == "reasmb" && fold(first) == "goto" && !target.empty()) {
        marker.paint(first, Role::keyword);
        if (opens_with(target, '@')) return mark_pattern(marker, synonyms, target);
        marker.use(target, {Role::eliza_key, fold(target)}, Wanted::eliza_key);
    } else {
        marker.scope.clear();
        marker.variant = marker.line().number;
        mark_speech(marker, text, syntax::Dialect::eliza);
    }
}

}  // namespace

Names synonyms_of(const LoadedGhost& ghost) {
    Names names;
    for (const Source& source : ghost.writing->files.eliza) {
        LineReader lines(source);
        while (const std::optional<Line> line = lines.next()) {
            const Found colon = find_symbol(line->text, ':');
            if (colon && fold(trim(line->text.substr(0, colon.begin))) == "synon")
                names.add(synonym_in(trim(line->text.substr(colon.end))));
        }
    }
    return names;
}

void mark_eliza(Marker& marker, Id first, Id end) {
    const Names synonyms = synonyms_of(marker.ghost);
    for (Id number = first; number < end; ++number) {
        const Line& line = marker.begin_line(number);
        const Found colon = find_symbol(line.text, ':');
        const std::string_view name = trim(line.text.substr(0, colon.begin));
        const std::string kind = fold(name);
        if (opens_with(line.text, '#')) {
            marker.paint(line.text, Role::comment);
        } else if (opens_with(line.text, '@')) {
            mark_attribute(marker, syntax::AttributeLine(line), no_id);
        } else if (!colon || std::count(eliza_line_names.begin(), eliza_line_names.end(), kind) == 0) {
            marker.paint(name, Role::unknown, Wanted::eliza_line);
        } else {
            marker.use(name, {Role::eliza_line, kind}, Wanted::eliza_line);
            mark_eliza_value(marker, synonyms, kind, trim(line.text.substr(colon.end)));
        }
    }
}

}  // namespace kibun::editing
