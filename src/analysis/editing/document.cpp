#include "analysis/editing/document.h"

#include <algorithm>

#include "compiler/ghost_files.h"
#include "text/strings.h"

namespace kibun::editing {

Form form_of(std::string_view name) {
    if (name == ini_name) return Form::settings;
    if (name.starts_with("tests/")) return extension_of(name) == ".txt" ? Form::tests : Form::other;
    const FileKind kind = kind_of_file(name);
    return kind == FileKind::blocks  ? Form::blocks
           : kind == FileKind::table ? Form::table
           : kind == FileKind::eliza ? Form::eliza
                                     : Form::other;
}

Document::Document(std::string name, std::string text)
    : name_(std::move(name)), form_(form_of(name_)), text_(std::move(text)) {
    find_lines();
}

void Document::find_lines() {
    starts_.assign(1, 0);
    const char* const text = text_.c_str();
    for (std::size_t at = 0, size = text_.size(); at < size; ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) starts_.push_back(to_id(at + 1));
    }
}

std::string_view Document::line(Id number) const {
    const std::size_t begin = number < line_count() ? starts_[number] : text_.size();
    const std::size_t end = number < line_count() - 1 ? starts_[number + 1] : text_.size();
    std::string_view line = std::string_view(text_).substr(begin, end - begin);
    while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

std::string_view Document::text_of(Span span) const {
    return line(span.line).substr(span.begin, span.end - span.begin);
}

std::size_t Document::offset_of(Point point) const {
    const std::string_view whole = line(point.line);
    return static_cast<std::size_t>(whole.data() - text_.data()) + std::min<std::size_t>(point.byte, whole.size());
}

Span Document::span_of(std::string_view part) const {
    const auto offset = static_cast<Id>(part.data() - text_.data());
    const auto start = std::upper_bound(starts_.begin(), starts_.end(), offset) - 1;
    return {static_cast<Id>(start - starts_.begin()), offset - *start, offset - *start + to_id(part.size())};
}

void Document::replace(Point begin, Point end, std::string_view text) {
    const std::size_t first = offset_of(begin);
    text_.replace(first, std::max(offset_of(end), first) - first, text);
    find_lines();
}

bool opens_with(std::string_view line, char32_t sign) {
    line = trim(line);
    return consume(line, sign);
}

Id header_above(const Document& document, Id line) {
    line = std::min(line, document.line_count() - 1);
    while (line > 0 && !opens_with(document.line(line), '#')) --line;
    return line;
}

}  // namespace kibun::editing
