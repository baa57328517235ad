#include "base/source.h"

#include <algorithm>

#include "base/problems/files.h"
#include "text/characters.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

Id first_undecodable_line(std::string_view bytes, Charset charset) {
    Id line = 1;
    while (!bytes.empty() && decode(std::string(take_line(bytes)), charset)) ++line;
    return line;
}

}  // namespace

bool is_utf16_or_binary(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || bytes.find('\0') != std::string_view::npos;
}

bool needs_no_decoding(std::string_view bytes, Charset charset) {
    return (charset == Charset::utf8 || bytes.starts_with(byte_order_mark)) && !is_utf16_or_binary(bytes) &&
           is_composed(bytes);
}

std::optional<Source> decode_source(Id file, std::string bytes, Charset charset, Reporter& reporter) {
    if (bytes.starts_with(byte_order_mark)) {
        bytes.erase(0, byte_order_mark.size());
        charset = Charset::utf8;
    }
    if (is_utf16_or_binary(bytes)) {
        reporter.report(problem::utf16_file, {file, 1, 1});
        return std::nullopt;
    }
    if (charset == Charset::utf8 && is_composed(bytes)) return Source{file, std::move(bytes)};
    if (charset == Charset::utf8 && is_utf8(bytes)) return Source{file, compose(bytes), bytes};
    if (std::optional<std::string> text = decode(bytes, charset)) return Source{file, std::move(*text)};
    reporter.report(charset == Charset::utf8 ? problem::not_utf8 : problem::not_shift_jis,
                    {file, first_undecodable_line(bytes, charset), 1});
    return std::nullopt;
}

Location Line::at(std::string_view part) const {
    return {file, number,
            to_id(count_chars(whole.substr(0, static_cast<std::size_t>(part.data() - whole.data()))) + 1)};
}

std::size_t estimate_count(std::span<const Source> sources, char byte) {
    constexpr std::size_t most = 1 << 19;
    std::size_t count = 0;
    for (const Source& source : sources) {
        for (std::size_t at = 0; count < most && (at = source.text.find(byte, at)) != std::string::npos; ++at) ++count;
    }
    return count;
}

std::size_t total_size(std::span<const Source> sources) {
    std::size_t size = 0;
    for (const Source& source : sources) size += source.text.size();
    return size;
}

bool starts_comment(std::string_view text) {
    if (!consume(text, '/')) return false;
    return consume(text, '/');
}

std::string_view without_comment(std::string_view text) {
    return trim(text.substr(0, std::min(text.find("//"), text.find("／／"))));
}

std::optional<Line> LineReader::next() {
    while (!rest_.empty()) {
        const std::string_view whole = take_line(rest_);
        ++number_;
        const std::string_view text = trim(whole);
        const std::string_view as_saved = uncomposed_.empty() ? text : trim(take_line(uncomposed_));
        if (!text.empty() && !starts_comment(text)) return Line{file_, number_, whole, text, as_saved};
    }
    return std::nullopt;
}

std::string place_name(const std::vector<std::string>& files, Location where) {
    return where.file < files.size() ? files[where.file] + ':' + std::to_string(where.line) : "?";
}

}  // namespace kibun
