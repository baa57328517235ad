#include "compiler/attributes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/limits.h"
#include "base/parameters.h"
#include "base/problems/blocks.h"
#include "compiler/declarations.h"
#include "compiler/expression_parser.h"
#include "syntax/tokens.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

enum class Attribute {
    var,
    stimulus,
    genres,
    pos,
    id,
    condition,
    action,
    priority,
    mood,
    keys,
    and_any,
    and_all,
    not_any,
    not_all,
    position,
    cooldown,
    chance,
    on,
    section,
    depth,
    role,
    preference,
    effort,
    to,
    // These take no value.
    lines,
    sequential,
    resource,
    whole_word,
    whole_message,
    question,
    off,
    prevent_recursion,
    exclude_recursion,
    once,
    always,
    risky,
    disgusting,
};

struct AttributeName {
    Bilingual name;  ///< Folded.
    std::string_view example;
    std::string_view only_in{};
};

/// By Attribute.
constexpr std::array<AttributeName, 37> attribute_names{{
    {{"変数", "var"}, "@var count = 0"},
    {{"刺激", "stimulus"}, "@stimulus praise = joy +0.3"},
    {{"じゃんる", "genres"}, "@genres A, B"},
    {{"品詞", "pos"}, "@pos A, B"},
    {{"名前", "id"}, "@id secret"},
    {{"条件", "if"}, "@if hour < 5"},
    {{"実行", "do"}, "@do count += 1"},
    {{"優先度", "priority"}, "@priority 1"},
    {{"気分", "mood"}, "@mood 2 (-5 .. 5)"},
    {{"きー", "keys"}, "@keys A, B, /regex/"},
    {{"どれかを含む", "and-any"}, "@and-any A, B"},
    {{"すべてを含む", "and-all"}, "@and-all A, B"},
    {{"どれも含まない", "not-any"}, "@not-any A, B"},
    {{"すべては含まない", "not-all"}, "@not-all A, B"},
    {{"位置", "position"}, "@position 2.5"},
    {{"間隔", "cooldown"}, "@cooldown 3 / @cooldown 30m / @cooldown 2h / @cooldown 1d"},
    {{"確率", "chance"}, "@chance 30% (0 .. 100)"},
    {{"きっかけ", "on"}, "@on change VARIABLE / @on turn / @on boot", block_name::when},
    {{"区分", "section"}, "@section system-presets / examples / chat-history / post-history", block_name::lore},
    {{"深さ", "depth"}, "@depth 2", block_name::lore},
    {{"役割", "role"}, "@role system / user / assistant", block_name::lore},
    {{"好み", "preference"}, "@preference 0.8 (0 .. 1)"},
    {{"労力", "effort"}, "@effort 4 (0 .. 100)"},
    {{"相手", "to"}, "@to / @to NAME"},
    {{"行ごと", "lines"}, "@lines"},
    {{"順番", "sequential"}, "@sequential"},
    {{"りそーす", "resource"}, "@resource"},
    {{"単語単位", "whole-word"}, "@whole-word"},
    {{"発言全体", "whole-message"}, "@whole-message"},
    {{"質問", "question"}, "@question"},
    {{"無効", "off"}, "@off"},
    {{"連鎖させない", "prevent-recursion"}, "@prevent-recursion"},
    {{"連鎖されない", "exclude-recursion"}, "@exclude-recursion"},
    {{"一度だけ", "once"}, "@once"},
    {{"常に", "always"}, "@always", block_name::lore},
    {{"危険", "risky"}, "@risky"},
    {{"不快", "disgusting"}, "@disgusting"},
}};
static_assert(attribute_names.size() == static_cast<std::size_t>(Attribute::disgusting) + 1);

/// One `@` line, cut into its name and its value.
class AttributeLine {
public:
    explicit AttributeLine(const Line& source) : line(source), value(source.text) {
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
        for (std::size_t index = 0; index < attribute_names.size() && !attribute; ++index) {
            const Bilingual& known = attribute_names[index].name;
            if (folded == known.en || folded == known.ja) attribute = static_cast<Attribute>(index);
        }
    }

    [[nodiscard]] const AttributeName& known() const {
        return attribute_names[static_cast<std::size_t>(attribute.value_or(Attribute{}))];
    }
    [[nodiscard]] Mistake malformed() const { return {problem::bad_attribute, line.at(value), name, known().example}; }

    [[nodiscard]] std::string_view bare() const { return without_comment(value); }

