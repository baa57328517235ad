#include "compiler/speech_parser.h"

#include <algorithm>

#include "base/problems/blocks.h"
#include "base/problems/eliza.h"
#include "base/problems/expressions.h"
#include "compiler/expression_parser.h"
#include "syntax/tokens.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {
namespace {

using Kind = Piece::Kind;

bool opens_slot(std::string_view text) {
    return consume(text, '$') && consume(text, '{');
}

/// The `}` that ends a slot, skipping any inside a string.
Found slot_end(std::string_view inside) {
    char32_t quote = 0;
    for (std::size_t position = 0; position < inside.size();) {
        const std::size_t begin = position;
        const char32_t c = narrow(next_char(inside, position));
        if (quote == 0 && c == '}') return {begin, position};
        if (quote != 0 && c == '\\' && position < inside.size()) next_char(inside, position);
        quote = quote == 0 ? closing_quote(c) : c == quote ? 0 : quote;
    }
    // An apostrophe in a block's name opens no string.
    return find_symbol(inside, '}');
}

/// The symbol, if it is near enough for what is before it to be a name.
Found end_of_name(std::string_view text, char32_t symbol) {
    constexpr std::size_t longest_name = 120;
    std::size_t reach = std::min(text.size(), longest_name);
    while (reach < text.size() && !starts_char(text[reach])) ++reach;
    return find_symbol(text.substr(0, reach), symbol);
}

/// Removes ` as name` from the end of a slot, and gives the name.
std::string_view take_alias(std::string_view& slot) {
    const std::string_view name = last_word(slot);
    const std::string_view before = trim(slot.substr(0, slot.size() - name.size()));
    const std::string_view keyword = last_word(before);
    if (keyword.size() == before.size() || (fold(keyword) != "as" && keyword != "として")) return {};
    if (closing_quote(char_before(name, name.size())) != 0 || name.ends_with("」")) return {};
    slot = trim(before.substr(0, before.size() - keyword.size()));
    return name;
}

/// The last `->`, in any of the ways it gets typed.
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

/// Splits `name(inside)`. Nothing if the text does not end in such a bracket.
std::optional<std::pair<std::string_view, std::string_view>> split_brackets(std::string_view text) {
    const Found open = find_symbol(text, '(');
    if (!open || narrow(char_before(text, text.size())) != ')') return std::nullopt;
    return std::pair(trim(text.substr(0, open.begin)),
                     trim(text.substr(open.end, previous_position(text, text.size()) - open.end)));
}

/// Whether a slot in this tag would choose the speaker, the command, or the event or file that it acts on.
bool slot_decides_action(const Tag& tag) {
    std::size_t slot = 0;
    while (slot < tag.argument.size() && !opens_slot(tag.argument.substr(slot))) next_char(tag.argument, slot);
    if (slot == tag.argument.size()) return false;
    const std::string_view before = tag.argument.substr(0, slot);
    return tag.name == "p" || (tag.name == "!" && std::count(before.begin(), before.end(), ',') < 2);
}

}  // namespace

void SpeechParser::start_line(const Line& line) {
    if (line_ != nullptr) builder_.add_piece({Kind::line});
    line_ = &line;
}

void SpeechParser::add_line(const Line& line, std::string_view text) {
    start_line(line);
    try {
        if (std::string_view rest = text; consume(rest, '>')) return add_arrow_line(rest);
        take_speaker(text);
        add_inline(text);
    } catch (const Mistake&) {
        // The `as` names in the rest of the line are no further mistake where they are used.
        for (Found close; (close = find_symbol(text, '}')); text.remove_prefix(close.end)) {
            std::string_view slot = trim(text.substr(0, close.begin));
            if (const std::string_view alias = take_alias(slot); !alias.empty()) builder_.define_alias(alias);
        }
        throw;
    }
}

void SpeechParser::add_resource_line(const Line& line) {
    resource_ = true;
    start_line(line);
    add_inline(line.text);
}

void SpeechParser::take_speaker(std::string_view& text) {
    const Found colon = end_of_name(text, ':');
    if (!colon) return;

    const Cast& cast = builder_.dictionary.cast;
    std::string_view name = trim(text.substr(0, colon.begin));
    std::string_view face;
    std::optional<int> scope = cast.scope_named(name);
    if (const auto parts = scope ? std::nullopt : split_brackets(name)) {
        std::tie(name, face) = *parts;
        scope = cast.scope_named(name);
    }
    if (!scope) {
        const Found open = find_symbol(name, '(');
        const std::string nearest = cast.nearest_speaker(name.substr(0, open.begin));
        if (open && cast.scope_named(trim(name.substr(0, open.begin)))) {
            if (!find_symbol(name, ')')) builder_.reporter.report(problem::unclosed_face, line_->at(name));
        } else if (!nearest.empty() || (!face.empty() && cast.face_named(main_scope, face))) {
            builder_.reporter.report(
                Mistake(problem::unknown_speaker, line_->at(name), name, cast.main_names()).suggesting(nearest));
        }
        return;
    }
    const std::optional<int> surface = cast.face_named(*scope, face);
    if (!surface && !face.empty()) {
        const std::string key = *scope == main_scope ? std::string(face) : std::string(name) + '.' + std::string(face);
        throw Mistake(problem::unknown_face, line_->at(face), face, key).suggesting(cast.nearest_face(*scope, face));
    }
    builder_.add_piece(
        {Kind::speaker, false, static_cast<Id>(*scope), surface ? static_cast<Id>(*surface + 1) : no_id});
    text = trim(text.substr(colon.end));
}

