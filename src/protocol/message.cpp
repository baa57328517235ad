#include "protocol/message.h"

#include <algorithm>
#include <charconv>

#include "text/strings.h"

namespace kibun {
namespace {

/// Neither charset uses a line break or a colon inside a character, so this is safe before decoding too.
bool split_headers(std::string_view text, WireMessage& message) {
    const auto next_line = [&] {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.ends_with('\r')) line.remove_suffix(1);
        return line;
    };
    message.headers.clear();
    message.headers.reserve(12);
    message.first_line = next_line();
    for (std::string_view line = next_line(); !line.empty(); line = next_line()) {
        const std::size_t colon = line.find(':');
        if (colon == 0 || colon == std::string_view::npos) return false;
        message.headers.push_back(
            {line.substr(0, colon), line.substr(colon + (line.substr(colon).starts_with(": ") ? 2 : 1))});
    }
    return true;
}

}  // namespace

std::optional<std::string_view> WireMessage::find(std::string_view name) const {
    for (const Header& header : headers) {
        if (header.is(name)) return header.value;
    }
    return std::nullopt;
}

std::vector<std::string_view> WireMessage::numbered(std::string_view prefix) const {
    // A number that no message of this size could reach without gaps is not worth the memory.
    const std::size_t highest = headers.size() + 1000;
    std::vector<std::string_view> values;
    for (const Header& header : headers) {
        if (header.name.size() <= prefix.size()) continue;
        if (!header.name.starts_with(prefix) && !equal_ignoring_case(header.name.substr(0, prefix.size()), prefix))
            continue;
        std::size_t number = 0;
        const char* const end = header.name.data() + header.name.size();
        const auto [stop, error] = std::from_chars(header.name.data() + prefix.size(), end, number);
        if (error != std::errc() || stop != end || number > highest) continue;
        if (values.empty()) values.reserve(8);
        if (number >= values.size()) values.resize(number + 1);
        values[number] = header.value;
    }
    return values;
}

std::optional<WireMessage> parse_message(std::string_view bytes, Charset unless_declared) {
    while (bytes.ends_with('\0')) bytes.remove_suffix(1);
    WireMessage message;
    if (!split_headers(bytes, message)) return std::nullopt;
    message.charset = unless_declared;
    if (std::optional<std::string_view> name = message.find("Charset")) {
        while (name->ends_with(' ') || name->ends_with('\t')) name->remove_suffix(1);
        const std::optional<Charset> declared = charset_named(*name);
        if (!declared) return std::nullopt;
        message.charset = *declared;
    }
    const std::size_t ascii = ascii_length(bytes);
    if (ascii == bytes.size()) return message;
    if (message.charset == Charset::utf8)
        return is_utf8(bytes.substr(ascii)) ? std::optional(std::move(message)) : std::nullopt;

    std::optional<std::string> text = decode(std::string(bytes), message.charset);
    if (!text) return std::nullopt;
    message.converted = std::make_shared<const std::string>(std::move(*text));
    return split_headers(*message.converted, message) ? std::optional(std::move(message)) : std::nullopt;
}

MessageWriter::MessageWriter(std::string_view first_line, Charset charset) : charset_(charset) {
    text_.reserve(96);
    text_.append(first_line).append("\r\nCharset: ").append(name_of(charset)).append("\r\n");
}

void MessageWriter::add(std::string_view name, std::string_view value) {
    text_.reserve(text_.size() + name.size() + value.size() + 6);
    text_.append(name).append(": ").append(value);
    for (const char breaks : {'\r', '\n', '\0'}) {
        for (std::size_t at = text_.size() - value.size(); (at = text_.find(breaks, at)) != std::string::npos;)
            text_[at] = ' ';
    }
    text_ += "\r\n";
}

std::string MessageWriter::finish() {
    return encode(std::move(text_ += "\r\n"), charset_);
}

}  // namespace kibun
