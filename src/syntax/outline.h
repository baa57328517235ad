// A file of blocks, cut into variants and their lines. Nothing is left out: not comments, nor variants that are wrong.
//
// The tree of a line of speech is large beside the line, so it is made only when its variant is compiled.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace kibun::syntax {

class Outline {
public:
    enum class Kind : std::uint8_t { header, attribute, speech, comment };

    /// A line that is not blank, by its place in the file.
    struct Row {
        Id number;
        Id begin;
        Id size;
        Kind kind;
    };

    /// It points into the source.
    explicit Outline(const Source& source);

    [[nodiscard]] Line line(const Row& row) const;
    /// What stands before the first `#` line.
    [[nodiscard]] std::span<const Row> preamble() const { return std::span(rows_).first(starts_.front()); }
    [[nodiscard]] std::size_t variant_count() const { return starts_.size() - 1; }
    /// Its `#` line, and then the lines under it.
    [[nodiscard]] std::span<const Row> variant(std::size_t index) const {
        return std::span(rows_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
    }
    /// Every `as` name that its speech gives.
    [[nodiscard]] const std::vector<std::string_view>& aliases() const { return aliases_; }

private:
    const Source* source_;
    std::vector<Row> rows_;
    std::vector<Id> starts_;
    std::vector<std::string_view> aliases_;
    std::vector<std::string_view> as_saved_;  ///< By line, if the file was saved decomposed.
};

/// The name on a `#` line; may be empty.
std::string_view block_name_in(const Line& header);

}  // namespace kibun::syntax
