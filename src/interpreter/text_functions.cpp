#include <algorithm>

#include "base/problems/regex.h"
#include "base/problems/running.h"
#include "interpreter/invocation.h"
#include "text/characters.h"
#include "text/convert.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::string replaced(const Invocation& call) {
    const std::string text = call.text(0);
    const std::string from = call.text(1);
    const std::string to = call.text(2);
    call.spend(text.size() * (from.size() / 256));
    std::string result;
    std::size_t begin = 0;
    for (std::size_t at = 0;
         !from.empty() && result.size() <= limits::value_bytes && (at = text.find(from, begin)) != std::string::npos;) {
        result.append(text, begin, at - begin) += to;
        begin = at + from.size();
    }
    return result.append(text, begin);
}

std::string substring(const Invocation& call) {
    const std::u32string letters = to_code_points(call.text(0));
    const auto [start, length] = part_among(call, letters.size());
    std::string part;
    for (const char32_t c : letters.substr(start, length)) append_char(part, c);
    return part;
}

std::string padded(const Invocation& call) {
    std::string text = call.text(0);
    const std::ptrdiff_t lacking = call.whole(1) - static_cast<std::ptrdiff_t>(count_chars(text));
    const auto zeros = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(lacking, 0, limits::value_bytes + 1));
    return text.insert(text.starts_with('-') ? 1 : 0, zeros, '0');
}

std::string file_name(const std::string& path) {
    const std::vector<std::string_view> parts = split(path, U"/\\");
    return parts.empty() ? std::string() : std::string(parts.back());
}

std::string extension(const std::string& path) {
    const std::string name = file_name(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos || dot == 0 ? std::string() : to_lower_case(name.substr(dot + 1));
}

/// Into characters if the separator is empty.
Value split_at(const Invocation& call, std::string_view separator) {
    const Value whole = as_text(call[0]);
    const std::string_view text = whole.text();
    call.spend(text.size() * (8 + separator.size() / 256));
    std::vector<Value> parts;
    for (std::size_t begin = 0; !text.empty() && parts.size() <= limits::list_items;) {
        std::size_t end = separator.empty() ? begin : std::min(text.find(separator, begin), text.size());
        if (separator.empty()) next_char(text, end);
        parts.push_back(call.derived(text.substr(begin, end - begin)));
        if (end == text.size()) break;
        begin = end + separator.size();
    }
    return Value::list(std::move(parts));
}

std::string join_items(const Invocation& call, std::size_t list, std::string_view separator) {
    std::string text;
    for (const Value& item : call.items(list)) {
        if (text.size() > limits::value_bytes) break;
        text.append(&item == call[list].items().data() ? "" : separator) += to_text(item);
    }
    return text;
}

/// Those of the words, which have spaces between them, that are in the text.
Value words_found(const Invocation& call) {
    const Value whole = as_text(call[0]);
    const std::string_view text = whole.folded();
    const Value written =
        call[1].has_items() ? Value(join_items(call, 1, " "), call[1].is_outside()) : as_text(call[1]);
    const std::string_view words = written.folded();
    std::optional<FoldedText> origins;
    std::vector<Value> found;
    for (std::size_t begin = 0, end = 0; begin < words.size(); begin = end + 1) {
        end = std::min(words.find(' ', begin), words.size());
        call.spend(text.size() * (1 + (end - begin) / 256) / 16);
        if (end == begin || !has_part(text, words.substr(begin, end - begin))) continue;
        if (!origins) origins.emplace(std::string(written.text()));
        found.emplace_back(origins->original(begin, end), written.is_outside());
    }
    return Value::list(std::move(found));
}

std::string formatted_time(const Invocation& call, Time unit, std::string_view usual) {
    constexpr double year_1 = -62'135'596'800;
    constexpr double year_9999 = 253'402'300'799;
    const double time = std::clamp(call.number(0) * static_cast<double>(unit), year_1, year_9999);
    return format_time(static_cast<Time>(time), call.arguments.size() > 1 ? call.text(1) : std::string(usual));
}

Regex::Result search(const Invocation& call, std::string_view text, std::size_t start) {
    const KeyRegex& pattern = call.context.mind.dictionary.regexes[call.subject];
    Regex::Result result;
    try {
        result = pattern.regex.search(text, start);
    } catch (const RegexError& error) {
        call.spend(limits::work / 1000);
        throw Mistake(problem::problem_of(error), pattern.where, pattern.text);
    }
    call.spend(result.steps + 100);
    if (result.gave_up) throw Mistake(problem::regex_too_slow, call.where, pattern.text);
    return result;
}

std::string_view group_text(std::string_view text, const Regex::Result& result, std::size_t number) {
    if (number >= result.groups.size() || !result.groups[number].matched) return {};
    return text.substr(result.groups[number].begin, result.groups[number].end - result.groups[number].begin);
}

Value matches(const Invocation& call) {
    auto& [tried, found] = call.context.last_matches[call.subject];
    if (found.has_items() && tried == call[0]) return found;
    const Value whole = as_text(call[0]);
    const std::string_view text = whole.text();
    const Regex::Result result = search(call, text, 0);
    std::vector<Value> groups;
    for (std::size_t number = 0; number < result.groups.size(); ++number)
        groups.push_back(call.derived(group_text(text, result, number)));
    tried = call[0];
    return found = Value::list(std::move(groups));
}

/// `$1` in the replacement is that group.
std::string regex_replaced(const Invocation& call) {
    const std::string text = call.text(0);
    const std::string to = call.text(1);
    std::string result;
    std::size_t done = 0;
    for (std::size_t start = 0; start <= text.size() && result.size() <= limits::value_bytes;) {
        const Regex::Result found = search(call, text, start);
        if (!found.found) break;
        call.spend(to.size());
        result.append(text, done, found.groups[0].begin - done);
        for (std::size_t at = 0; at < to.size() && result.size() <= limits::value_bytes; ++at) {
            const bool group = to[at] == '$' && at + 1 < to.size() && to[at + 1] >= '0' && to[at + 1] <= '9';
            result += group ? group_text(text, found, static_cast<std::size_t>(to[++at] - '0'))
                            : std::string_view(&to[at], 1);
        }
        start = done = found.groups[0].end;
        if (found.groups[0].begin < done) continue;
        if (start == text.size()) break;
        next_char(text, start);
    }
    return result.append(text, done);
}

}  // namespace

