#include "syntax/slot.h"

#include "syntax/tokens.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun::syntax {
namespace {

/// Removes ` as name` from the end of a slot, and gives the name.
std::string_view take_alias(std::string_view& slot) {
    const std::string_view name = last_word(slot);
    if (name.size() == slot.size()) return {};
    const std::string_view before = trim(slot.substr(0, slot.size() - name.size()));
    const std::string_view keyword = last_word(before);
    if (keyword.size() == before.size() || (fold(keyword) != "as" && keyword != "として")) return {};
    if (closing_quote(char_before(name, name.size())) != 0 || name.ends_with("」")) return {};
    slot = trim(before.substr(0, before.size() - keyword.size()));
    return name;
}

/// `close` is a place in `inside`, which is the end of `text`.
SlotText cut_slot(std::string_view text, std::string_view inside, Found close) {
    SlotText slot{text.substr(0, text.size() - inside.size() + close.end), trim(inside.substr(0, close.begin))};
    slot.alias = take_alias(slot.inside);
    return slot;
}

}  // namespace

bool opens_slot(std::string_view text) {
    return consume(text, '$') && consume(text, '{');
}

std::optional<SlotText> find_slot(std::string_view text) {
    std::string_view inside = text;
    if (!consume(inside, '$') || !consume(inside, '{')) return std::nullopt;
    char32_t quote = 0;
    int depth = 0;
    for (std::size_t position = 0; position < inside.size();) {
        const std::size_t begin = position;
        const char32_t c = narrow(next_char(inside, position));
        if (quote == 0 && c == '{') ++depth;
        if (quote == 0 && c == '}' && depth-- == 0) return cut_slot(text, inside, {begin, position});
        if (quote != 0 && c == '\\' && position < inside.size()) next_char(inside, position);
        quote = quote == 0 ? closing_quote(c) : c == quote ? 0 : quote;
    }
    // An apostrophe in a block's name opens no string.
    const Found close = find_symbol(inside, '}');
    return close ? std::optional(cut_slot(text, inside, close)) : std::nullopt;
}

std::optional<SlotText> find_options(std::string_view text, std::vector<std::string_view>& options) {
    std::string_view inside = text;
    if (!consume(inside, '$') || !consume(inside, '{')) return std::nullopt;
    bool quoted = false;
    int depth = 0;
    for (std::size_t position = 0, start = 0; position < inside.size();) {
        const std::size_t begin = position;
        const char32_t c = narrow(next_char(inside, position));
        if (c == '"') quoted = !quoted;
        if (c == '{') ++depth;
        if (c == '}' && depth-- == 0) {
            if (options.empty()) return std::nullopt;
            const SlotText slot = cut_slot(text, inside, {begin, position});
            const auto end = static_cast<std::size_t>(slot.inside.data() + slot.inside.size() - inside.data());
            options.push_back(inside.substr(start, (slot.alias.empty() ? begin : std::max(end, start)) - start));
            return slot;
        }
        // `||` and `"|"` belong to an expression, perhaps to one with a slip in it.
        if (c != '|' || depth > 0 || quoted || narrow(char_at(inside, position)) == '|' ||
            narrow(char_before(inside, begin)) == '|')
            continue;
        options.push_back(inside.substr(start, begin - start));
        start = position;
    }
    return std::nullopt;
}

void find_aliases(std::string_view text, std::vector<std::string_view>& aliases) {
    for (;;) {
        const std::size_t ascii = text.find('}');
        const std::size_t close = std::min(ascii, text.substr(0, ascii).find("｝"));
        if (close == std::string_view::npos) return;
        std::string_view slot = text.substr(0, close);
        slot = trim(slot.substr(slot.rfind('{') + 1));
        if (const std::string_view alias = take_alias(slot); !alias.empty()) aliases.push_back(alias);
        text.remove_prefix(close);
        consume(text, '}');
    }
}

}  // namespace kibun::syntax
