// Lines that are legal speech, but were nearly surely meant as something else: Satori's or YAYA's syntax, or a slip.
#include <algorithm>

#include "cli/check/lints.h"
#include "dictionary/block_names.h"
#include "dictionary/limits.h"
#include "dictionary/problems/blocks.h"
#include "dictionary/problems/habits.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun::cli {
namespace {

bool is_slot_name(const Dictionary& dictionary, std::string_view name) {
    const WordTable& words = dictionary.words;
    const auto tables = {&dictionary.variable_names, &dictionary.block_names, &words.genres, &words.parts_of_speech};
    return !name.empty() &&
           (builtin_named(fold(name)) ||
            std::any_of(tables.begin(), tables.end(), [&](const Names* names) { return names->find(name) != no_id; }));
}

/// The name in `（name）`, `%(name)`, `$(name)` or `$name` at the start of the text, if a slot could have it.
std::string_view foreign_slot(const Dictionary& dictionary, std::string_view text) {
    constexpr int longest_name = 20;
    const bool satori = text.starts_with("（");
    const bool dollar = !satori && consume(text, '$');
    if (!satori && !dollar && !consume(text, '%')) return {};
    if (consume(text, '(')) {
        const std::string_view name = text.substr(0, find_symbol(text, ')').begin);
        return is_slot_name(dictionary, name) ? name : std::string_view();
    }
    std::string_view found;
    std::size_t end = 0;
    for (int length = 1; dollar && length <= longest_name && end < text.size(); ++length) {
        next_char(text, end);
        if (length > 1 && is_slot_name(dictionary, text.substr(0, end)) && is_whole_word(text, 0, end))
            found = text.substr(0, end);
    }
    return found;
}

bool is_yen_tag(std::string_view text) {
    std::size_t end = 0;
    const char32_t first = next_char(text, end);
    if (first != U'¥' && first != U'￥' && first != U'＼') return false;
    const std::string script = '\\' + std::string(text.substr(end));
    const std::optional<Tag> tag = read_tag(script);
    return tag && tag->fault == Tag::Fault::none && !tag->argument.empty() && !is_digit(char_at(text, end));
}

void lint_inside(const Linting& linting, const Line& line, std::string_view text) {
    for (std::size_t position = 0; position < text.size();) {
        const std::string_view rest = text.substr(position);
        const char32_t c = next_char(text, position);
        if (c == '\\' && position < text.size()) {
            next_char(text, position);
        } else if (const std::string_view name = foreign_slot(linting.dictionary, rest); !name.empty()) {
            return linting.reporter.report(problem::foreign_slot, line.at(rest), name);
        } else if (is_yen_tag(rest)) {
            return linting.reporter.report(problem::yen_tag, line.at(rest));
        } else if (is_space(c) && starts_comment(text.substr(position))) {
            return linting.reporter.report(problem::comment_in_speech, line.at(text.substr(position)));
        }
    }
}

const Problem* foreign_line(std::string_view text) {
    const std::string folded = fold(text);
    const bool assigns = folded.find('=') != std::string::npos || text.find('\t') != std::string_view::npos;
    if (text.starts_with("：")) return &problem::satori_speaker;
    if (text.starts_with("＄") && !folded.starts_with("${") && assigns) return &problem::satori_assignment;
    if (text.starts_with("＿") && !text.ends_with("＿")) return &problem::satori_choice;
    if (text.starts_with("\"\\") && text.ends_with('"')) return &problem::quoted_script;
    if (folded.starts_with("if") && folded.ends_with('{')) return &problem::braced_condition;
    return nullptr;
}

/// Reports a line that begins almost as `name:` or `name(face):` does. Gives what follows a speaker that is right.
std::string_view lint_speaker(const Linting& linting, const Line& line) {
    const Cast& cast = linting.dictionary.cast;
    std::size_t end = 0;
    while (end < line.text.size() &&
           std::u32string_view(U":;(「").find(narrow(char_at(line.text, end))) == std::u32string_view::npos)
        next_char(line.text, end);
    const std::string_view name = trim(line.text.substr(0, end));
    std::string_view rest = line.text.substr(end);
    const std::optional<int> scope = cast.scope_named(name);
    if (!scope) {
        const std::string folded = fold(name);
        if ((folded == "さくら" || folded == "けろ" || folded == "うにゅう") && consume(rest, ':') &&
            cast.nearest_speaker(name).empty())
            linting.reporter.report(problem::unknown_speaker, line.where(), name, cast.main_names());
        return line.text;
    }
    bool meant = rest.starts_with("「") ? rest.ends_with("」") : narrow(char_at(rest, 0)) == ';';
    if (const Found close = find_symbol(rest, ')'); close && narrow(char_at(rest, 0)) == '(') {
        std::string_view face = rest.substr(0, close.begin);
        consume(face, '(');
        meant = cast.face_named(*scope, trim(face)).has_value();
        rest = trim(rest.substr(close.end));
    }
    if (consume(rest, ':')) return rest;
    if (!meant) return line.text;
    linting.reporter.report(problem::speaker_without_colon, line.where(), name);
    return rest;
}

}  // namespace

void lint_habits(const Linting& linting, const Source& source) {
    const Dictionary& dictionary = linting.dictionary;
    bool speaks = false;
    LineReader lines(source);
    while (const std::optional<Line> line = lines.next()) {
        std::string_view rest = line->text;
        if (consume(rest, '#')) {
            const Id block = dictionary.block_names.find(canonical_block_name(without_comment(rest)));
            speaks = block != no_id && !dictionary.blocks[block].resource;
        } else if (!speaks || consume(rest, '@') || consume(rest, '>') || rest.size() > limits::line_bytes) {
            continue;
        } else if (const Problem* problem = foreign_line(rest)) {
            linting.reporter.report(*problem, line->where());
        } else {
            lint_inside(linting, *line, lint_speaker(linting, *line));
        }
    }
}

}  // namespace kibun::cli
