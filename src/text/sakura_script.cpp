#include "text/sakura_script.h"

#include <algorithm>

#include "text/characters.h"
#include "text/strings.h"

namespace kibun {
namespace {

// Each name stands between spaces.
constexpr std::string_view bare_tags = " 0 1 h u e t v y z a C 4 5 6 7 - + * _+ _q _n _V _? _! _e __t __c ";
constexpr std::string_view tags_with_optional_argument = " n c x _a _s __q __v ";
constexpr std::string_view tags_with_argument = " s p b w i j q f m 8 ! & _w _l _b _v _u _m __w ";

bool listed(std::string_view names, std::string_view name) {
    for (std::size_t at = names.find(name); at != std::string_view::npos; at = names.find(name, at + 1)) {
        if (names[at - 1] == ' ' && names[at + name.size()] == ' ') return true;
    }
    return false;
}

/// The position of the `]` that closes the bracket at `open`.
std::size_t closing_bracket(std::string_view script, std::size_t open) {
    bool quoted = false;
    for (std::size_t at = open + 1; at < script.size(); ++at) {
        if (script[at] == '"') quoted = !quoted;
        if (quoted) continue;
        if (script[at] == ']') return at;
        if (script[at] == '\\') ++at;
    }
    return std::string_view::npos;
}

}  // namespace

std::optional<int> Tag::scope() const {
    if (name == "0" || name == "h") return 0;
    if (name == "1" || name == "u") return 1;
    return name == "p" ? parse_integer(argument) : std::nullopt;
}

std::vector<std::string> Tag::arguments() const {
    std::vector<std::string> arguments(1);
    bool quoted = false;
    for (const char byte : argument) {
        if (byte == '"') {
            quoted = !quoted;
        } else if (byte == ',' && !quoted) {
            arguments.emplace_back();
        } else {
            arguments.back() += byte;
        }
    }
    return arguments;
}

std::optional<Tag> read_tag(std::string_view script) {
    std::size_t end = 1;
    while (end < 3 && end < script.size() && script[end] == '_') ++end;
    const char32_t letter = char_at(script, end);
    const bool symbol = std::u32string_view(U"!*+-&?").find(letter) != std::u32string_view::npos;
    if (!is_ascii_letter(letter) && !is_digit(letter) && !symbol) return std::nullopt;

    Tag tag;
    tag.name = script.substr(1, end++);
    const bool bare = listed(bare_tags, tag.name);
    const bool needs_argument = listed(tags_with_argument, tag.name);
    if (!bare && !needs_argument && !listed(tags_with_optional_argument, tag.name)) tag.fault = Tag::Fault::unknown;

    if (listed(" s p b w ", tag.name) && is_digit(char_at(script, end))) {
        tag.argument = script.substr(end++, 1);
    } else if (!bare && char_at(script, end) == '[') {
        const std::size_t close = closing_bracket(script, end);
        if (close == std::string_view::npos) tag.fault = Tag::Fault::unclosed;
        tag.argument = script.substr(end + 1, std::min(close, script.size()) - end - 1);
        end = std::min(close, script.size() - 1) + 1;
    } else if (needs_argument) {
        tag.fault = Tag::Fault::needs_argument;
    }
    tag.text = script.substr(0, end);
    return tag;
}

std::size_t variable_length(std::string_view script) {
    if (script.starts_with("%property[")) {
        const std::size_t close = script.find(']');
        return close == std::string_view::npos ? 0 : close + 1;
    }
    for (const std::string_view name : {"%username",
                                        "%selfname2",
                                        "%selfname",
                                        "%keroname",
                                        "%month",
                                        "%day",
                                        "%hour",
                                        "%minute",
                                        "%second",
                                        "%screenwidth",
                                        "%screenheight",
                                        "%exh",
                                        "%et",
                                        "%wronghour",
                                        "%dms",
                                        "%ms",
                                        "%mz",
                                        "%ml",
                                        "%mc",
                                        "%mh",
                                        "%mt",
                                        "%me",
                                        "%mp",
                                        "%m?",
                                        "%*",
                                        "%lastghostname",
                                        "%lastobjectname"}) {
        if (script.starts_with(name)) return name.size();
    }
    return 0;
}

std::string strip_script(std::string_view script) {
    std::string text;
    while (!script.empty()) {
        std::size_t length = script.front() == '%' ? variable_length(script) : 0;
        if (script.starts_with("\\\\") || script.starts_with("\\%")) {
            text += script[1];
            length = 2;
        } else if (const std::optional<Tag> tag = script.front() == '\\' ? read_tag(script) : std::nullopt) {
            if (tag->name == "e") break;
            if ((tag->name == "n" || tag->scope()) && !text.empty() && text.back() != ' ') text += ' ';
            length = tag->text.size();
        } else if (length == 0) {
            text += script.front();
            length = 1;
        }
        script.remove_prefix(length);
    }
    return std::string(trim(text));
}

}  // namespace kibun
