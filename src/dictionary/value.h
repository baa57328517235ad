// What an expression yields and a variable holds. Text in a Value is only ever data: nothing reads it as a tag or a
// slot.
//
// Text also knows whether any of it came from outside the dictionary: from the user, a Reference or a SAORI. Such text
// cannot name a block or a thing to open, and no style rewrites it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace kibun {

class Value {
public:
    enum class Kind : std::uint8_t { nothing, number, truth, text, list, map };

    /// Nothing: what a missing key or position gives. It counts as 0, as "" and as an empty list.
    Value() = default;
    Value(double number) : held_(number), kind_(Kind::number) {}
    Value(bool truth) : held_(truth ? 1.0 : 0.0), kind_(Kind::truth) {}
    Value(std::string text, bool outside = false) : held_(std::move(text)), kind_(Kind::text), outside_(outside) {}
    Value(const char* text) : Value(std::string(text)) {}

    static Value outside(std::string_view text) { return {std::string(text), true}; }
    static Value list(std::vector<Value> items);
    /// The keys are distinct texts, in the order in which they were added.
    static Value map(std::vector<Value> keys, std::vector<Value> items);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
    [[nodiscard]] bool has_items() const { return kind_ == Kind::list || kind_ == Kind::map; }

    // Each is empty, or 0, for a value of another kind.
    [[nodiscard]] double number() const {
        const double* held = std::get_if<double>(&held_);
        return held == nullptr ? 0 : *held;
    }
    [[nodiscard]] std::string_view text() const {
        const std::string* held = std::get_if<std::string>(&held_);
        return held == nullptr ? std::string_view() : *held;
    }
    [[nodiscard]] std::span<const Value> items() const;
    [[nodiscard]] std::span<const Value> keys() const;

    /// Whether it, or anything in it, is outside text.
    [[nodiscard]] bool is_outside() const { return outside_; }
    /// About what it takes in a save.
    [[nodiscard]] std::size_t bytes() const;
    /// Of lists and maps inside each other.
    [[nodiscard]] int depth() const;

    /// Alike in every way. The language's `==` is `are_equal`.
    bool operator==(const Value& other) const;

private:
    /// Never changed once made, so that a copy of a list costs nothing.
    struct Items;

    Value(Kind kind, std::vector<Value> keys, std::vector<Value> items);
    [[nodiscard]] const Items* held_items() const;

    std::variant<double, std::string, std::shared_ptr<const Items>> held_;
    Kind kind_ = Kind::nothing;
    bool outside_ = false;
};

/// From keys and values in turn. A key that comes again replaces the value.
Value map_of_pairs(std::span<const Value> pairs);

template <typename T>
Value number_value(T number) {
    return static_cast<double>(number);
}

/// The items of a list or a map have commas between them.
std::string to_text(const Value& value);
/// The same, as a value that is outside text if this one is.
Value as_text(const Value& value);
/// True is 1, and text counts if it spells a number.
std::optional<double> to_number(const Value& value);
/// False are 0, empty text, text that spells 0 or `false`, and a list or a map with nothing in it.
bool is_true(const Value& value);
/// Text equals a number or a truth that it spells, since References arrive as text.
bool are_equal(const Value& a, const Value& b);

/// `value` as the kind of thing that `model` is. Nothing if it cannot be one, as text that is no number.
std::optional<Value> convert_like(const Value& model, const Value& value);

/// To the six decimals that are shown, so that numbers that look equal compare so.
double as_shown(double number);

}  // namespace kibun
