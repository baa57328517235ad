// The marks of a file of blocks: its `#` lines and its attributes.
#include <algorithm>

#include "analysis/editing/marker.h"
#include "analysis/known_events.h"
#include "dictionary/block_names.h"
#include "dictionary/lookup.h"
#include "syntax/outline.h"
#include "syntax/slot.h"
#include "syntax/tokens.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

using syntax::Attribute;
using syntax::AttributeLine;

/// The name at the start of a declaration.
std::string_view leading_name(std::string_view text) {
    const std::size_t end = std::min(find_symbol(text, '=').begin, find_symbol(text, '(').begin);
    text = without_comment(text.substr(0, end));
    return take_word(text);
}

void mark_function(Marker& marker, std::string_view text) {
    const std::string_view name = leading_name(text);
    const Found equals = find_symbol(text, '=');
    marker.declare(name, {Role::function, fold(name)});
    const std::vector<Symbol> outer = std::exchange(marker.scope, {});
    const Id variant = std::exchange(marker.variant, marker.line().number);
    for (const std::string_view parameter : split(without_comment(after(text.substr(0, equals.begin), name)), U"(),、"))
        marker.declare_own(parameter, Role::local, marker.line().number);
    if (equals) mark_expression(marker, text.substr(equals.end));
    marker.scope = outer;
    marker.variant = variant;
}

void mark_stimulus(Marker& marker, std::string_view text) {
    const std::string_view name = leading_name(text);
    marker.declare(name, {Role::stimulus, fold(name)}, Wanted::stimulus);
    const std::size_t first = marker.marks.size();
    mark_expression(marker, after(text, name), true);
    for (Mark& mark : std::span(marker.marks).subspan(first)) {
        if (mark.wanted != Wanted::value) continue;
        const std::optional<Gauge> gauge = gauge_named(fold(marker.document.text_of(mark.span)));
        mark.symbol =
            gauge ? Symbol{Role::builtin_value, name_of(marker.dictionary, named(Operation::gauge, *gauge))} : Symbol();
        mark.wanted = Wanted::gauge;
    }
}

/// `name = value`, and `item, number in list`. The value cannot yet use the names.
void mark_locals(Marker& marker, std::string_view text) {
    std::vector<std::string_view> names;
    std::string_view rest = text;
    Reporter().attempt([&] {
        for (Token token = take_token(rest, marker.line()); token.kind == Token::Kind::name;) {
            names.push_back(token.source);
            text = rest;
            token = take_token(rest, marker.line()).is(",") ? take_token(rest, marker.line()) : Token();
        }
    });
    mark_expression(marker, text, true);
    for (const std::string_view name : names) marker.declare_own(name, Role::local, marker.line().number);
}

void mark_keys(Marker& marker, const AttributeLine& attribute) {
    std::vector<std::string_view> keys;
    Reporter().attempt([&] { keys = attribute.keys(); });
    for (const std::string_view key : keys) {
        std::string_view name = key;
        if (!consume(name, '$') || !consume(name, '{')) {
            marker.paint(key, opens_with(key, '/') ? Role::regex : Role::text);
            continue;
        }
        marker.paint(before(key, name), Role::sign);
        const Found close = find_symbol(name, '}');
        if (close) marker.paint(name.substr(close.begin), Role::sign);
        name = trim(name.substr(0, close.begin));
        marker.use(name, marker.pool(name), Wanted::pool);
    }
}

void mark_options(Marker& marker, const AttributeLine& attribute) {
    std::string_view rest = attribute.bare();
    marker.paint(take_word(rest), Role::keyword, Wanted::option);
    for (const std::string_view name : split(rest, U",、 ")) marker.use(name, marker.value(name), Wanted::variable);
}

void mark_timer(Marker& marker, std::string_view text) {
    const Found arrow = syntax::find_arrow(text);
    mark_expression(marker, text.substr(0, arrow.begin));
    if (!arrow) return;
    marker.paint(text.substr(arrow.begin, arrow.end - arrow.begin), Role::keyword);
    mark_target(marker, without_comment(text.substr(arrow.end)));
}

void mark_value(Marker& marker, const AttributeLine& attribute, Id block) {
    const WordTable& words = marker.dictionary.words;
    const std::string_view text = attribute.value;
    const std::string_view bare = attribute.bare();
    using enum Attribute;
    switch (attribute.known->attribute) {
        case var:
        case temp: {
            const std::string_view name = leading_name(text);
            marker.declare(name, is_reserved_name(name) ? marker.value(name) : Symbol{Role::variable, fold(name)});
            return mark_expression(marker, editing::after(text, name), true);
        }
        case function: return mark_function(marker, text);
        case stimulus: return mark_stimulus(marker, text);
        case genres:
            for (const std::string_view name : split(bare, U",、|"))
                marker.use(name, one_of(words.genres, name, Role::genre), Wanted::genre);
            return;
        case pos:
            for (const std::string_view name : split(bare, U",、|"))
                marker.use(name, one_of(words.parts_of_speech, name, Role::pos), Wanted::pos);
            return;
        case arguments:
            std::erase_if(marker.scope, [](const Symbol& each) { return each.role == Role::argument; });
            for (const std::string_view name : split(bare, U",、")) marker.declare_own(name, Role::argument, block);
            return;
        case index:
        case condition:
        case action:
        case then: return mark_expression(marker, text);
        case local:
        case each: return mark_locals(marker, text);
        case style: return marker.use(bare, marker.speaker(bare), Wanted::speaker);
        case from: return marker.use(bare, marker.block(bare), Wanted::style);
        case id: return marker.declare(bare, {Role::id, fold(bare)}, Wanted::id);
        case next:
        case expect:
        case cancel: return mark_target(marker, bare);
        case Attribute::after: return mark_timer(marker, text);
        case keys:
        case and_any:
        case and_all:
        case not_any:
        case not_all: return mark_keys(marker, attribute);
        case on:
        case section:
        case role: return mark_options(marker, attribute);
        case to: return marker.paint(bare, Role::text);
        default: return marker.paint(bare, Role::number);
    }
}

