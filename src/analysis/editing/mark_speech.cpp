// The marks of a line of speech: its speaker and face, its slots and tags, and where a `>` line leads.
#include <algorithm>

#include "analysis/editing/marker.h"
#include "analysis/tag_calls.h"
#include "base/limits.h"
#include "syntax/slot.h"
#include "syntax/tokens.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/sakura_script.h"

namespace kibun::editing {
namespace {

using syntax::Dialect;

/// The same bytes with each slot blanked out, since its brackets and commas are none of a tag's.
std::string without_slots(std::string_view text) {
    std::string mask(text);
    for (std::size_t at = 0; at < text.size(); next_char(text, at)) {
        if (!syntax::opens_slot(text.substr(at)) || char_before(text, at) == '\\') continue;
        const std::optional<syntax::SlotText> slot = syntax::find_slot(text.substr(at));
        const std::size_t size = slot ? slot->whole.size() : text.size() - at;
        mask.replace(at, size, size, '\x7F');
        at = previous_position(text, at + size);
    }
    return mask;
}

class TextMarker {
public:
    TextMarker(Marker& marker, std::string_view text, Dialect dialect, int depth = 0)
        : marker_(marker), text_(text), dialect_(dialect), depth_(depth) {}

    void run() {
        for (std::size_t at = 0; at < text_.size() && depth_ < limits::nesting;) {
            const std::string_view rest = text_.substr(at);
            const std::size_t start = at;
            const char32_t c = narrow(next_char(text_, at));
            const std::size_t taken = c == '$'    ? take_slot(rest)
                                      : c == '\\' ? take_backslash(rest)
                                      : c == '%' && dialect_ != Dialect::resource
                                          ? take_script(rest, variable_length(masked(rest)))
                                      : c == '(' && dialect_ == Dialect::eliza ? take_capture(rest)
                                                                               : 0;
            if (taken > 0) at = start + taken;
        }
    }

private:
    std::string_view masked(std::string_view part) {
        if (mask_.empty()) mask_ = without_slots(text_);
        return std::string_view(mask_).substr(before(text_, part).size(), part.size());
    }

    std::size_t take_capture(std::string_view text) {
        std::size_t end = 0;
        next_char(text, end);
        const std::size_t digits = end;
        while (is_digit(narrow(char_at(text, end)))) next_char(text, end);
        if (end == digits || narrow(char_at(text, end)) != ')') return 0;
        next_char(text, end);
        marker_.paint(text.substr(0, end), Role::number);
        return end;
    }

    std::size_t take_backslash(std::string_view text) {
        std::size_t end = 0;
        const bool ascii = next_char(text, end) == '\\';
        const std::u32string_view escapable = ascii ? U"#@>$/{\\%" : U"${";
        if (end < text.size() && escapable.find(narrow(char_at(text, end))) != std::u32string_view::npos) {
            next_char(text, end);
            marker_.paint(text.substr(0, end), Role::tag);
            return end;
        }
        const std::optional<Tag> tag = ascii && dialect_ != Dialect::resource ? read_tag(masked(text)) : std::nullopt;
        if (!tag) return 0;
        const std::string_view whole = text.substr(0, tag->text.size());
        const std::string_view name = named_argument(*tag, text);
        take_script(whole, name.empty() ? whole.size() : before(whole, name).size());
        if (name.empty()) return whole.size();
        if (tag->name == "s") {
            marker_.use(name, parse_integer(name) ? marker_.face(main_scope, name) : Symbol{Role::tag},
                        Wanted::surface);
        } else {
            mark_block_name(marker_, name, false);
        }
        take_script(after(whole, name), after(whole, name).size());
        return whole.size();
    }

    /// The surface that the tag shows, or the block that it calls, as a part of `text`.
    static std::string_view named_argument(const Tag& tag, std::string_view text) {
        const std::size_t open = tag.text.find('[');
        std::string_view list = open == std::string_view::npos ? tag.argument : tag.text.substr(open + 1);
        if (list.ends_with(']')) list.remove_suffix(1);
        const std::vector<std::string_view> arguments = split(list, U",");
        const std::size_t index = tag.name == "s" ? 0 : called_argument(tag.name, arguments);
        if (index >= arguments.size() || arguments[index].find_first_of("\x7F:") != std::string_view::npos) return {};
        return text.substr(before(tag.text, arguments[index]).size(), arguments[index].size());
    }

    /// The first `size` bytes are SakuraScript, perhaps with slots.
    std::size_t take_script(std::string_view text, std::size_t size) {
        for (text = text.substr(0, size); !text.empty();) {
            const std::size_t slot = std::min(masked(text).find('\x7F'), text.size());
            marker_.paint(text.substr(0, slot), Role::tag);
            text.remove_prefix(slot);
            if (!text.empty()) text.remove_prefix(std::max<std::size_t>(take_slot(text), 1));
        }
        return size;
    }