    [[nodiscard]] double number(double lowest, double highest) const {
        const std::optional<double> parsed = parse_number(bare());
        if (!parsed || *parsed < lowest || *parsed > highest) throw malformed();
        return *parsed;
    }

    [[nodiscard]] int integer(int lowest, int highest) const {
        const double parsed = number(lowest, highest);
        if (parsed != std::floor(parsed)) throw malformed();
        return static_cast<int>(parsed);
    }

    /// The position of `word` among the names.
    template <typename T>
    [[nodiscard]] T one_of(std::string_view word, std::initializer_list<Bilingual> names) const {
        const std::string folded = fold(word);
        const auto* const found = std::find_if(
            names.begin(), names.end(), [&](const Bilingual& each) { return folded == each.en || folded == each.ja; });
        if (found == names.end()) throw malformed();
        return static_cast<T>(found - names.begin());
    }

    const Line& line;
    std::string_view name;
    std::string_view value;
    std::optional<Attribute> attribute;
};

bool is_list_comma(char32_t c) {
    return narrow(c) == ',' || c == U'、' || c == U'､';
}

/// Where the key at the front of a list ends. A regex and a quoted key may hold commas.
std::size_t key_length(std::string_view list) {
    std::size_t end = 0;
    const char32_t first = narrow(next_char(list, end));
    if (const char32_t close = first == '/' || first == '"' ? first : 0; close != 0) {
        bool in_set = false;
        for (std::size_t position = end; position < list.size();) {
            const char32_t c = next_char(list, position);
            if (c == '\\' && position < list.size()) next_char(list, position);
            in_set = close == '/' && (c == '[' || (in_set && c != ']'));
            if (narrow(c) != close || in_set) continue;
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
    std::string_view inside = key;
    if (!consume(inside, '"') || count_chars(inside) < 2 || narrow(char_before(inside, inside.size())) != '"')
        return key;
    return inside.substr(0, previous_position(inside, inside.size()));
}

void read_keys(Builder& builder, const AttributeLine& line, std::vector<Key>& keys) {
    for (std::string_view list = line.value; !(list = trim(list)).empty();) {
        if (std::size_t comma = 0; is_list_comma(next_char(list, comma))) {
            list.remove_prefix(comma);
            continue;
        }
        if (starts_comment(list)) break;
        std::string_view text = list.substr(0, key_length(list));
        list.remove_prefix(text.size());
        text = trim(text);
        const Location where = line.line.at(text);
        text = unquoted(text);
        const std::optional<Key> words = builder.key_for_words(text, where);
        const Key key = words ? *words : builder.add_key(text, where);
        if (std::find(keys.begin(), keys.end(), key) == keys.end()) keys.push_back(key);
    }
    if (keys.empty()) throw line.malformed();
}

void read_cooldown(const AttributeLine& line, Entry& entry) {
    std::string_view text = line.bare();
    if (text.ends_with("回")) text.remove_suffix(std::string_view("回").size());
    const std::optional<int> replies = parse_integer(text);
    const std::optional<Time> seconds = parse_duration(text);
    if (!seconds && replies.value_or(-1) < 0) throw line.malformed();
    entry.cooldown_replies = replies.value_or(0);
    entry.cooldown_seconds = seconds.value_or(0);
}

double read_chance(const AttributeLine& line) {
    const Found percent = find_symbol(line.bare(), '%');
    const std::optional<double> number = parse_number(line.bare().substr(0, percent.begin));
    if (!number || *number < 0 || *number > 100 || (percent && percent.end != line.bare().size()))
        throw line.malformed();
    if (!percent && *number == 1) throw Mistake(problem::ambiguous_chance, line.line.at(line.value));
    return !percent && *number < 1 ? *number : *number / 100;
}

void read_trigger(const Builder& builder, const AttributeLine& line, Entry& entry) {
    std::string_view rest = line.bare();
    const auto kind =
        line.one_of<Trigger::Kind>(take_word(rest), {{"変化", "change"}, {"毎たーん", "turn"}, {"起動", "boot"}});
    if ((kind == Trigger::Kind::change) == rest.empty()) throw line.malformed();
    if (rest.empty()) entry.triggers.push_back({kind});
    for (const std::string_view name : split(rest, U",、 ")) {
        const Op watched = builder.variable_named(name, line.line.at(name));
        const auto builtin = static_cast<Builtin>(watched.operand);
        const bool announced =
            builtin <= Builtin::username || builtin == Builtin::day_count || builtin == Builtin::talk_interval;
        if (watched.code != Code::variable && !(watched.code == Code::builtin && announced)) throw line.malformed();
        entry.triggers.push_back({kind, watched});
    }
}

Appeal& appeal_of(Entry& entry) {
    return entry.appeal ? *entry.appeal : entry.appeal.emplace();
}

void read_into_entry(Builder& builder, const AttributeLine& line, Attribute attribute, Entry& entry) {
    constexpr int million = 1'000'000;
    using enum Attribute;
    switch (attribute) {
        case id: entry.id = builder.dictionary.ids.find(line.bare()); break;
        case condition: entry.conditions.push_back(parse_expression(builder, line.line, line.value)); break;
        case action: entry.actions.push_back(parse_statements(builder, line.line, line.value)); break;
        case priority: entry.priority = line.integer(-million, million); break;
        case mood: entry.mood = line.integer(-highest_level, highest_level); break;
        case keys: read_keys(builder, line, entry.keys); break;
        case and_any:
        case and_all:
        case not_any:
        case not_all: {
            const auto mode = static_cast<SecondaryKeys::Mode>(static_cast<int>(attribute) - static_cast<int>(and_any));
            read_keys(builder, line, entry.secondary.emplace_back(SecondaryKeys{mode, {}}).keys);
            break;
        }
        case position: entry.position = line.number(-million, million); break;
        case cooldown: read_cooldown(line, entry); break;
        case chance: entry.chance = read_chance(line); break;
        case on: read_trigger(builder, line, entry); break;
        case section:
            entry.section = line.one_of<Section>(line.bare(), {{"前提", "system-presets"},
                                                               {"会話例", "examples"},
                                                               {"会話中", "chat-history"},
                                                               {"最後", "post-history"}});
            break;
        case depth: entry.depth = line.integer(0, million); break;
        case role:
            entry.role =
                line.one_of<Role>(line.bare(), {{"指示", "system"}, {"ゆーざー", "user"}, {"本人", "assistant"}});
            break;
        case preference: appeal_of(entry).preference = line.number(0, 1); break;
        case effort: appeal_of(entry).effort = line.number(0, 100); break;
        case risky: appeal_of(entry).risky = true; break;
        case disgusting: appeal_of(entry).disgusting = true; break;
        case to: entry.to = line.bare(); break;
        case whole_word: entry.whole_word = true; break;
        case whole_message: entry.whole_message = true; break;
        case question: entry.question = true; break;
        case off: entry.off = true; break;
        case prevent_recursion: entry.prevent_recursion = true; break;
        case exclude_recursion: entry.exclude_recursion = true; break;
        case once: entry.once = true; break;
        case always: entry.always = true; break;
        default: break;
    }
}

}  // namespace

void declare_attribute(Builder& builder, Id block, const Line& line) {
    const AttributeLine read(line);
    if (read.attribute == Attribute::resource) builder.dictionary.blocks[block].resource = true;
    if (line.text.size() > limits::line_bytes || read.bare().empty()) return;
    if (read.attribute == Attribute::var) read_variable(builder, line, read.value);
    if (read.attribute == Attribute::stimulus) read_stimulus(builder, line, read.value);
    if (read.attribute == Attribute::id) builder.dictionary.ids.add(read.bare());
    if (read.attribute == Attribute::genres || read.attribute == Attribute::pos) {
        builder.declare_group(block, read.attribute == Attribute::genres, split(read.bare(), U",、|"), line);
    }
}

void compile_attribute(Builder& builder, Id block, const Line& line, Attributes& attributes) {
    const AttributeLine read(line);
    if (!read.attribute) {
        NearestName nearest(read.name);
        for (const AttributeName& known : attribute_names) {
            nearest.consider(known.name.en);
            nearest.consider(known.name.ja);
        }
        throw Mistake(problem::unknown_attribute, line.where(), read.name).suggesting(nearest.best());
    }
    const Attribute attribute = *read.attribute;
    if (attribute != Attribute::to && (attribute >= Attribute::lines) != read.bare().empty()) throw read.malformed();
    const std::string_view only_in = read.known().only_in;
    if (!only_in.empty() && builder.dictionary.block_names.find(only_in) != block) {
        throw Mistake(problem::misplaced_attribute, line.where(), read.name, only_in);
    }

    switch (attribute) {
        case Attribute::var:
        case Attribute::resource:
        case Attribute::stimulus: break;
        case Attribute::genres:
        case Attribute::pos: attributes.group = true; break;
        case Attribute::lines: attributes.lines = true; break;
        case Attribute::sequential: attributes.sequential = true; break;
        default: read_into_entry(builder, read, attribute, attributes.entry); attributes.has_entry = true;
    }
}

}  // namespace kibun
