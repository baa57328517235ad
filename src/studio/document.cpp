#include "studio/document.h"

#include <algorithm>
#include <map>
#include <vector>

#include "base/source.h"
#include "text/characters.h"
#include "text/strings.h"

namespace kibun::studio {
namespace {

struct RawLine {
    std::string_view bytes;
    std::string_view ending;
};

/// The last has no ending, and may be empty. No second byte of Shift_JIS is CR or LF.
std::vector<RawLine> raw_lines(std::string_view bytes) {
    std::vector<RawLine> lines;
    for (std::size_t end = 0; (end = bytes.find_first_of("\r\n")) != std::string_view::npos;) {
        const std::size_t size = bytes.substr(end, 2) == "\r\n" ? 2 : 1;
        lines.push_back({bytes.substr(0, end), bytes.substr(end, size)});
        bytes.remove_prefix(end + size);
    }
    lines.push_back({bytes, {}});
    return lines;
}

std::optional<std::string> first_missing(std::string_view line, Charset charset) {
    for (std::size_t end = 0; charset != Charset::utf8 && end < line.size();) {
        const std::size_t begin = end;
        next_char(line, end);
        const std::string character(line.substr(begin, end - begin));
        if (!is_ascii(character) && is_ascii(encode(character, charset))) return character;
    }
    return std::nullopt;
}

/// For each new line, the number of an old one with the same text, if there is one.
std::vector<std::optional<std::size_t>> match_lines(const std::vector<RawLine>& before,
                                                    const std::vector<RawLine>& after) {
    std::vector<std::optional<std::size_t>> matches(after.size());
    std::size_t first = 0;
    std::size_t old_end = before.size();
    std::size_t new_end = after.size();
    for (; first < std::min(old_end, new_end) && before[first].bytes == after[first].bytes; ++first)
        matches[first] = first;
    while (first < std::min(old_end, new_end) && before[old_end - 1].bytes == after[new_end - 1].bytes)
        matches[--new_end] = --old_end;

    std::multimap<std::string_view, std::size_t> unused;
    for (std::size_t number = first; number < old_end; ++number) unused.emplace(before[number].bytes, number);
    for (std::size_t number = first; number < new_end; ++number) {
        const auto found = unused.lower_bound(after[number].bytes);
        if (found == unused.end() || found->first != after[number].bytes) continue;
        matches[number] = found->second;
        unused.erase(found);
    }
    return matches;
}

}  // namespace

std::optional<Document> read_document(std::string_view bytes, Charset plain) {
    Document document;
    document.marked = take_byte_order_mark(bytes);
    // Much UTF-8 also passes for Shift_JIS, but hardly any Shift_JIS for UTF-8.
    if (!document.marked)
        document.charset = is_ascii(bytes) ? plain : is_utf8(bytes) ? Charset::utf8 : Charset::shift_jis;
    const std::optional<std::string> text = decode(std::string(bytes), document.charset);
    if (!text || is_utf16_or_binary(bytes)) return std::nullopt;

    std::map<std::string_view, std::size_t> endings;
    document.ending = "\r\n";
    for (const RawLine& line : raw_lines(*text)) {
        document.text += line.bytes;
        if (line.ending.empty()) break;
        document.text += '\n';
        const auto leader = endings.find(document.ending);
        const std::size_t most = leader == endings.end() ? 0 : leader->second;
        if (++endings[line.ending] > most) document.ending = line.ending;
    }
    return document;
}

Rewritten rewrite_document(std::string_view old_bytes, const Document& old, std::string_view text) {
    Rewritten result{std::string(old.marked ? byte_order_mark : "")};
    const std::vector<RawLine> saved = raw_lines(old_bytes.substr(result.bytes.size()));
    const std::vector<RawLine> lines = raw_lines(text);
    const std::vector<std::optional<std::size_t>> matches = match_lines(raw_lines(old.text), lines);
    for (std::size_t number = 0; number < lines.size(); ++number) {
        const std::optional<std::size_t> match = matches[number];
        if (const std::optional<std::string> missing =
                match ? std::nullopt : first_missing(lines[number].bytes, old.charset))
            return {{}, Unwritable{number + 1, *missing}};
        result.bytes +=
            match ? std::string(saved.at(*match).bytes) : encode(std::string(lines[number].bytes), old.charset);
        if (lines[number].ending.empty()) break;
        const std::string_view ending = match && !saved[*match].ending.empty() ? saved[*match].ending : old.ending;
        // CR and then LF would read as one ending.
        result.bytes += result.bytes.ends_with('\r') && ending == "\n" ? "\r" : ending;
    }
    return result;
}

}  // namespace kibun::studio
