#include "shell/definition.h"

#include <algorithm>

#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// The values of a line by position, where an empty one still counts.
class LineFields {
public:
    explicit LineFields(std::string_view value) {
        while (const Found comma = find_symbol(value, ',')) {
            fields_.push_back(trim(value.substr(0, comma.begin)));
            value.remove_prefix(comma.end);
        }
        fields_.push_back(trim(value));
    }

    [[nodiscard]] std::size_t size() const { return fields_.size(); }
    [[nodiscard]] std::string_view operator[](std::size_t index) const { return index < size() ? fields_[index] : ""; }
    [[nodiscard]] int number(std::size_t index) const { return parse_integer((*this)[index]).value_or(0); }
    /// As many as follow each other from `first` on.
    [[nodiscard]] std::vector<int> numbers(std::size_t first) const {
        std::vector<int> numbers;
        while (const std::optional<int> number = parse_integer((*this)[first++])) numbers.push_back(*number);
        return numbers;
    }

private:
    std::vector<std::string_view> fields_;
};

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

Element read_element(int id, const LineFields& fields, const ArtFolder& folder) {
    Element element{id, fold(fields[0]), folder.picture(fields[1]), fields.number(2), fields.number(3), {}};
    for (std::size_t index = 4; index < fields.size(); ++index) element.options.push_back(fold(fields[index]));
    return element;
}

/// `key` is what follows `collision`.
void add_collision(std::vector<Collision>& collisions, std::string_view key, const LineFields& fields,
                   const ArtFolder& folder) {
    const bool shaped = take_prefix(key, "ex");
    Collision collision;
    collision.id = take_number(key).value_or(0);
    collision.part = fields[shaped ? 0 : 4];
    collision.shape = shaped ? fold(fields[1]) : "rect";
    if (collision.shape == "region") {
        collision.picture = folder.picture(fields[2]);
        collision.numbers = fields.numbers(3);
        collision.inverted = equal_ignoring_case(fields[6], "true");
    } else {
        collision.numbers = fields.numbers(shaped ? 2 : 0);
    }
    if (!collision.part.empty()) collisions.push_back(std::move(collision));
}

/// `overlay,101,700,0,0`. SERIKO 1 has `101,70,overlay,0,0`, and counts in hundredths of a second.
Pattern read_pattern(const LineFields& fields) {
    constexpr int longest_wait = 100'000'000;
    const bool old = parse_integer(fields[0]).has_value();
    Pattern pattern;
    pattern.method = fold(fields[old ? 2 : 0]);
    if (pattern.method == "insert" || pattern.method.ends_with("start") || pattern.method.ends_with("stop")) {
        for (std::size_t index = old ? 3 : 1; index < fields.size(); ++index) {
            for (const std::string_view item : split(fields[index], U"()[].")) {
                if (const std::optional<int> id = parse_integer(item)) pattern.animations.push_back(*id);
            }
        }
        if (!pattern.method.starts_with("alternative") && !pattern.method.starts_with("parallel"))
            pattern.animations.resize(std::min<std::size_t>(pattern.animations.size(), 1));
        return pattern;
    }
    pattern.surface = parse_integer(fields[old ? 0 : 1]).value_or(-1);
    const std::vector<std::string_view> waits = split(fields[old ? 1 : 2], U"-");
    const auto in_ms = [&](std::string_view wait) {
        return std::clamp(parse_integer(wait).value_or(0), 0, longest_wait) * (old ? 10 : 1);
    };
    if (!waits.empty()) {
        pattern.least_wait_ms = in_ms(waits.front());
        pattern.most_wait_ms = std::max(pattern.least_wait_ms, in_ms(waits.back()));
    }
    pattern.x = fields.number(3);
    pattern.y = fields.number(4);
    return pattern;
}

void add_to_animation(Animation& animation, std::string_view key, const LineFields& fields, const ArtFolder& folder) {
    if (key == "interval") {
        animation.intervals.clear();
        for (const std::string_view interval : split(fields[0], U"+")) animation.intervals.push_back(fold(interval));
        animation.period = fields.number(1);
    } else if (key == "option") {
        animation.background = fold(fields[0]).find("background") != std::string::npos;
    } else if (key == "name") {
        animation.name = fields[0];
    } else if (take_prefix(key, "pattern")) {
        animation.patterns[take_number(key).value_or(0)] = read_pattern(fields);
    } else if (take_prefix(key, "collision")) {
        add_collision(animation.collisions, key, fields, folder);
    }
}

}  // namespace

std::optional<int> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return parse_integer(digits);
}

void SurfaceDefinition::add_line(std::string_view key, std::string_view value, const ArtFolder& folder) {
    const LineFields fields(value);
    if (take_prefix(key, "element")) {
        if (const std::optional<int> id = take_number(key)) elements.push_back(read_element(*id, fields, folder));
    } else if (take_prefix(key, "collision")) {
        add_collision(collisions, key, fields, folder);
    } else {
        take_prefix(key, "animation");
        const std::optional<int> id = take_number(key);
        take_prefix(key, ".");
        if (id && !value.empty()) add_to_animation(animations[*id], key, fields, folder);
    }
}

}  // namespace kibun
