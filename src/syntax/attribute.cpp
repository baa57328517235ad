#include "syntax/attribute.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/problems/blocks.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun::syntax {
namespace {

using Scope = AttributeName::Scope;
using Takes = AttributeName::Takes;

constexpr std::array<AttributeName, 55> all_attributes{{
    {Attribute::var, {"変数", "var"}, Scope::ghost, Takes::value, "@var count = 0"},
    {Attribute::temp, {"一時変数", "temp"}, Scope::ghost, Takes::value, "@temp count = 0"},
    {Attribute::function, {"関数", "fn"}, Scope::ghost, Takes::value, "@fn half(n) = n / 2"},
    {Attribute::stimulus, {"刺激", "stimulus"}, Scope::ghost, Takes::value, "@stimulus praise = joy +0.3"},
    {Attribute::genres, {"じゃんる", "genres"}, Scope::ghost, Takes::value, "@genres A, B"},
    {Attribute::pos, {"品詞", "pos"}, Scope::ghost, Takes::value, "@pos A, B"},
    {Attribute::arguments, {"引数", "args"}, Scope::ghost, Takes::value, "@args item, count"},
    {Attribute::resource, {"りそーす", "resource"}, Scope::ghost, Takes::nothing, "@resource"},
    {Attribute::table, {"表", "table"}, Scope::ghost, Takes::nothing, "@table"},
    {Attribute::lines, {"行ごと", "lines"}, Scope::variant, Takes::nothing, "@lines"},
    {Attribute::index, {"番号", "index"}, Scope::variant, Takes::value, "@index stroke_count - 1"},
    {Attribute::sequential, {"順番", "sequential"}, Scope::variant, Takes::nothing, "@sequential"},
    {Attribute::style, {"口調", "style"}, Scope::variant, Takes::either, "@style SPEAKER"},
    {Attribute::from, {"もと", "from"}, Scope::variant, Takes::value, "@from BLOCK"},
    {Attribute::standard_only, {"標準のみ", "standard-only"}, Scope::variant, Takes::nothing, "@standard-only"},
    {Attribute::then, {"そのとき", "then"}, Scope::step, Takes::value, "@then count += 1"},
    {Attribute::next, {"次のとーく", "next"}, Scope::step, Takes::value, "@next BLOCK"},
    {Attribute::expect, {"返事待ち", "expect"}, Scope::step, Takes::value, "@expect BLOCK"},
    {Attribute::after, {"あとで", "after"}, Scope::step, Takes::value, "@after 3m -> BLOCK"},
    {Attribute::cancel, {"取り消し", "cancel"}, Scope::step, Takes::value, "@cancel BLOCK"},
    {Attribute::id, {"名前", "id"}, Scope::entry, Takes::value, "@id secret"},
    {Attribute::condition, {"条件", "if"}, Scope::entry, Takes::value, "@if hour < 5"},
    {Attribute::local, {"ろーかる", "local"}, Scope::entry, Takes::value, "@local half = count / 2"},
    {Attribute::action, {"実行", "do"}, Scope::entry, Takes::value, "@do count += 1"},
    {Attribute::each,
     {"繰り返し", "each"},
     Scope::entry,
     Takes::value,
     "@each item in list / @each item, number in list"},
    {Attribute::columns, {"列数", "columns"}, Scope::entry, Takes::value, "@columns 2 (1 .. 8)"},
    {Attribute::weight, {"重み", "weight"}, Scope::entry, Takes::value, "@weight 3 (0 .. 1000000)"},
    {Attribute::first, {"最優先", "first"}, Scope::entry, Takes::nothing, "@first", "reply"},
    {Attribute::priority, {"優先度", "priority"}, Scope::entry, Takes::value, "@priority 1"},
    {Attribute::mood, {"気分", "mood"}, Scope::entry, Takes::value, "@mood 2 (-5 .. 5)"},
    {Attribute::keys, {"きー", "keys"}, Scope::entry, Takes::value, "@keys A, B, /regex/"},
    {Attribute::and_any, {"どれかを含む", "and-any"}, Scope::entry, Takes::value, "@and-any A, B"},
    {Attribute::and_all, {"すべてを含む", "and-all"}, Scope::entry, Takes::value, "@and-all A, B"},
    {Attribute::not_any, {"どれも含まない", "not-any"}, Scope::entry, Takes::value, "@not-any A, B"},
    {Attribute::not_all, {"すべては含まない", "not-all"}, Scope::entry, Takes::value, "@not-all A, B"},
    {Attribute::position, {"位置", "position"}, Scope::entry, Takes::value, "@position 2.5"},
    {Attribute::cooldown,
     {"間隔", "cooldown"},
     Scope::entry,
     Takes::value,
     "@cooldown 3 / @cooldown 30m / @cooldown 2h / @cooldown 1d"},
    {Attribute::chance, {"確率", "chance"}, Scope::entry, Takes::value, "@chance 30% (0 .. 100)"},
    {Attribute::on,
     {"きっかけ", "on"},
     Scope::entry,
     Takes::value,
     "@on change VARIABLE / @on message / @on turn / @on boot",
     "when"},
    {Attribute::section,
     {"区分", "section"},
     Scope::entry,
     Takes::value,
     "@section system-presets / examples / chat-history / post-history",
     "lore"},
    {Attribute::depth, {"深さ", "depth"}, Scope::entry, Takes::value, "@depth 2", "lore"},
    {Attribute::role, {"役割", "role"}, Scope::entry, Takes::value, "@role system / user / assistant", "lore"},
    {Attribute::preference, {"好み", "preference"}, Scope::entry, Takes::value, "@preference 0.8 (0 .. 1)"},
    {Attribute::effort, {"労力", "effort"}, Scope::entry, Takes::value, "@effort 4 (0 .. 100)"},
    {Attribute::to, {"相手", "to"}, Scope::entry, Takes::either, "@to / @to NAME"},
    {Attribute::whole_word, {"単語単位", "whole-word"}, Scope::entry, Takes::nothing, "@whole-word"},
    {Attribute::whole_message, {"発言全体", "whole-message"}, Scope::entry, Takes::nothing, "@whole-message"},
    {Attribute::question, {"質問", "question"}, Scope::entry, Takes::nothing, "@question"},
    {Attribute::off, {"無効", "off"}, Scope::entry, Takes::nothing, "@off"},
    {Attribute::prevent_recursion,
     {"連鎖させない", "prevent-recursion"},
     Scope::entry,
     Takes::nothing,
     "@prevent-recursion"},
    {Attribute::exclude_recursion,
     {"連鎖されない", "exclude-recursion"},
     Scope::entry,
     Takes::nothing,
     "@exclude-recursion"},
    {Attribute::once, {"一度だけ", "once"}, Scope::entry, Takes::nothing, "@once"},
    {Attribute::always, {"常に", "always"}, Scope::entry, Takes::nothing, "@always", "lore"},
    {Attribute::risky, {"危険", "risky"}, Scope::entry, Takes::nothing, "@risky"},
    {Attribute::disgusting, {"不快", "disgusting"}, Scope::entry, Takes::nothing, "@disgusting"},
}};

bool is_list_comma(char32_t c) {
    return narrow(c) == ',' || c == U'、' || c == U'､';
}

/// Word processors and IMEs give curly quotes, in either order.
char32_t straightened(char32_t c) {
    return c == U'“' || c == U'”' ? '"' : narrow(c);
}

/// Where the key at the front of a list ends. A regex and a quoted key may hold commas.
std::size_t key_length(std::string_view list) {
    std::size_t end = 0;
    const char32_t first = straightened(next_char(list, end));
    if (const char32_t close = first == '/' || first == '"' ? first : 0; close != 0) {
        bool in_set = false;
        for (std::size_t position = end; position < list.size();) {
            const char32_t c = next_char(list, position);
            if (c == '\\' && position < list.size()) next_char(list, position);
            in_set = close == '/' && (c == '[' || (in_set && c != ']'));
            if (straightened(c) != close || in_set) continue;
            end = position;
            break;
        }
    }
    // Without a space before it, `//` may be part of an address.
    while (end < list.size() && !is_list_comma(char_at(list, end))) {
        if (is_space(next_char(list, end)) && starts_comment(list.substr(end))) break;
    }
    return end;
}

std::string_view unquoted(std::string_view key) {
    std::size_t begin = 0;
    if (straightened(next_char(key, begin)) != '"' || count_chars(key) < 3 ||
        straightened(char_before(key, key.size())) != '"')
        return key;
    return key.substr(begin, previous_position(key, key.size()) - begin);
}

}  // namespace

