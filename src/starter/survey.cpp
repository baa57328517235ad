#include "starter/survey.h"

#include <algorithm>

#include "base/limits.h"
#include "compiler/baseware_text.h"
#include "compiler/ghost_files.h"
#include "platform/files.h"
#include "starter/shiori_line.h"
#include "text/characters.h"
#include "text/charset.h"
#include "text/fold.h"
#include "text/strings.h"
#include "tooling/text_file.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

/// Satori begins a line of speech with a colon, and the others with a tag.
bool looks_like_speech(std::string_view line) {
    const auto tags = {"\\s[", "\\0", "\\h"};
    return line.starts_with("：") || std::any_of(tags.begin(), tags.end(), [&](const char* tag) {
               return line.find(tag) != std::string_view::npos;
           });
}

/// Satori's talk for a message that nothing matched, and the event itself in Satori, YAYA, Kawari and Misaka.
bool opens_catch_all(std::string_view line) {
    const auto heads = {"＊COMMUNICATE該当なし", "＊OnCommunicate", "OnCommunicate", "event.OnCommunicate",
                        "$OnCommunicate"};
    return std::any_of(heads.begin(), heads.end(), [&](std::string_view head) {
        return line.starts_with(head) && !is_ascii_letter(char_at(line, head.size()));
    });
}

}  // namespace

std::string find_own_shiori(const std::string& master) {
    std::string named = shiori_named_in(read_bytes_or_fail(master + '/' += descript_name));
    std::vector<std::string> modules;
    for (const std::string& path : list_files(master).paths) {
        if (!named.empty() && equal_ignoring_case(path, named)) return path;
        if (path.find('/') == std::string::npos && extension_of(path) == ".dll") modules.push_back(path);
    }
    if (!named.empty()) return named;
    for (const std::string_view usual : {"shiori.dll", "satori.dll", "yaya.dll", "aya5.dll", "aya.dll", "misaka.dll"}) {
        const auto is_it = [&](const std::string& module) { return equal_ignoring_case(module, usual); };
        if (const auto found = std::find_if(modules.begin(), modules.end(), is_it); found != modules.end())
            return *found;
    }
    if (modules.size() == 1) return modules.front();
    throw Failure(
        {"descript.txt に shiori の行がなく、どれが SHIORI かわかりません。--base satori.dll のように教えてください。",
         "descript.txt has no shiori line, so the SHIORI is unknown. Name it, as in --base satori.dll."});
}

Survey survey_ghost(const std::string& master) {
    Survey survey;
    int lead_of_japanese = 0;
    for (const std::string& path : list_files(master).paths) {
        const std::string extension = extension_of(path);
        if (extension != ".txt" && extension != ".dic" && extension != ".kis") continue;
        const std::string bytes = read_file(master + '/' += path, limits::file_bytes).bytes;
        const std::string text =
            is_utf8(bytes) ? bytes : decode(bytes, Charset::shift_jis).value_or(replace_invalid(bytes));
        std::string_view rest = text;
        take_byte_order_mark(rest);
        for (int number = 1; !rest.empty(); ++number) {
            const std::string_view line = take_line(rest);
            if (opens_catch_all(line))
                survey.catch_alls.push_back(replace_invalid(path) + ':' + std::to_string(number));
            const std::string_view code = trim(line.substr(0, line.find("//")));
            if (looks_like_speech(code) && code.size() > 20) lead_of_japanese += has_japanese(code) ? 1 : -1;
        }
    }
    // Where the dictionaries are enciphered or compiled in, the names are all there is to go by.
    const std::string descript = read_bytes_or_fail(master + '/' += descript_name);
    for (const BasewareLine& line : read_baseware_text(descript).value_or(std::vector<BasewareLine>())) {
        if (line.key.ends_with("name") && has_japanese(line.value)) lead_of_japanese += 3;
    }
    survey.language = lead_of_japanese > 0 ? "ja" : "en";
    return survey;
}

}  // namespace kibun
