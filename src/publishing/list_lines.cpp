#include "publishing/list_lines.h"

#include "compiler/baseware_text.h"
#include "text/strings.h"
#include "tooling/text_file.h"

namespace kibun {

std::optional<std::vector<ListLine>> read_list(std::string_view bytes) {
    const std::optional<std::vector<BasewareLine>> parsed = read_baseware_text(bytes);
    if (!parsed) return std::nullopt;
    take_byte_order_mark(bytes);
    std::vector<ListLine> lines;
    Id number = 0;
    for (const BasewareLine& line : *parsed) {
        std::string_view raw;
        for (; number < line.number; ++number) raw = take_line(bytes);
        if (line.key == "charset") continue;
        lines.push_back({number, std::string(trim(decode_either(raw).value_or(replace_invalid(raw))))});
    }
    return lines;
}

std::string without_lines(std::string_view bytes, const std::set<Id>& numbers) {
    std::string kept(bytes.starts_with(byte_order_mark) ? byte_order_mark : "");
    bytes.remove_prefix(kept.size());
    for (Id number = 1; !bytes.empty(); ++number) {
        const std::string_view from = bytes;
        take_line(bytes);
        if (!numbers.contains(number)) kept += from.substr(0, from.size() - bytes.size());
    }
    return kept;
}

}  // namespace kibun
