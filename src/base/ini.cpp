#include "base/ini.h"

#include "base/problems/files.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

struct Assignment {
    std::string_view key;
    std::string_view value;  ///< With its quotes, without its comment.
};

bool starts_ini_comment(std::string_view text) {
    return starts_comment(text) || consume(text, '#') || consume(text, ';');
}

/// A comment may follow a value after a space.
std::size_t value_length(std::string_view value) {
    const std::size_t close = value.starts_with('"') ? value.find('"', 1) : std::string_view::npos;
    for (std::size_t position = close == std::string_view::npos ? 0 : close; position < value.size();) {
        if (is_space(next_char(value, position)) && starts_ini_comment(value.substr(position))) return position;
    }
    return value.size();
}

std::optional<Assignment> read_assignment(std::string_view line) {
    const Found equals = find_symbol(line, '=');
    if (!equals || equals.begin == 0 || starts_ini_comment(line)) return std::nullopt;
    const std::string_view value = trim(line.substr(equals.end));
    return Assignment{trim(line.substr(0, equals.begin)), trim(value.substr(0, value_length(value)))};
}

}  // namespace

std::vector<Setting> read_ini(const Source& source, Reporter& reporter) {
    std::vector<Setting> settings;
    LineReader lines(source);
    while (const std::optional<Line> line = lines.next()) {
        if (starts_ini_comment(line->text) || narrow(char_at(line->text, 0)) == '[') continue;
        const std::optional<Assignment> assignment = read_assignment(line->text);
        if (!assignment) {
            reporter.report(problem::not_a_setting, line->where(), line->text);
            continue;
        }
        std::string_view value = assignment->value;
        if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"'))
            value = value.substr(1, value.size() - 2);
        settings.push_back({std::string(assignment->key), std::string(value), line->where()});
    }
    return settings;
}

std::string with_setting(std::string_view text, std::string_view key, std::string_view value) {
    std::string written = without_controls(value);
    if (trim(written) != written || value_length(written) != written.size()) written = '"' + written + '"';

    std::optional<std::string_view> old_value;
    for (std::string_view rest = text; !rest.empty();) {
        const std::optional<Assignment> assignment = read_assignment(trim(take_line(rest)));
        if (assignment && fold(assignment->key) == fold(key)) old_value = assignment->value;
    }
    std::string result(text);
    if (old_value) {
        return result.replace(static_cast<std::size_t>(old_value->data() - text.data()), old_value->size(), written);
    }
    const bool unix_endings = text.find('\n') != std::string_view::npos && text.find('\r') == std::string_view::npos;
    const std::string ending = unix_endings ? "\n" : "\r\n";
    if (!trim(text).empty() && !text.ends_with('\n') && !text.ends_with('\r')) result += ending;
    return result + std::string(key) + '=' + written + ending;
}

}  // namespace kibun
