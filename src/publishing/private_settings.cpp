#include "publishing/private_settings.h"

#include <algorithm>
#include <set>

#include "base/parameters.h"
#include "platform/system.h"
#include "publishing/list_lines.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// What cannot be read is for the compiler to report.
std::vector<Setting> settings_in(std::string_view ini) {
    Reporter ignored;
    const std::optional<Source> source =
        decode_source(ignored.add_file({}), std::string(ini), declared_charset(ini), ignored);
    return read_ini(source.value_or(Source{}), ignored);
}

bool is_private_setting(const std::string& key) {
    if (key == "live_reload" || key == "seed" || key == "clock") return true;
    // Kibun reads no key from this file, but people put one there. With a dot it is a face's or a speaker's name.
    const auto endings = {"key", "token", "secret", "password"};
    return key.find('.') == std::string::npos &&
           std::any_of(endings.begin(), endings.end(), [&](const char* ending) { return key.ends_with(ending); });
}

constexpr std::string_view key_characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

/// Whether `start` begins a word, and is followed by a run that looks random.
bool has_key_after(std::string_view line, std::string_view start) {
    constexpr std::size_t shortest = 20;
    for (std::size_t at = 0; (at = line.find(start, at)) != std::string_view::npos;) {
        const bool begins = at == 0 || key_characters.find(line[at - 1]) == std::string_view::npos;
        const std::size_t from = at + start.size();
        at = std::min(line.find_first_not_of(key_characters, from), line.size());
        const std::string_view run = line.substr(from, at - from);
        if (begins && run.size() >= shortest && run.find_first_of("0123456789") != std::string_view::npos) return true;
    }
    return false;
}

/// A server of one's own may take any text for a key, so in these two settings it is known by its place.
bool has_key_in_setting(std::string_view line) {
    if (line.find('_') == std::string_view::npos) return false;
    const std::string text = fold(replace_invalid(line));
    const auto has = [&](const char* part) { return text.find(part) != std::string::npos; };
    if (has("voice_url")) return has("key=") || has("token=");
    return has("voice_extra") && (has("api_key\"") || has("api-key\"") || has("apikey\"") || has("authorization\""));
}

}  // namespace

std::string without_private_settings(std::string_view ini) {
    std::set<Id> dropped;
    for (const Setting& setting : settings_in(ini)) {
        if (is_private_setting(fold(setting.key))) dropped.insert(setting.where.line);
    }
    return without_lines(ini, dropped);
}

Id line_with_api_key(std::string_view bytes) {
    if (is_utf16_or_binary(bytes)) return 0;
    // Local servers are given words such as "none" for a key.
    constexpr std::size_t shortest_own_key = 16;
    std::vector<std::string> own;
    for (const char* variable : {"KIBUN_VOICE_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"}) {
        const std::string key(trim(replace_invalid(environment_variable(variable))));
        if (key.size() >= shortest_own_key) own.push_back(key);
    }
    for (Id number = 1; !bytes.empty(); ++number) {
        const std::string_view line = take_line(bytes);
        const auto is_in_line = [&](const std::string& key) { return line.find(key) != std::string_view::npos; };
        if (has_key_after(line, "sk-") || has_key_after(line, "gsk_") || has_key_after(line, "AIzaSy") ||
            has_key_in_setting(line) || std::any_of(own.begin(), own.end(), is_in_line))
            return number;
    }
    return 0;
}

}  // namespace kibun
