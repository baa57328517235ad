#include "starter/shiori_line.h"

#include "compiler/baseware_text.h"
#include "text/charset.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// The last, as a later line replaces an earlier one.
BasewareLine shiori_line_in(std::string_view descript) {
    BasewareLine found;
    for (const BasewareLine& line : read_baseware_text(descript).value_or(std::vector<BasewareLine>())) {
        if (line.key == "shiori") found = line;
    }
    return found;
}

}  // namespace

std::string shiori_named_in(std::string_view descript) {
    return shiori_line_in(descript).value;
}

LineChange shiori_line_change(std::string_view descript, std::string_view module) {
    const std::string line = "shiori," + std::string(module);
    if (shiori_line_in(descript).number == 1) take_byte_order_mark(descript);
    if (const Id number = shiori_line_in(descript).number; number != 0) {
        for (Id skipped = 1; skipped < number; ++skipped) take_line(descript);
        return {std::string(take_line(descript)), line};
    }
    const bool bare_feeds =
        descript.find('\n') != std::string_view::npos && descript.find('\r') == std::string_view::npos;
    const std::string ending = bare_feeds ? "\n" : "\r\n";
    return {{}, descript.empty() || descript.ends_with('\n') ? line + ending : ending + line};
}

std::optional<std::string> with_line_changed(std::string descript, const std::string& from, const std::string& to) {
    if (from.empty()) return descript + to;
    const auto is_break = [](char c) { return c == '\r' || c == '\n'; };
    for (std::size_t at = descript.rfind(from); at != std::string::npos;
         at = at == 0 ? std::string::npos : descript.rfind(from, at - 1)) {
        // The same text may stand in a comment.
        const std::string_view above(descript.data(), at);
        const std::size_t end = at + from.size();
        if ((above.empty() || above == byte_order_mark || is_break(above.back()) || is_break(from.front())) &&
            (end == descript.size() || is_break(descript[end]) || is_break(from.back())))
            return descript.replace(at, from.size(), to);
    }
    return std::nullopt;
}

}  // namespace kibun
