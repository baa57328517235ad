// A ghost's files as text, and the lines in them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "text/charset.h"

namespace kibun {

struct Source {
    Id file = no_id;
    std::string text;          ///< Valid UTF-8, composed, without a byte order mark.
    std::string uncomposed{};  ///< The text as it was saved, if composing changed it.
};

/// Whether a file, named from the master folder, is one of the standard dictionaries. The author's files win over
/// those.
constexpr bool is_standard_file(std::string_view name) {
    return name.starts_with("dict/standard/");
}

bool is_utf16_or_binary(std::string_view bytes);

/// Whether the bytes, less any byte order mark, are already the text of a Source.
bool needs_no_decoding(std::string_view bytes, Charset charset);

/// A byte order mark means UTF-8 whatever `charset` is. Reports bytes that do not decode, with their line.
std::optional<Source> decode_source(Id file, std::string bytes, Charset charset, Reporter& reporter);

struct Line {
    Id file = no_id;
    Id number = 0;
    std::string_view whole;
    std::string_view text;  ///< Trimmed.
    /// `text` before it was composed. Fingerprints in saves are of this.
    std::string_view as_saved{};

    /// The place of `part`, which must lie within the line.
    [[nodiscard]] Location at(std::string_view part) const;
    [[nodiscard]] Location where() const { return at(text); }
};

/// About how often the byte occurs in them, for making room. It never exceeds what real files could need.
std::size_t estimate_count(std::span<const Source> sources, char byte);
std::size_t total_size(std::span<const Source> sources);

/// Whether `text` begins with `//`, in either width.
bool starts_comment(std::string_view text);
/// Up to its first `//`, trimmed.
std::string_view without_comment(std::string_view text);

/// Gives the lines that are neither blank nor a `//` comment.
class LineReader {
public:
    explicit LineReader(const Source& source)
        : rest_(source.text), uncomposed_(source.uncomposed), file_(source.file) {}

    std::optional<Line> next();

private:
    std::string_view rest_;
    std::string_view uncomposed_;
    Id file_;
    Id number_ = 0;
};

/// `dict/talk.txt:12`.
std::string place_name(const std::vector<std::string>& files, Location where);

}  // namespace kibun
