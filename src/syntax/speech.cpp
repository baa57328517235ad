#include "syntax/speech.h"

#include <algorithm>
#include <array>

#include "base/limits.h"
#include "base/problems/blocks.h"
#include "base/problems/expressions.h"
#include "syntax/slot.h"
#include "syntax/tokens.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/sakura_script.h"

namespace kibun::syntax {
namespace {

using Fragments = std::vector<Fragment>;

/// The symbol, if it is near enough for what is before it to be a name.
Found end_of_name(std::string_view text, char32_t symbol) {
    constexpr std::size_t longest_name = 120;
    std::size_t reach = std::min(text.size(), longest_name);
    while (reach < text.size() && !starts_char(text[reach])) ++reach;
    return find_symbol(text.substr(0, reach), symbol);
}

/// By first byte. Every special character is ASCII or full-width, and the full-width ones all begin alike.
constexpr std::array<bool, 256> may_be_special = [] {
    std::array<bool, 256> table{};
    for (const char byte : std::string_view("\\$%{(\xEF")) table[static_cast<unsigned char>(byte)] = true;
    return table;
}();

bool has_brace(std::string_view text) {
    return text.find('{') != std::string_view::npos || text.find("｛") != std::string_view::npos;
}

/// Each `take_` function handles the front of `text` if it can, and gives the length that it took.
class FragmentReader {
public:
    FragmentReader(const Line& line, Dialect dialect, Reporter& reporter)
        : line_(line), dialect_(dialect), reporter_(reporter) {}

    Fragments read(std::string_view text) {
        if (++depth_ > limits::nesting) throw Mistake(problem::expression_too_deep, line_.at(text));
        Fragments out;
        out.reserve(8);
        std::size_t plain = 0;
        while (plain < text.size()) {
            while (plain + 1 < text.size() && !may_be_special[static_cast<unsigned char>(text[plain])]) ++plain;
            const char32_t c = starts_char(text[plain]) ? narrow(char_at(text, plain)) : 0;
            if (c != '\\' && c != '$' && c != '%' && c != '{' && !(c == '(' && dialect_ == Dialect::eliza)) {
                ++plain;
                continue;
            }
            if (plain > 0) out.push_back({Fragment::Kind::text, text.substr(0, plain)});
            text.remove_prefix(std::exchange(plain, 0));
            const std::size_t taken = take_special(c, text, out);
            text.remove_prefix(taken);
            if (taken == 0) next_char(text, plain);
        }
        if (!text.empty()) out.push_back({Fragment::Kind::text, text});
        --depth_;
        return out;
    }

private:
    [[nodiscard]] std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - line_.whole.data());
    }

    std::size_t take_special(char32_t c, std::string_view text, Fragments& out) {
        if (c == '\\') return take_backslash(text, out);
        if (c == '$') return take_slot(text, out);
        if (c == '{') return take_braces(text, out);
        if (c == '(') return take_capture(text, out);
        const std::size_t length = dialect_ == Dialect::resource ? 0 : variable_length(masked(text));
        if (length > 0) add_tag(text.substr(0, length), out);
        return length;
    }

    /// The same bytes with every slot blanked out, since its brackets and commas are none of a tag's.
    std::string_view masked(std::string_view part) {
        if (mask_.empty()) {
            mask_ = line_.whole;
            for (std::size_t at = 0; at < mask_.size();) {
                const std::string_view rest = line_.whole.substr(at);
                if (!opens_slot(rest) || char_before(line_.whole, at) == '\\') {
                    next_char(line_.whole, at);
                    continue;
                }
                const std::optional<SlotText> slot = find_slot(rest);
                if (!slot) break;
                std::fill_n(mask_.begin() + static_cast<std::ptrdiff_t>(at), slot->whole.size(), blank);
                at += slot->whole.size();
            }
        }
        const std::string_view mask = std::string_view(mask_).substr(offset_of(part), part.size());
        // Inside `${a|b}` there is no other mask to go by.
        return mask.starts_with(blank) ? part : mask;
    }