Value apply(TextFunction function, const Invocation& call) {
    for (const Value& argument : call.arguments) call.spend(argument.bytes());
    switch (function) {
        case TextFunction::text: return as_text(call[0]);
        case TextFunction::replace: return call.derived(replaced(call));
        case TextFunction::substring: return {substring(call), call[0].is_outside()};
        case TextFunction::pad: return {padded(call), call[0].is_outside()};
        case TextFunction::starts_with: return as_text(call[0]).folded().starts_with(as_text(call[1]).folded());
        case TextFunction::ends_with: return as_text(call[0]).folded().ends_with(as_text(call[1]).folded());
        case TextFunction::found: return words_found(call);
        case TextFunction::trim: return call.derived(trim(call.text(0)));
        case TextFunction::hiragana: return call.derived(to_hiragana(call.text(0)));
        case TextFunction::katakana: return call.derived(to_katakana(call.text(0)));
        case TextFunction::half_width: return call.derived(to_half_width(call.text(0)));
        case TextFunction::full_width: return call.derived(to_full_width(call.text(0)));
        case TextFunction::upper: return call.derived(to_upper_case(call.text(0)));
        case TextFunction::lower: return call.derived(to_lower_case(call.text(0)));
        case TextFunction::file_name: return call.derived(file_name(call.text(0)));
        case TextFunction::extension: return call.derived(extension(call.text(0)));
        case TextFunction::fields: return split_at(call, call.whole(1) == 2 ? "\x02" : "\x01");
        case TextFunction::split: return split_at(call, call.text(1));
        case TextFunction::join: return call.derived(join_items(call, 0, call.text(1)));
        case TextFunction::date_text:
            return {formatted_time(call, seconds_per_day, "YYYY-MM-DD"), call[1].is_outside()};
        case TextFunction::time_text: return {formatted_time(call, 1, "h:mm"), call[1].is_outside()};
        case TextFunction::trusted: return call[0].marked(false);
        case TextFunction::matches: return matches(call);
        case TextFunction::regex_replace: break;
    }
    return call.derived(regex_replaced(call));
}

}  // namespace kibun
