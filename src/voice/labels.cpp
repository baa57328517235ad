#include "voice/labels.h"

#include <algorithm>

#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

bool is_named(std::string_view name, std::initializer_list<std::string_view> names) {
    const std::string folded = fold(name);
    return std::any_of(names.begin(), names.end(), [&](std::string_view each) { return fold(each) == folded; });
}

std::optional<Label> label_for(std::string_view name, std::string_view words, const Cast& cast,
                               std::string_view username) {
    if (name.empty()) return std::nullopt;
    if (const std::optional<int> scope = cast.scope_named(name)) return Label{scope, words};
    if (is_named(name, {username, "user", "human", "you", "{{user}}", "ユーザー", "ユーザ", "あなた"}))
        return Label{std::nullopt, words};
    if (is_named(name, {"assistant", "{{char}}", "アシスタント"})) return Label{main_scope, words};
    return std::nullopt;
}

/// Where a name and a colon begin a later sentence of this line; its size if none does.
std::size_t next_label(std::string_view line, const Cast& cast, std::string_view username) {
    for (std::size_t position = 0; position < line.size();) {
        const char32_t c = narrow(next_char(line, position));
        if (std::u32string_view(U".!?。」♪").find(c) != std::u32string_view::npos &&
            find_symbol(line.substr(position), ':') && read_label(line.substr(position), cast, username))
            return position;
    }
    return line.size();
}

}  // namespace

std::optional<Label> read_label(std::string_view line, const Cast& cast, std::string_view username) {
    line = trim(line);
    if (const Found colon = find_symbol(line, ':')) {
        const std::string_view head = trim(line.substr(0, colon.begin));
        const bool has_aside = narrow(char_before(head, head.size())) == ')';
        for (const std::string_view name : {head, trim(head.substr(0, has_aside ? find_symbol(head, '(').begin : 0))}) {
            if (const std::optional<Label> label = label_for(name, trim(line.substr(colon.end)), cast, username))
                return label;
        }
    }
    const Found open = find_symbol(line, U'「');
    const Found close = find_symbol(line, U'」');
    if (!open || close.end != line.size()) return std::nullopt;
    return label_for(trim(line.substr(0, open.begin)), line.substr(open.end, close.begin - open.end), cast, username);
}

std::vector<VoicedLine> voiced_lines(std::string_view answer, const Cast& cast, std::string_view username) {
    std::vector<VoicedLine> lines;
    std::optional<int> scope = main_scope;
    for (std::string_view rest : split(answer, U"\r\n")) {
        while (!rest.empty()) {
            if (const std::optional<Label> label = read_label(rest, cast, username)) {
                // Before the answer it only repeats the question.
                if (!label->scope && !lines.empty()) return lines;
                scope = label->scope;
                rest = label->words;
            }
            const std::size_t end = next_label(rest, cast, username);
            if (scope && end > 0) lines.push_back({*scope, trim(rest.substr(0, end))});
            rest.remove_prefix(end);
        }
    }
    return lines;
}

}  // namespace kibun