void SpeechParser::add_plain(std::string_view text) {
    if (!eliza_) {
        builder_.add_text(resource_ ? Kind::markup : Kind::text, text);
        return;
    }
    // Scripts set items off with spaces: "Your (2) ?" and "(2) が好きなんだね".
    std::string spoken;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t before = char_before(text, position);
        const char32_t c = next_char(text, position);
        const char32_t after = char_at(text, position);
        const bool before_mark = std::u32string_view(U"?.!,").find(after) != std::u32string_view::npos;
        const bool between_words = before != 0 && before < 0x530 && is_latin(after);
        if (!is_space(c) || !(eliza_->japanese ? !between_words : before_mark)) append_char(spoken, c);
    }
    builder_.add_text(Kind::text, spoken);
}

void SpeechParser::add_inline(std::string_view text) {
    std::size_t plain = 0;
    while (plain < text.size()) {
        // Every special character is ASCII or full-width, and the full-width ones all begin with this byte.
        const char byte = text[plain];
        const bool candidate =
            byte == '\\' || byte == '$' || byte == '%' || byte == '{' || byte == '(' || byte == '\xEF';
        const char32_t c = candidate ? narrow(char_at(text, plain)) : 0;
        if (c != '\\' && c != '$' && c != '%' && c != '{' && !(c == '(' && eliza_)) {
            ++plain;
            continue;
        }
        add_plain(text.substr(0, plain));
        text.remove_prefix(plain);
        plain = 0;
        const std::size_t taken = take_special(text);
        text.remove_prefix(taken);
        if (taken == 0) next_char(text, plain);
    }
    add_plain(text);
}

std::size_t SpeechParser::take_special(std::string_view text) {
    switch (narrow(char_at(text, 0))) {
        case '\\': return take_backslash(text);
        case '$': return take_slot(text, false);
        case '{': return take_braces(text);
        case '(': return take_capture(text);
        default: break;
    }
    const std::size_t length = resource_ ? 0 : variable_length(text);
    add_markup_with_slots(text.substr(0, length));
    return length;
}

std::size_t SpeechParser::take_backslash(std::string_view text) {
    std::size_t start = 0;
    const bool ascii = next_char(text, start) == '\\' && !resource_;
    const char32_t escaped = char_at(text, start);
    // A full-width backslash is more often part of a face, so it escapes only what would be syntax there.
    const std::string_view rest = text.substr(start);
    const bool at_start = text.data() == line_->text.data();
    const std::u32string_view escapable = text.front() == '\\' ? U"#@>$/{" : at_start ? U"#@>{" : U"{";
    const bool syntax =
        escapable.find(narrow(escaped)) != std::u32string_view::npos || opens_slot(rest) || starts_comment(rest);
    if (syntax || (ascii && (escaped == '\\' || escaped == '%'))) {
        std::size_t end = start;
        next_char(text, end);
        builder_.add_text(Kind::text, text.substr(start, end - start));
        return end;
    }
    const std::optional<Tag> tag = ascii ? read_tag(text) : std::nullopt;
    if (!tag) return 0;

    const std::string name = '\\' + std::string(tag->name);
    if (tag->fault == Tag::Fault::unclosed) throw Mistake(problem::unclosed_tag, line_->at(text), name);
    if (tag->fault == Tag::Fault::needs_argument) throw Mistake(problem::tag_needs_argument, line_->at(text), name);
    if (tag->fault == Tag::Fault::unknown) builder_.reporter.report(problem::unknown_tag, line_->at(text), name);
    if (slot_decides_action(*tag)) throw Mistake(problem::slot_as_command, line_->at(text), name);
    add_markup_with_slots(tag->text);
    return tag->text.size();
}

void SpeechParser::add_markup_with_slots(std::string_view script) {
    bool continued = false;
    for (std::size_t position = 0; position < script.size();) {
        if (!opens_slot(script.substr(position)) || char_before(script, position) == '\\') {
            next_char(script, position);
            continue;
        }
        builder_.add_text(Kind::markup, script.substr(0, position), continued);
        continued = true;
        script.remove_prefix(position);
        script.remove_prefix(take_slot(script, true));
        position = 0;
    }
    builder_.add_text(Kind::markup, script, continued);
}

