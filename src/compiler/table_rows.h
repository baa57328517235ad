// What tables of words and tables of events have in common: a header that names the columns, and the rows under it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "text/csv.h"

namespace kibun {

/// How far from the top a header may stand.
inline constexpr int rows_before_header = 30;

/// Its place among `names`.
std::optional<std::size_t> column_named(std::span<const Bilingual> names, std::string_view written);

/// Reports a column that is repeated, and one that is `unknown` and no place for notes.
void check_header(std::span<const Bilingual> names, std::span<const std::string> header, const Problem& unknown,
                  Location where, Reporter& reporter);

/// A blank row, a remark, or the header again.
bool says_nothing(std::span<const std::string_view> cells, std::span<const std::string> header);

/// Puts in `picked` the row's cell at each of `columns`, where it has one. Throws Mistake if the row is broken, or is
/// wider than `width`.
void pick_cells(const CsvReader& row, std::size_t width, std::span<const std::optional<std::size_t>> columns,
                std::span<std::string_view> picked, Location where);

}  // namespace kibun
