#include "analysis/editing/contents.h"

#include "syntax/outline.h"
#include "text/strings.h"

namespace kibun::editing {
namespace {

bool opens_chapter(const Document& document, const Mark& mark) {
    const Role role = mark.symbol.role;
    switch (document.form()) {
        case Form::blocks: return mark.declares && role == Role::block;
        case Form::table: return mark.declares && role == Role::genre;
        case Form::eliza: return role == Role::eliza_line && (mark.symbol.key == "key" || mark.symbol.key == "synon");
        case Form::settings: return role == Role::parameter;
        case Form::tests: return role == Role::heading;
        case Form::other: break;
    }
    return false;
}

std::string_view name_at(const Document& document, const Mark& mark) {
    const std::string_view line = trim(document.line(mark.span.line));
    if (document.form() == Form::settings) return trim(line.substr(0, find_symbol(line, '=').begin));
    return document.form() == Form::eliza ? line : declared_name(document, mark);
}

/// It ends with its last line that is neither blank nor a comment, since a comment belongs to what follows it.
void close_chapter(const Document& document, Chapter& chapter, Id end) {
    constexpr std::size_t longest_summary = 40;
    for (Id number = chapter.title.line + 1; number < end; ++number) {
        const std::string_view line = trim(document.line(number));
        if (line.empty() || starts_comment(line) || opens_with(line, '#')) continue;
        chapter.last_line = number;
        if (chapter.summary.empty() && document.form() == Form::blocks && !opens_with(line, '@'))
            chapter.summary = shorten(line, longest_summary);
    }
}

}  // namespace

std::string_view declared_name(const Document& document, const Mark& mark) {
    const std::string_view line = trim(document.line(mark.span.line));
    return mark.symbol.role == Role::block ? syntax::block_name_in({no_id, 0, line, line})
                                           : document.text_of(mark.span);
}

std::vector<Chapter> contents_of(const LoadedGhost& ghost, const Document& document) {
    std::vector<Chapter> chapters;
    for (const Mark& mark : marks_in(ghost, document)) {
        const Role role = mark.symbol.role;
        if (opens_chapter(document, mark)) {
            const std::string_view name = name_at(document, mark);
            if (name.empty() || (role == Role::genre && !chapters.empty() && chapters.back().name == name)) continue;
            if (!chapters.empty()) close_chapter(document, chapters.back(), mark.span.line);
            chapters.push_back({role, std::string(name), {}, mark.span, mark.span.line});
        } else if (mark.declares && !chapters.empty() && (role == Role::variable || role == Role::function)) {
            chapters.back().parts.push_back(
                {role, std::string(document.text_of(mark.span)), {}, mark.span, mark.span.line});
        }
    }
    if (!chapters.empty()) close_chapter(document, chapters.back(), document.line_count());
    return chapters;
}

}  // namespace kibun::editing