std::span<const AttributeName> attribute_names() {
    return all_attributes;
}

AttributeLine::AttributeLine(const Line& source) : line(source), value(source.text) {
    consume(value, '@');
    value = trim(value);
    std::size_t end = 0;
    while (end < value.size() && !is_space(char_at(value, end)) && narrow(char_at(value, end)) != ':')
        next_char(value, end);
    name = value.substr(0, end);
    value = trim(value.substr(end));
    if (consume(value, ':')) value = trim(value);

    std::string folded = fold(name);
    std::replace(folded.begin(), folded.end(), '_', '-');
    const auto* const found =
        std::find_if(all_attributes.begin(), all_attributes.end(),
                     [&](const AttributeName& each) { return folded == each.name.en || folded == each.name.ja; });
    if (found != all_attributes.end()) known = found;
}

void AttributeLine::check() const {
    if (known == nullptr) {
        NearestName nearest(name);
        for (const AttributeName& each : all_attributes) {
            nearest.consider(each.name.en);
            nearest.consider(each.name.ja);
        }
        throw Mistake(problem::unknown_attribute, line.where(), name).suggesting(nearest.best());
    }
    if (known->takes == (bare().empty() ? Takes::value : Takes::nothing)) throw malformed();
}

Mistake AttributeLine::malformed() const {
    return {problem::bad_attribute, line.at(value), name, known->example};
}

double AttributeLine::number(double lowest, double highest) const {
    const std::optional<double> parsed = parse_number(bare());
    if (!parsed || *parsed < lowest || *parsed > highest) throw malformed();
    return *parsed;
}

int AttributeLine::integer(int lowest, int highest) const {
    const double parsed = number(lowest, highest);
    if (parsed != std::floor(parsed)) throw malformed();
    return static_cast<int>(parsed);
}

std::vector<std::string_view> AttributeLine::keys() const {
    std::vector<std::string_view> keys;
    for (std::string_view list = value; !(list = trim(list)).empty() && !starts_comment(list);) {
        std::size_t length = 0;
        if (!is_list_comma(next_char(list, length))) {
            length = key_length(list);
            keys.push_back(unquoted(trim(list.substr(0, length))));
        }
        list.remove_prefix(length);
    }
    if (keys.empty()) throw malformed();
    return keys;
}

}  // namespace kibun::syntax
