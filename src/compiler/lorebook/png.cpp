// After its signature a PNG is a row of chunks: a length of 4 bytes, a type of 4, the data and a checksum of 4. The
// data of a text chunk is a keyword, a zero and the text. `ccv3` holds a V3 card, `chara` an older one or a copy for
// older programs, and `naidata` a NovelAI book.
#include "compiler/lorebook/png.h"

#include <algorithm>
#include <array>

#include "base/problems/lorebooks.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

std::optional<std::string> from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char c : text) {
        if (c == '=' || c == '\r' || c == '\n' || c == ' ') continue;
        const std::size_t digit = digits.find(c == '-' ? '+' : c == '_' ? '/' : c);
        if (digit == std::string_view::npos) return std::nullopt;
        bits = (bits & 0xFFU) << 6U | static_cast<unsigned>(digit);
        count += 6;
        if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

struct Chunk {
    std::string_view type;
    std::string_view data;  ///< Short, if the file was cut off in it.
    bool whole;
};

Chunk take_chunk(std::string_view& rest) {
    std::uint32_t length = 0;
    for (const char byte : rest.substr(0, 4)) length = length << 8U | static_cast<unsigned char>(byte);
    const std::string_view data = rest.substr(8, length);
    const Chunk chunk{rest.substr(4, 4), data, data.size() == length};
    rest.remove_prefix(std::min(rest.size(), 8 + data.size() + 4));
    return chunk;
}

/// Nothing if it is compressed, which no tool that makes cards does.
std::optional<std::string_view> text_of(const Chunk& chunk) {
    std::string_view text = chunk.data.substr(chunk.data.find('\0') + 1);
    if (!chunk.whole || chunk.type == "zTXt") return std::nullopt;
    if (chunk.type == "tEXt") return text;
    // iTXt puts a flag for compression, and more that ends in a zero, before the text.
    return text.starts_with('\0') ? std::optional(text.substr(text.rfind('\0') + 1)) : std::nullopt;
}

}  // namespace

Source card_in_png(const Source& picture) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
    constexpr std::array<std::string_view, 3> keywords{"ccv3", "chara", "naidata"};
    std::string_view rest = picture.text;
    rest.remove_prefix(rest.starts_with(signature) ? signature.size() : rest.size());
    std::optional<Chunk> card;
    std::size_t best = keywords.size();
    while (rest.size() >= 8) {
        const Chunk chunk = take_chunk(rest);
        if (chunk.type != "tEXt" && chunk.type != "iTXt" && chunk.type != "zTXt") continue;
        for (std::size_t rank = 0; rank < best; ++rank) {
            if (!equal_ignoring_case(chunk.data.substr(0, chunk.data.find('\0')), keywords[rank])) continue;
            card = chunk;
            best = rank;
        }
    }
    if (!card) throw Mistake(problem::not_a_card, {picture.file});
    const std::optional<std::string_view> text = text_of(*card);
    const std::optional<std::string> json = text ? from_base64(*text) : std::nullopt;
    if (!json) throw Mistake(problem::damaged_card, {picture.file});
    return {picture.file, compose(replace_invalid(*json))};
}

}  // namespace kibun
