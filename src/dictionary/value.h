// What an expression yields and a variable holds. Text in a Value is only ever data: nothing reads it as a tag or a
// slot.
//
// Text also knows whether any of it came from outside the dictionary: from the user, a Reference or a SAORI. Such text
// cannot name a block or a thing to open, and no style rewrites it.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kibun {

/// Text, lists and maps never change once made, so copies share them and cost nothing. The sharing takes no lock: all
/// the copies of a value belong to one ghost.
class Value {
public:
    enum class Kind : std::uint8_t { nothing, number, truth, text, list, map };

    /// Nothing: what a missing key or position gives. It counts as 0, as "" and as an empty list.
    Value() = default;
    Value(double number) : number_(number), kind_(Kind::number) {}
    Value(bool truth) : number_(truth ? 1.0 : 0.0), kind_(Kind::truth) {}
    template <std::convertible_to<std::string_view> Letters>
    Value(const Letters& text, bool outside = false) : body_(make_text(text)), kind_(Kind::text), outside_(outside) {}

    static Value outside(std::string_view text) { return {text, true}; }
    static Value list(std::vector<Value> items);
    /// The keys are distinct texts, in the order in which they were added.
    static Value map(std::vector<Value> keys, std::vector<Value> items);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
    [[nodiscard]] bool has_items() const { return kind_ == Kind::list || kind_ == Kind::map; }

    // Each is empty, or 0, for a value of another kind.
    [[nodiscard]] double number() const { return number_; }
    [[nodiscard]] std::string_view text() const {
        return body_ && body_->depth == 0 ? body_->text() : std::string_view();
    }
    /// It is kept, since a table's cells and a message are searched many times over.
    [[nodiscard]] std::string_view folded() const;
    [[nodiscard]] std::span<const Value> items() const;
    [[nodiscard]] std::span<const Value> keys() const;

    /// Whether it, or anything in it, is outside text.
    [[nodiscard]] bool is_outside() const { return outside_; }
    /// The same, with all its text marked as outside text, or as not.
    [[nodiscard]] Value marked(bool outside) const;
    /// About what it takes in a save.
    [[nodiscard]] std::size_t bytes() const { return body_ ? body_->bytes : 0; }
    /// Of lists and maps inside each other.
    [[nodiscard]] int depth() const { return body_ ? body_->depth : 0; }

    /// Alike in every way. The language's `==` is `are_equal`.
    bool operator==(const Value& other) const;

private:
    /// Text follows it in the same allocation.
    struct Body {
        std::uint32_t bytes = 0;
        std::uint32_t users = 1;
        int depth = 0;  ///< Above 0, it is an Items.
        /// Null until it is asked for. It may be this very body, and else this one owns it.
        Body* folded = nullptr;

        [[nodiscard]] std::string_view text() const { return {reinterpret_cast<const char*>(this + 1), bytes}; }
    };
    struct Items;

    /// Counts the users of a body. A std::shared_ptr could not hold the text in one allocation with its count.
    class Share {
    public:
        Share(Body* body = nullptr) : body_(body) {}
        Share(const Share& other) : body_(other.body_) {
            if (body_ != nullptr) ++body_->users;
        }
        Share(Share&& other) noexcept : body_(std::exchange(other.body_, nullptr)) {}
        Share& operator=(Share other) noexcept {
            std::swap(body_, other.body_);
            return *this;
        }
        ~Share() {
            if (body_ != nullptr && --body_->users == 0) destroy(body_);
        }

        [[nodiscard]] Body* get() const { return body_; }
        explicit operator bool() const { return body_ != nullptr; }
        Body* operator->() const { return body_; }

    private:
        Body* body_;
    };

    Value(Kind kind, std::vector<Value> keys, std::vector<Value> items);
    static Body* make_text(std::string_view text);
    static void destroy(Body* body);

    double number_ = 0;
    Share body_;  ///< Empty text has none.
    Kind kind_ = Kind::nothing;
    bool outside_ = false;
};

struct Value::Items : Body {
    std::vector<Value> keys;
    std::vector<Value> items;
};

inline std::span<const Value> Value::items() const {
    return depth() > 0 ? static_cast<const Items*>(body_.get())->items : std::span<const Value>();
}

inline std::span<const Value> Value::keys() const {
    return depth() > 0 ? static_cast<const Items*>(body_.get())->keys : std::span<const Value>();
}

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
