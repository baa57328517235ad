// Binary searches in tables that cmake/unicode_properties.cmake writes. They cover every plane, in 22 KB.
#include "text/unicode_properties.h"

#include <algorithm>
#include <array>
#include <utility>

namespace kibun {
namespace {

constexpr std::string_view category_names = "LuLlLtLmLoMnMcMeNdNlNoPcPdPsPePiPfPoSmScSkSoZsZlZpCcCfCsCoCn";
constexpr std::size_t category_count = category_names.size() / 2;
constexpr unsigned category_bits = 5;

using NamePair = std::pair<std::string_view, std::string_view>;
constexpr std::array<NamePair, 7> script_names{{{"Latin", "Latn"},
                                                {"Greek", "Grek"},
                                                {"Cyrillic", "Cyrl"},
                                                {"Han", "Hani"},
                                                {"Hiragana", "Hira"},
                                                {"Katakana", "Kana"},
                                                {"Hangul", "Hang"}}};
constexpr std::array<NamePair, 11> long_category_names{{{"Letter", "L"},
                                                        {"Mark", "M"},
                                                        {"Number", "N"},
                                                        {"Punctuation", "P"},
                                                        {"Symbol", "S"},
                                                        {"Separator", "Z"},
                                                        {"Other", "C"},
                                                        {"Uppercase_Letter", "Lu"},
                                                        {"Lowercase_Letter", "Ll"},
                                                        {"Decimal_Number", "Nd"},
                                                        {"Space_Separator", "Zs"}}};

constexpr std::uint32_t run_of(std::uint32_t first, std::string_view category) {
    return first << category_bits | static_cast<std::uint32_t>(category_names.find(category) / 2);
}

constexpr std::uint8_t script_bit(std::string_view name) {
    for (std::size_t index = 0; index < script_names.size(); ++index) {
        if (name == script_names[index].first || name == script_names[index].second)
            return static_cast<std::uint8_t>(1U << index);
    }
    return 0;
}

struct ScriptRange {
    char32_t first;
    char32_t last;
    std::uint8_t script;
};

// NOLINTBEGIN(modernize-avoid-c-arrays): the data gives their sizes.
constexpr std::uint32_t category_runs[] = {
#include <ucd/categories.inc>
};
constexpr ScriptRange script_ranges[] = {
#include <ucd/scripts.inc>
};
// NOLINTEND(modernize-avoid-c-arrays)

static_assert(category_runs[0] == run_of(0, "Cc"));

}  // namespace

UnicodeProperties properties_of(char32_t c) {
    const std::uint32_t* const next =
        std::partition_point(std::begin(category_runs), std::end(category_runs),
                             [c](std::uint32_t run) { return run >> category_bits <= c; });
    const ScriptRange* const range = std::partition_point(std::begin(script_ranges), std::end(script_ranges),
                                                          [c](const ScriptRange& each) { return each.last < c; });
    const UnicodeProperties script = range != std::end(script_ranges) && range->first <= c ? range->script : 0;
    return UnicodeProperties{1} << (*std::prev(next) % (1U << category_bits)) | script << category_count;
}

UnicodeProperties properties_named(std::string_view name) {
    if (const std::size_t equals = name.find('='); equals != std::string_view::npos) {
        const std::string_view kind = name.substr(0, equals);
        name.remove_prefix(equals + 1);
        if (kind == "Script" || kind == "sc") return UnicodeProperties{script_bit(name)} << category_count;
        if (kind != "General_Category" && kind != "gc") return 0;
    }
    for (const auto& [long_name, short_name] : long_category_names) {
        if (name == long_name) name = short_name;
    }
    UnicodeProperties properties = 0;
    for (std::size_t index = 0; index < category_count && !name.empty(); ++index) {
        if (category_names.substr(2 * index, 2).starts_with(name)) properties |= UnicodeProperties{1} << index;
    }
    return properties;
}

}  // namespace kibun
