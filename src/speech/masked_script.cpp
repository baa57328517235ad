#include "speech/masked_script.h"

#include "speech/escape.h"
#include "text/characters.h"
#include "text/name_table.h"
#include "text/sakura_script.h"

namespace kibun {
namespace {

constexpr char32_t private_planes = 0xF0000;
constexpr char32_t last_character = 0x10FFFF;

}  // namespace

MaskedScript::MaskedScript(std::string_view script, std::uint64_t salt)
    : first_mask_(private_planes + static_cast<char32_t>(salt % 0x10000)) {
    NameTable distinct;
    while (!script.empty()) {
        const bool escape = script.starts_with("\\\\") || script.starts_with("\\%");
        if (escape) script.remove_prefix(1);
        std::size_t length = 0;
        const char32_t c = next_char(script, length);
        const std::optional<Tag> tag = c == '\\' && !escape ? read_tag(script) : std::nullopt;
        const std::size_t markup = tag ? tag->text.size() : c == '%' && !escape ? variable_length(script) : 0;
        if (markup == 0 && c < private_planes) {
            append_char(text_, c);
        } else if (first_mask_ + distinct.size() < last_character) {
            length = std::max(length, markup);
            const Id number = distinct.add(script.substr(0, length));
            if (number == tags_.size()) tags_.push_back(script.substr(0, length));
            append_char(text_, first_mask_ + number);
        }
        script.remove_prefix(std::max(length, markup));
    }
}

void MaskedScript::restore(std::string_view text, std::string& script) const {
    bool after_tag = true;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t c = next_char(text, position);
        const bool is_tag = c >= first_mask_ && c - first_mask_ < tags_.size();
        // Straight after a tag, a bracket would be read as its argument.
        if (c == '[' && after_tag && !script.ends_with(']')) script += "\\_w[0]";
        if (is_tag) {
            script += tags_[c - first_mask_];
        } else {
            append_balloon_char(script, c);
        }
        after_tag = is_tag || (after_tag && is_control(c));
    }
}

}  // namespace kibun
