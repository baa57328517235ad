// Separators that separate nothing. The compiled ghost has no trace of them, so this reads the outline of each file.
#include <algorithm>

#include "analysis/lints.h"
#include "base/problems/habits.h"
#include "dictionary/block_names.h"
#include "syntax/attribute.h"
#include "syntax/outline.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun {
namespace {

using syntax::Attribute;
using syntax::Outline;

/// A foreign name has its dots between katakana or initials: ハリー・ポッター, ジョン・F・ケネディ.
bool has_parting_dot(std::string_view key) {
    const auto is_native = [](char32_t c) { return is_kanji(c) || is_hiragana(c); };
    for (std::size_t position = 0; position < key.size();) {
        const char32_t before = char_before(key, position);
        const char32_t c = next_char(key, position);
        const char32_t after = char_at(key, position);
        if ((c == U'・' || c == U'･') && is_japanese(before) && is_japanese(after) &&
            (is_native(before) || is_native(after)))
            return true;
    }
    return false;
}

void lint_dots(const syntax::AttributeLine& attribute, Reporter& reporter) {
    const auto keyed = {Attribute::keys, Attribute::and_any, Attribute::and_all, Attribute::not_any,
                        Attribute::not_all};
    if (std::none_of(keyed.begin(), keyed.end(), [&](Attribute each) { return attribute.is(each); })) return;
    std::vector<std::string_view> keys;
    // The compiler has reported a line with no keys.
    Reporter().attempt([&] { keys = attribute.keys(); });
    for (const std::string_view key : keys) {
        const char32_t before =
            char_before(attribute.value, static_cast<std::size_t>(key.data() - attribute.value.data()));
        const bool quoted = narrow(before) == '"' || before == U'“' || before == U'”';
        if (!quoted && !key.starts_with('/') && has_parting_dot(key))
            reporter.report(problem::dotted_keys, attribute.line.at(key), key);
    }
}

/// The first line of speech that a blank line parts from the speech before it. Choices often stand apart.
const Outline::Row* speech_after_gap(const Outline& outline, std::span<const Outline::Row> rows) {
    bool spoken = false;
    bool gap = false;
    for (std::size_t index = 1; index < rows.size(); ++index) {
        const Outline::Row& row = rows[index];
        gap |= spoken && row.number > rows[index - 1].number + 1;
        if (row.kind != Outline::Kind::speech) continue;
        if (gap && narrow(char_at(outline.line(row).text, 0)) != '>') return &row;
        spoken = true;
        gap = false;
    }
    return nullptr;
}

void lint_variant(const Outline& outline, std::span<const Outline::Row> rows, Reporter& reporter) {
    bool by_line = false;
    for (const Outline::Row& row : rows) {
        if (row.kind != Outline::Kind::attribute) continue;
        const syntax::AttributeLine attribute(outline.line(row));
        by_line |= attribute.is(Attribute::lines) || attribute.is(Attribute::index);
        lint_dots(attribute, reporter);
    }
    const std::string_view name = syntax::block_name_in(outline.line(rows.front()));
    const Outline::Row* parted = by_line ? nullptr : speech_after_gap(outline, rows);
    if (parted != nullptr && equal_ignoring_case(canonical_block_name(name), block_name::talk))
        reporter.report(problem::blank_line_in_talk, outline.line(*parted).where(), name);
}

}  // namespace

void lint_layout(const Linting& linting) {
    for (const Source& source : linting.sources) {
        if (linting.dictionary.is_standard(source.file)) continue;
        const Outline outline(source);
        for (std::size_t index = 0; index < outline.variant_count(); ++index)
            lint_variant(outline, outline.variant(index), linting.reporter);
    }
}

}  // namespace kibun
