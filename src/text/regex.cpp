#include "text/regex.h"

#define BOOST_REGEX_STANDALONE
#define BOOST_REGEX_NO_W32
#define BOOST_REGEX_MAX_STATE_COUNT 1000000
#define BOOST_REGEX_MAX_CACHE_BLOCKS 0  // The cache is global, and would outlive an unload.
#include <boost/regex.hpp>

#include <array>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <utility>

#include "text/characters.h"
#include "text/fold.h"
#include "text/regex_javascript.h"
#include "text/regex_sieve.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "text/unicode_properties.h"

namespace kibun {

/// Boost tries every one of these against every part of a pattern that it compiles.
const std::array<char32_t, 256> folded_latin = []() noexcept {
    std::array<char32_t, 256> folded{};
    for (char32_t c = 0; c < folded.size(); ++c) folded[c] = fold_char(c);
    return folded;
}();

/// Boost's own traits ask the process's locale, and its wide characters are 16 bits on Windows. Here the place of the
/// locale holds the dialect, so that one copy of the matcher serves both.
class RegexTraits {
public:
    using char_type = char32_t;
    using size_type = std::size_t;
    using string_type = std::u32string;
    using char_class_type = std::uint64_t;
    struct locale_type {  // NOLINT(readability-identifier-naming): Boost's name.
        bool javascript = false;
        bool ignores_case = true;
    };

    /// Unicode's properties lie above these.
    enum : char_class_type { digit = 1, letter = 2, space = 4, underscore = 8, newline = 16, blank = 32 };
    static constexpr unsigned property_shift = 8;

    static size_type length(const char32_t* text) { return std::char_traits<char32_t>::length(text); }
    static char32_t translate(char32_t c) { return c; }
    [[nodiscard]] char32_t translate_nocase(char32_t c) const {
        return mode_.javascript ? lower_case(upper_case(c)) : c < folded_latin.size() ? folded_latin[c] : fold_char(c);
    }
    static string_type transform(const char32_t* begin, const char32_t* end) { return {begin, end}; }
    static string_type transform_primary(const char32_t* begin, const char32_t* end) { return {begin, end}; }
    static string_type lookup_collatename(const char32_t* /*begin*/, const char32_t* /*end*/) { return {}; }
    locale_type imbue(locale_type mode) { return std::exchange(mode_, mode); }
    [[nodiscard]] locale_type getloc() const { return mode_; }

    char_class_type lookup_classname(const char32_t* begin, const char32_t* end) const {
        const std::u32string_view name(begin, static_cast<std::size_t>(end - begin));
        if (mode_.javascript && name.starts_with('p')) return property_class(name.substr(1));
        const auto is = [&](std::u32string_view letters, std::u32string_view word) {
            return name == word || (name.size() == 1 && letters.find(name[0]) != std::u32string_view::npos);
        };
        if (is(U"dD", U"digit")) return digit;
        if (is(U"wW", U"word")) return digit | letter | underscore;
        if (is(U"sS", U"space")) return space;
        if (is(U"hH", U"blank")) return blank;
        if (is(U"vV", U"newline")) return newline;
        if (name == U"alnum") return digit | letter;
        return is(U"", U"alpha") || is(U"", U"lower") || is(U"", U"upper") ? char_class_type{letter} : 0;
    }

    [[nodiscard]] bool isctype(char32_t c, char_class_type classes) const {
        if (classes >> property_shift != 0 && (properties_of(c) & classes >> property_shift) != 0) return true;
        if (is_digit(c)) return (classes & digit) != 0;
        if (mode_.javascript ? is_ascii_letter(c) : is_latin(c)) return (classes & letter) != 0;
        if (is_space(c)) return (classes & (space | (c == '\n' ? newline : blank))) != 0;
        return c == '_' && (classes & underscore) != 0;
    }

    static int value(char32_t c, int radix) {
        const std::size_t index = std::u32string_view(U"0123456789abcdef").find(c < 0x80 ? fold_char(c) : 0);
        return index < static_cast<std::size_t>(radix) ? static_cast<int>(index) : -1;
    }

private:
    [[nodiscard]] char_class_type property_class(std::u32string_view written) const {
        std::string name;
        for (const char32_t c : written) append_char(name, c);
        UnicodeProperties properties = properties_named(name);
        const UnicodeProperties cased = properties_named("Lu") | properties_named("Ll") | properties_named("Lt");
        if (mode_.ignores_case && (properties & cased) != 0) properties |= cased;
        return properties << property_shift;
    }

    locale_type mode_;
};

namespace {

using Cause = RegexError::Cause;

constexpr std::size_t longest_pattern = 500;
constexpr int most_groups = 20;
constexpr std::size_t most_steps = 2'000'000;

/// Walks UTF-8 and counts its steps. Boost's own bound grows with the pattern and the text, and misses look-aheads.
class CountingCursor {
public:
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = char32_t;
    using difference_type = std::ptrdiff_t;
    using pointer = const char32_t*;
    using reference = char32_t;

    CountingCursor() = default;
    CountingCursor(const char* at, std::size_t& steps) : at_(at), steps_(&steps) {}