    std::size_t take_backslash(std::string_view text, Fragments& out) {
        std::size_t start = 0;
        const bool ascii = next_char(text, start) == '\\' && dialect_ != Dialect::resource;
        const char32_t escaped = char_at(text, start);
        // A full-width backslash is more often part of a face, so it escapes only what would be syntax there.
        const std::string_view rest = text.substr(start);
        const bool at_start = text.data() == line_.text.data();
        const std::u32string_view escapable = text.front() == '\\' ? U"#@>$/{" : at_start ? U"#@>{" : U"{";
        const bool syntax =
            escapable.find(narrow(escaped)) != std::u32string_view::npos || opens_slot(rest) || starts_comment(rest);
        if (syntax || (ascii && (escaped == '\\' || escaped == '%'))) {
            std::size_t end = start;
            next_char(text, end);
            out.push_back({Fragment::Kind::escaped, text.substr(start, end - start)});
            return end;
        }
        std::optional<Tag> tag = ascii ? read_tag(text) : std::nullopt;
        if (tag && has_brace(tag->text)) tag = read_tag(masked(text));
        if (!tag) return 0;

        const auto name = [&] { return '\\' + std::string(tag->name); };
        if (tag->fault == Tag::Fault::unclosed) throw Mistake(problem::unclosed_tag, line_.at(text), name());
        if (tag->fault == Tag::Fault::needs_argument)
            throw Mistake(problem::tag_needs_argument, line_.at(text), name());
        if (tag->fault == Tag::Fault::unknown) reporter_.report(problem::unknown_tag, line_.at(text), name());
        add_tag(text.substr(0, tag->text.size()), out);
        return tag->text.size();
    }

    /// Cuts a tag at the arguments that have slots.
    void add_tag(std::string_view script, Fragments& out) {
        Fragment tag{Fragment::Kind::tag, script};
        const std::size_t open = script.find('[');
        const std::string_view mask = has_brace(script) && open != std::string_view::npos ? masked(script) : "";
        std::size_t done = 0;
        bool quoted = false;
        Id number = 0;
        for (std::size_t at = open + 1, start = at; at < mask.size(); ++at) {
            if (mask[at] == '"') quoted = !quoted;
            if (at + 1 < mask.size() && (mask[at] != ',' || quoted)) continue;
            Fragment argument = read_argument(script.substr(start, at - start), number++);
            start = at + 1;
            if (argument.parts.empty()) continue;
            const auto begin = static_cast<std::size_t>(argument.text.data() - script.data());
            const std::size_t quote = argument.quoted ? 1 : 0;
            tag.parts.push_back({Fragment::Kind::markup, script.substr(done, begin - quote - done)});
            done = begin + argument.text.size() + quote;
            tag.parts.push_back(std::move(argument));
        }
        if (tag.parts.empty()) return out.push_back({Fragment::Kind::markup, script});
        tag.parts.push_back({Fragment::Kind::markup, script.substr(done)});
        out.push_back(std::move(tag));
    }

    /// It has no parts if it has no slot.
    Fragment read_argument(std::string_view text, Id number) {
        const bool quoted = text.size() > 1 && text.starts_with('"') && text.ends_with('"');
        if (quoted) text = text.substr(1, text.size() - 2);
        Fragment argument{Fragment::Kind::argument, text, {}, number, quoted};
        for (std::size_t position = 0; position < text.size();) {
            if (!opens_slot(text.substr(position)) || char_before(text, position) == '\\') {
                next_char(text, position);
                continue;
            }
            if (position > 0) argument.parts.push_back({Fragment::Kind::markup, text.substr(0, position)});
            text.remove_prefix(std::exchange(position, 0));
            text.remove_prefix(take_slot(text, argument.parts));
        }
        if (!argument.parts.empty() && !text.empty()) argument.parts.push_back({Fragment::Kind::markup, text});
        return argument;
    }

    std::size_t take_slot(std::string_view text, Fragments& out) {
        if (!opens_slot(text)) return 0;
        const std::optional<SlotText> slot = find_slot(text);
        if (!slot) throw Mistake(problem::unclosed_slot, line_.at(text));
        Fragment& fragment = out.emplace_back(Fragment{Fragment::Kind::slot, slot->inside, slot->alias});
        if (is_plain_name(slot->inside)) return slot->whole.size();

        const auto expression = std::make_shared<SlotExpression>();
        fragment.expression = expression;
        std::vector<std::string_view> options;
        const std::optional<SlotText> choice = find_options(text, options);
        try {
            // A bar can be part of an expression only in a function's argument, as in split(text, '|').
            if (!choice || find_symbol(slot->inside, '(')) {
                expression->expr = parse_expression(line_, slot->inside);
                return slot->whole.size();
            }
        } catch (const Mistake& mistake) {
            expression->fault = mistake;
        }
        if (!choice) return slot->whole.size();
        fragment = {Fragment::Kind::options, choice->inside, choice->alias};
        for (const std::string_view option : options)
            fragment.parts.push_back({Fragment::Kind::option, option, {}, 0, false, read(option)});
        return choice->whole.size();
    }

