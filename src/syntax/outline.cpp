#include "syntax/outline.h"

#include "syntax/slot.h"
#include "text/characters.h"
#include "text/strings.h"

namespace kibun::syntax {

Outline::Outline(const Source& source) : source_(&source) {
    for (std::string_view rest = source.uncomposed; !rest.empty();) as_saved_.push_back(trim(take_line(rest)));
    rows_.reserve(estimate_count(std::span(&source, 1), '\n') + 1);
    Id number = 0;
    for (std::string_view rest = source.text; !rest.empty();) {
        const std::string_view whole = take_line(rest);
        const std::string_view text = trim(whole);
        ++number;
        if (text.empty()) continue;
        const char32_t symbol = narrow(char_at(text, 0));
        const Kind kind = symbol == '#'          ? Kind::header
                          : symbol == '@'        ? Kind::attribute
                          : starts_comment(text) ? Kind::comment
                                                 : Kind::speech;
        if (kind == Kind::header) starts_.push_back(to_id(rows_.size()));
        if (kind == Kind::speech) find_aliases(text, aliases_);
        rows_.push_back({number, static_cast<Id>(whole.data() - source.text.data()), to_id(whole.size()), kind});
    }
    starts_.push_back(to_id(rows_.size()));
}

Line Outline::line(const Row& row) const {
    const std::string_view whole = std::string_view(source_->text).substr(row.begin, row.size);
    const std::string_view text = trim(whole);
    return {source_->file, row.number, whole, text, as_saved_.empty() ? text : as_saved_.at(row.number - 1)};
}

std::string_view block_name_in(const Line& header) {
    std::string_view name = header.text;
    consume(name, '#');
    return without_comment(name);
}

}  // namespace kibun::syntax