    [[nodiscard]] const char* at() const { return at_; }
    [[gnu::flatten]] char32_t operator*() const { return utf8::unchecked::peek_next(at_); }
    bool operator==(const CountingCursor& other) const { return at_ == other.at_; }
    [[gnu::flatten]] CountingCursor& operator++() {
        if (++*steps_ > most_steps) throw std::runtime_error("too many steps");
        utf8::unchecked::next(at_);
        return *this;
    }
    CountingCursor& operator--() {
        utf8::unchecked::prior(at_);
        return *this;
    }
    CountingCursor operator++(int) { return std::exchange(*this, std::next(*this)); }
    CountingCursor operator--(int) { return std::exchange(*this, std::prev(*this)); }

private:
    const char* at_ = nullptr;
    std::size_t* steps_ = nullptr;
};

/// Folding makes one character of a kana and its separate voicing mark, so the pattern must too.
std::string join_voicing_marks(std::string_view pattern) {
    std::string joined;
    for (std::size_t position = 0; position < pattern.size();) {
        const std::size_t last = previous_position(joined, joined.size());
        const char32_t c = next_char(pattern, position);
        append_char(joined, c);
        const bool mark = c == U'ﾞ' || c == U'ﾟ' || c == 0x3099 || c == 0x309A;
        if (mark && count_chars(fold(joined.substr(last))) == 1)
            joined = joined.substr(0, last) + fold(joined.substr(last));
    }
    return joined;
}

/// Rewrites JavaScript's `\uXXXX`, and refuses what would make Boost recurse deeply.
std::u32string prepare_pattern(std::string_view pattern) {
    const std::u32string source = to_code_points(pattern);
    std::u32string prepared;
    int groups = 0;
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (source.compare(at, 2, U"\\u") == 0 && at + 6 <= source.size()) {
            prepared += U"\\x{" + source.substr(at + 2, 4) + U"}";
            at += 5;
            continue;
        }
        prepared += source[at];
        if (source[at] == '\\' && at + 1 < source.size()) {
            prepared += source[++at];
        } else if (source[at] == '(' && ++groups > most_groups) {
            throw RegexError(Cause::too_many_groups);
        }
    }
    return prepared;
}

Cause cause_of(int status) {
    switch (status) {
        case boost::regex_constants::error_paren: return Cause::parenthesis;
        case boost::regex_constants::error_brack: return Cause::bracket;
        case boost::regex_constants::error_brace:
        case boost::regex_constants::error_badbrace:
        case boost::regex_constants::error_badrepeat: return Cause::repeat;
        case boost::regex_constants::error_range:
        case boost::regex_constants::error_escape:
        case boost::regex_constants::error_ctype:
        case boost::regex_constants::error_backref: return Cause::escape;
        default: return Cause::other;
    }
}

}  // namespace

struct Regex::Compiled {
    using Expression = boost::basic_regex<char32_t, RegexTraits>;

    const Expression& expression() {
        if (made) return *made;
        namespace syntax = boost::regex_constants;
        syntax::syntax_option_type options = syntax::perl | syntax::no_except | syntax::mod_s | syntax::no_mod_m;
        if (mode.ignores_case) options |= syntax::icase;
        Expression fresh;
        fresh.imbue(mode);
        fresh.assign(pattern.data(), pattern.data() + pattern.size(), options);
        if (const int status = fresh.status(); status != 0) throw RegexError(cause_of(status));
        pattern = std::u32string();
        return made.emplace(fresh);
    }

    RegexTraits::locale_type mode;
    std::u32string pattern;  ///< Until the expression is made.
    std::optional<Expression> made;
    RegexSieve sieve;
};

Regex::Regex(std::string_view written, std::string_view flags, Dialect dialect, Timing timing) : dialect_(dialect) {
    if (count_chars(written) > longest_pattern) throw RegexError(Cause::too_long);
    const std::string pattern = join_voicing_marks(written);
    if (flags.find_first_not_of("dgimsuvy") != std::string_view::npos) throw RegexError(Cause::flag);
    const bool javascript = dialect == Dialect::javascript;
    compiled_ = std::make_shared<Compiled>();
    compiled_->mode = {javascript, !javascript || flags.find('i') != std::string_view::npos};
    compiled_->pattern = javascript ? javascript_to_perl(written, flags, most_groups) : prepare_pattern(pattern);
    if (timing == Timing::now) compiled_->expression();
    compiled_->sieve = RegexSieve(pattern);
    required_ = compiled_->sieve.required_text();
}

Regex::Result Regex::search(std::string_view text, std::size_t start) const {
    return run(text, start, true);
}

Regex::Result Regex::test(std::string_view text) const {
    return run(text, 0, false);
}

Regex::Result Regex::run(std::string_view text, std::size_t start, bool with_groups) const {
    Result result;
    if (start > text.size()) return result;
    // A later start comes after a match, so the text has been through already.
    if (dialect_ == Dialect::folded && start == 0 && !compiled_->sieve.lets_through(text))
        return {false, false, count_chars(text)};
    const Compiled::Expression& expression = compiled_->expression();
    const auto cursor = [&](std::size_t at) { return CountingCursor(text.data() + at, result.steps); };
    const auto offset = [&](const CountingCursor& at) { return static_cast<std::size_t>(at.at() - text.data()); };
    boost::match_flag_type flags = with_groups ? boost::match_default : boost::match_any;
    if (start > 0) flags |= boost::match_prev_avail | boost::match_not_bob;
    try {
        boost::match_results<CountingCursor> match;
        result.found = boost::regex_search(cursor(start), cursor(text.size()), match, expression, flags, cursor(0));
        if (!result.found || !with_groups) return result;
        for (const auto& group : match)
            result.groups.push_back(group.matched ? Group{offset(group.first), offset(group.second), true} : Group{});
    } catch (const std::runtime_error&) {
        return {false, true, most_steps};
    }
    return result;
}

}  // namespace kibun