/// The rows of a table and the rules of a style have only their separators marked.
void mark_row(Marker& marker, std::string_view text) {
    const Found arrow = syntax::find_arrow(text);
    if (arrow) return marker.paint(text.substr(arrow.begin, arrow.end - arrow.begin), Role::keyword);
    for (Found bar; (bar = find_symbol(text, '|')); text.remove_prefix(bar.end))
        marker.paint(text.substr(bar.begin, bar.end - bar.begin), Role::sign);
}

/// Gives its block.
Id mark_header(Marker& marker, const Line& line) {
    const std::string_view name = syntax::block_name_in(line);
    marker.paint(line.text.substr(0, find_symbol(line.text, '#').end), Role::keyword);
    mark_block_name(marker, name, true);
    marker.end_line();
    const Id block = block_named(marker.dictionary, name);
    const auto& arguments = marker.ghost.writing->block_arguments;
    if (const auto shared = arguments.find(block); shared != arguments.end()) {
        for (const std::string& each : shared->second) marker.scope.push_back({Role::argument, each, block});
    }
    return block;
}

/// As in the compiler, the attributes come first wherever they stand. Gives the line after the variant.
Id mark_variant(Marker& marker, Id start, Id end) {
    marker.variant = start;
    marker.scope.clear();
    std::vector<Id> body;
    Id block = no_id;
    bool rows = false;
    Id number = start;
    for (; number < marker.document.line_count(); ++number) {
        const Line& line = marker.begin_line(number);
        const char32_t sign = narrow(char_at(line.text, 0));
        if (sign == '#' && number > start) break;
        if (sign == '#') {
            block = mark_header(marker, line);
        } else if (const auto attribute = sign == '@' ? std::optional(AttributeLine(line)) : std::nullopt;
                   attribute && !attribute->is_step()) {
            rows |=
                attribute->is(Attribute::table) || attribute->is(Attribute::style) || attribute->is(Attribute::from);
            mark_attribute(marker, *attribute, block);
        } else if (sign != 0 && number < end) {
            body.push_back(number);
        }
    }
    const bool resource = block != no_id && marker.dictionary.blocks[block].resource;
    for (const Id each : body) {
        const Line& line = marker.begin_line(each);
        if (opens_with(line.text, '@')) {
            mark_attribute(marker, AttributeLine(line), block);
        } else if (rows) {
            mark_row(marker, line.text);
        } else {
            mark_speech(marker, line.text, resource ? syntax::Dialect::resource : syntax::Dialect::block);
        }
    }
    return number;
}

}  // namespace

void mark_block_name(Marker& marker, std::string_view name, bool declares) {
    const std::string canonical = canonical_block_name(name);
    const std::vector<std::string_view> parts =
        canonical.find('.') == std::string::npos ? std::vector<std::string_view>() : split(name, U".。");
    const bool detailed = parts.size() > 1 && takes_details(canonical_block_name(parts.front()));
    const std::string_view head = detailed ? parts.front() : name;
    Symbol symbol{Role::block, fold(canonical)};
    if (declares) {
        marker.declare(head, std::move(symbol), Wanted::header);
    } else {
        const bool known = is_known(marker.block(name)) || is_called_by_engine(canonical);
        marker.use(head, known ? std::move(symbol) : Symbol(), Wanted::event);
    }
    for (std::size_t index = 1; detailed && index < parts.size(); ++index)
        marker.use(parts[index], {Role::detail, fold(parts[index])}, Wanted::detail);
}

void mark_attribute(Marker& marker, const AttributeLine& attribute, Id block) {
    marker.paint(attribute.line.text.substr(0, find_symbol(attribute.line.text, '@').end), Role::keyword);
    if (attribute.known == nullptr) return marker.paint(attribute.name, Role::unknown, Wanted::attribute);
    marker.use(attribute.name, {Role::attribute, std::string(attribute.known->name.en)}, Wanted::attribute);
    if (!attribute.value.empty()) mark_value(marker, attribute, block);
    marker.end_line();
}

void mark_blocks(Marker& marker, Id first, Id end) {
    for (Id line = header_above(marker.document, first); line < end;) line = mark_variant(marker, line, end);
}

}  // namespace kibun::editing
