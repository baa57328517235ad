#include "syntax/target.h"

#include <algorithm>

#include "syntax/slot.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun::syntax {
namespace {

/// `head` is what stands before the condition.
void add_readings(const Line& line, std::string_view head, std::optional<std::string_view> condition, Target& target) {
    const auto add = [&](std::string_view name, std::string_view arguments, bool computed) {
        Target::Reading& reading = target.readings.emplace_back(Target::Reading{name, computed});
        try {
            if (computed) reading.computed_name = parse_expression(line, name);
            if (!arguments.empty()) reading.arguments = parse_arguments(line, arguments);
            if (condition) reading.condition = parse_expression(line, *condition);
        } catch (const Mistake& mistake) {
            reading.fault = mistake;
        }
    };
    if (const std::optional<SlotText> slot = find_slot(head)) {
        const std::string_view rest = trim(head.substr(slot->whole.size()));
        const auto parts = split_brackets(rest);
        if (rest.empty() || (parts && parts->first.empty()))
            return add(slot->inside, parts ? parts->second : rest, true);
    }
    add(head, {}, false);
    if (const auto parts = split_brackets(head)) add(parts->first, parts->second, false);
}

}  // namespace

Found find_arrow(std::string_view text) {
    Found arrow;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t begin = position;
        const char32_t c = narrow(next_char(text, position));
        if (c == U'→') arrow = {begin, position};
        if ((c == '-' || c == U'ー') && narrow(char_at(text, position)) == '>') {
            next_char(text, position);
            arrow = {begin, position};
        }
    }
    return arrow;
}

std::optional<std::pair<std::string_view, std::string_view>> split_brackets(std::string_view text) {
    const Found open = find_symbol(text, '(');
    if (!open || narrow(char_before(text, text.size())) != ')') return std::nullopt;
    return std::pair(trim(text.substr(0, open.begin)),
                     trim(text.substr(open.end, previous_position(text, text.size()) - open.end)));
}

Target parse_target(const Line& line, std::string_view text) {
    constexpr std::size_t most_ifs = 4;
    std::vector<std::pair<std::string_view, std::string_view>> cuts;
    std::string_view rest = text;
    for (take_word(rest); !rest.empty() && cuts.size() < most_ifs;) {
        const std::string_view word = take_word(rest);
        const auto at = static_cast<std::size_t>(word.data() - text.data());
        if (is_if(fold(word))) cuts.emplace_back(trim(text.substr(0, at)), text.substr(at + word.size()));
    }
    Target target;
    add_readings(line, text, std::nullopt, target);
    for (auto cut = cuts.rbegin(); cut != cuts.rend(); ++cut) add_readings(line, cut->first, cut->second, target);
    // `a(x) if f(y)` also reads as `a` with the unsound arguments `x) if f(y`.
    std::stable_partition(target.readings.begin(), target.readings.end(),
                          [](const Target::Reading& reading) { return !reading.fault; });
    return target;
}

}  // namespace kibun::syntax