std::size_t SpeechParser::take_slot(std::string_view text, bool in_tag) {
    std::string_view inside = text;
    if (!consume(inside, '$') || !consume(inside, '{')) return 0;
    const Found close = slot_end(inside);
    if (!close) throw Mistake(problem::unclosed_slot, line_->at(text));

    std::string_view slot = trim(inside.substr(0, close.begin));
    const std::string_view alias = take_alias(slot);
    std::optional<Piece> piece = builder_.slot_named(slot);
    if (!piece) {
        Expression expression = parse_expression(builder_, *line_, slot);
        const Op only = expression.ops.size() == 1 ? expression.ops.front() : Op{Code::constant};
        if (only.code == Code::alias) {
            piece = {Kind::alias, false, only.operand};
        } else if (only == Op{Code::builtin, static_cast<Id>(Builtin::reply)}) {
            piece = {Kind::reply};
        } else if (only == Op{Code::builtin, static_cast<Id>(Builtin::lore)}) {
            piece = {Kind::lore};
        } else {
            piece = {Kind::expression, false, builder_.add_expression(std::move(expression))};
        }
    }
    piece->in_tag = in_tag;
    piece->b = alias.empty() ? no_id : builder_.define_alias(alias);
    builder_.add_piece(*piece);
    return text.size() - inside.size() + close.end;
}

std::size_t SpeechParser::take_braces(std::string_view text) {
    std::string_view inside = text;
    consume(inside, '{');
    const bool doubled = consume(inside, '{');
    const Found close = end_of_name(inside, '}');
    if (!close) return 0;

    const std::string_view name = trim(inside.substr(0, close.begin));
    std::string_view after = inside.substr(close.end);
    const std::string folded = fold(name);
    if (doubled && consume(after, '}') && (folded == "user" || folded == "char")) {
        const Op op{Code::builtin, static_cast<Id>(folded == "user" ? Builtin::username : Builtin::selfname)};
        builder_.add_piece({Kind::expression, false, builder_.add_expression({{op}, line_->at(text)})});
        return text.size() - after.size();
    }
    const std::size_t offset = static_cast<std::size_t>(text.data() - line_->whole.data());
    if (!doubled && narrow(char_before(line_->whole, offset)) != '$' && builder_.knows_name(name)) {
        builder_.reporter.report(problem::slot_without_dollar, line_->at(text), name);
    }
    return 0;
}

std::size_t SpeechParser::take_capture(std::string_view text) {
    std::string_view rest = text;
    consume(rest, '(');
    std::size_t number = 0;
    for (int digits = 0; digits < 2 && is_digit(narrow(char_at(rest, 0))); ++digits) {
        const char32_t digit = narrow(char_at(rest, 0));
        number = number * 10 + (digit - '0');
        consume(rest, digit);
    }
    if (!eliza_ || number == 0 || !consume(rest, ')')) return 0;
    if (number > eliza_->captures) {
        throw Mistake(problem::no_such_capture, line_->at(text), std::to_string(number),
                      std::to_string(eliza_->captures));
    }
    builder_.add_piece({Kind::capture, false, to_id(number - 1)});
    return text.size() - rest.size();
}

Piece SpeechParser::target_piece(Kind kind, std::string_view text) {
    text = trim(text);
    if (text.empty()) throw Mistake(problem::bad_arrow_line, line_->where());
    const auto parts = builder_.dictionary.block_names.find(text) == no_id ? split_brackets(text) : std::nullopt;
    Piece piece{kind, false, builder_.block_named(parts ? parts->first : text, line_->at(text))};
    if (parts) piece.b = builder_.add_expression(parse_expression(builder_, *line_, parts->second));
    return piece;
}

void SpeechParser::add_arrow_line(std::string_view text) {
    if (consume(text, '>')) {
        builder_.add_piece(target_piece(Kind::go_on, text));
        return;
    }
    const bool asks = consume(text, '?');
    const Found arrow = find_arrow(text);
    const std::string_view before = trim(text.substr(0, arrow.begin));
    if (!asks) {
        if (!arrow || before.empty()) throw Mistake(problem::bad_arrow_line, line_->where());
        builder_.add_piece({Kind::choice_label});
        const std::vector<Piece>& pieces = builder_.dictionary.pieces;
        const auto label = static_cast<std::ptrdiff_t>(pieces.size());
        add_inline(before);
        if (std::any_of(pieces.begin() + label, pieces.end(),
                        [](const Piece& each) { return each.kind == Kind::markup; }))
            builder_.reporter.report(problem::tag_in_label, line_->at(before));
        builder_.add_piece(target_piece(Kind::choice, text.substr(arrow.end)));
        return;
    }

    Piece piece = arrow ? target_piece(Kind::ask, text.substr(arrow.end)) : Piece{Kind::ask};
    if (piece.b != no_id || (!arrow && before.empty())) throw Mistake(problem::bad_arrow_line, line_->where());
    if (!before.empty()) {
        const Op target = builder_.variable_named(before, line_->at(before));
        const bool username = target == Op{Code::builtin, static_cast<Id>(Builtin::username)};
        if (!username && target.code != Code::variable) throw Mistake(problem::read_only, line_->at(before), before);
        piece.b = username ? ask_username : target.operand;
    }
    builder_.add_piece(piece);
}

}  // namespace kibun