    std::size_t take_slot(std::string_view text) {
        std::string_view inside = text;
        if (!consume(inside, '$') || !consume(inside, '{')) return 0;
        marker_.paint(before(text, inside), Role::sign);
        std::optional<syntax::SlotText> slot = syntax::find_slot(text);
        if (!slot) {
            // After a bar comes speech, which is not a name.
            const Found bar = find_symbol(inside, '(') ? Found() : find_symbol(inside, '|');
            if (bar) TextMarker(marker_, inside, dialect_, depth_ + 1).run();
            if (!bar) mark_inside(trim(inside));
            return text.size();
        }
        std::vector<std::string_view> options;
        const std::optional<syntax::SlotText> choice = syntax::find_options(text, options);
        if (choice && !is_expression(slot->inside) && !is_known(marker_.slot(choice->inside))) {
            slot = choice;
            for (const std::string_view option : options) {
                TextMarker(marker_, option, dialect_, depth_ + 1).run();
                const std::string_view rest = after(text, option);
                if (option.data() != options.back().data())
                    marker_.paint(rest.substr(0, find_symbol(rest, '|').end), Role::sign);
            }
        } else {
            mark_inside(slot->inside);
        }
        if (!slot->alias.empty()) {
            marker_.paint(last_word(trim(before(text, slot->alias))), Role::keyword);
            marker_.declare_own(slot->alias, Role::alias, no_id);
        }
        marker_.paint(slot->whole.substr(previous_position(slot->whole, slot->whole.size())), Role::sign);
        return slot->whole.size();
    }

    /// A bar can be part of an expression only in a function's argument.
    [[nodiscard]] bool is_expression(std::string_view inside) const {
        return find_symbol(inside, '(') &&
               Reporter().attempt([&] { syntax::parse_expression(marker_.line(), inside); });
    }

    void mark_inside(std::string_view inside) {
        if (Symbol symbol = marker_.slot(inside); is_known(symbol))
            return marker_.use(inside, std::move(symbol), Wanted::slot);
        const auto call = syntax::split_brackets(inside);
        if (call && !is_plain_name(call->first) && is_known(marker_.block(call->first)))
            return mark_target(marker_, inside);
        const std::size_t first = marker_.marks.size();
        mark_expression(marker_, inside);
        if (marker_.marks.size() == first + 1 && marker_.marks.back().wanted == Wanted::value)
            marker_.marks.back().wanted = Wanted::slot;
    }

    Marker& marker_;
    std::string_view text_;
    Dialect dialect_;
    int depth_;
    std::string mask_;
};

void mark_arrow_line(Marker& marker, std::string_view text, Dialect dialect) {
    std::string_view rest = text;
    consume(rest, '>');
    const bool jump = consume(rest, '>');
    const bool question = !jump && consume(rest, '?');
    marker.paint(before(text, rest), Role::keyword);
    if (jump) return mark_target(marker, rest);
    const Found arrow = syntax::find_arrow(rest);
    const std::string_view label = trim(rest.substr(0, arrow.begin));
    if (question) marker.use(label, marker.value(label), Wanted::variable);
    if (!question) TextMarker(marker, label, dialect).run();
    if (!arrow) return;
    marker.paint(rest.substr(arrow.begin, arrow.end - arrow.begin), Role::keyword);
    mark_target(marker, rest.substr(arrow.end));
}

}  // namespace

std::string_view mark_speaker(Marker& marker, std::string_view text) {
    const Found colon = find_symbol(text, ':');
    std::string_view name = trim(text.substr(0, colon.begin));
    std::string_view face;
    if (const Found open = find_symbol(name, '('); open && !is_known(marker.speaker(name))) {
        const auto parts = syntax::split_brackets(name);
        // With its bracket still open, the face is being typed.
        if (parts ? !colon : static_cast<bool>(find_symbol(name, ')'))) return text;
        face = parts ? parts->second : trim(name.substr(open.end));
        name = trim(name.substr(0, open.begin));
    } else if (!colon) {
        return text;
    }
    const std::optional<int> scope = marker.dictionary.cast.scope_named(name);
    if (!scope || find_symbol(face, '{')) return text;
    marker.use(name, {Role::speaker, fold(name)}, Wanted::speaker);
    marker.use(face, marker.face(*scope, face), Wanted::face);
    return colon ? text.substr(colon.end) : after(text, text);
}

void mark_speech(Marker& marker, std::string_view text, Dialect dialect) {
    if (dialect != Dialect::resource && opens_with(text, '>')) return mark_arrow_line(marker, text, dialect);
    TextMarker(marker, dialect == Dialect::resource ? text : mark_speaker(marker, text), dialect).run();
}

}  // namespace kibun::editing