    std::size_t take_braces(std::string_view text, Fragments& out) const {
        std::string_view inside = text;
        consume(inside, '{');
        const bool doubled = consume(inside, '{');
        const Found close = end_of_name(inside, '}');
        if (!close) return 0;

        const std::string_view name = trim(inside.substr(0, close.begin));
        std::string_view after = inside.substr(close.end);
        const std::string folded = fold(name);
        if (doubled && consume(after, '}') && (folded == "user" || folded == "char")) {
            out.push_back({folded == "user" ? Fragment::Kind::user : Fragment::Kind::self, name});
            return text.size() - after.size();
        }
        if (!doubled && narrow(char_before(line_.whole, offset_of(text))) != '$')
            out.push_back({Fragment::Kind::braced, name});
        return 0;
    }

    static std::size_t take_capture(std::string_view text, Fragments& out) {
        std::string_view rest = text;
        consume(rest, '(');
        Id number = 0;
        for (int digits = 0; digits < 2 && is_digit(narrow(char_at(rest, 0))); ++digits) {
            const char32_t digit = narrow(char_at(rest, 0));
            number = number * 10 + (digit - '0');
            consume(rest, digit);
        }
        if (number == 0 || !consume(rest, ')')) return 0;
        out.push_back({Fragment::Kind::capture, text.substr(0, text.size() - rest.size()), {}, number});
        return text.size() - rest.size();
    }

    static constexpr char blank = '\x7F';

    const Line& line_;
    Dialect dialect_;
    Reporter& reporter_;
    std::string mask_;
    int depth_ = 0;
};

/// `text` is what follows the first `>`.
SpeechLine read_arrow_line(const Line& line, std::string_view text) {
    SpeechLine speech;
    speech.kind = consume(text, '>')   ? SpeechLine::Kind::jump
                  : consume(text, '?') ? SpeechLine::Kind::question
                                       : SpeechLine::Kind::choice;
    const Found arrow = speech.kind == SpeechLine::Kind::jump ? Found{0, 0} : find_arrow(text);
    speech.text = trim(text.substr(0, arrow.begin));
    const std::string_view target = arrow ? trim(text.substr(arrow.end)) : std::string_view();
    const bool lacks_part =
        speech.kind == SpeechLine::Kind::choice ? !arrow || speech.text.empty() : speech.text.empty() && !arrow;
    if (lacks_part || (arrow && target.empty())) throw Mistake(problem::bad_arrow_line, line.where());
    if (arrow) speech.target = parse_target(line, target);
    return speech;
}

}  // namespace

void SpeechParser::take_speaker(SpeechLine& speech) const {
    const Found colon = end_of_name(speech.text, ':');
    if (!colon) return;
    speech.name = trim(speech.text.substr(0, colon.begin));
    speech.has_speaker = is_speaker_(speech.name);
    if (const auto parts = speech.has_speaker ? std::nullopt : split_brackets(speech.name)) {
        std::tie(speech.name, speech.face) = *parts;
        speech.has_speaker = is_speaker_(speech.name);
    }
    if (speech.has_speaker) speech.text = trim(speech.text.substr(colon.end));
}

SpeechLine SpeechParser::parse(const Line& line, std::string_view text, Dialect dialect) const {
    SpeechLine speech;
    speech.text = text;
    if (dialect != Dialect::resource && consume(text, '>')) {
        speech = read_arrow_line(line, text);
        if (speech.kind != SpeechLine::Kind::choice) return speech;
    } else if (dialect != Dialect::resource) {
        take_speaker(speech);
    }
    speech.fragments = FragmentReader(line, dialect, reporter_).read(speech.text);
    return speech;
}

}  // namespace kibun::syntax
