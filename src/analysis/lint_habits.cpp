// Lines that are legal speech, but were nearly surely meant as something else: Satori's or YAYA's syntax, or a slip.
#include <algorithm>
#include <map>

#include "analysis/lints.h"
#include "base/problems/blocks.h"
#include "base/problems/habits.h"
#include "dictionary/lookup.h"
#include "syntax/slot.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {
namespace {

bool is_slot_name(const Dictionary& dictionary, std::string_view name) {
    return !name.empty() && !std::holds_alternative<std::monostate>(meaning_of(dictionary, name));
}

/// The name in `（name）`, `%(name)`, `$(name)` or `$name` at the start of the text, if a slot could have it.
std::string_view foreign_slot(const Dictionary& dictionary, std::string_view text) {
    constexpr int longest_name = 20;
    const bool satori = text.starts_with("（");
    const bool dollar = !satori && consume(text, '$');
    if (!satori && !dollar && !consume(text, '%')) return {};
    if (consume(text, '(')) {
        const std::string_view name = text.substr(0, find_symbol(text, ')').begin);
        return is_slot_name(dictionary, name) ? name : std::string_view();
    }
    std::string_view found;
    std::size_t end = 0;
    for (int length = 1; dollar && length <= longest_name && end < text.size(); ++length) {
        next_char(text, end);
        if (length > 1 && is_slot_name(dictionary, text.substr(0, end)) && is_whole_word(text, 0, end))
            found = text.substr(0, end);
    }
    return found;
}

bool is_yen_tag(std::string_view text) {
    std::size_t end = 0;
    const char32_t first = next_char(text, end);
    if (first != U'¥' && first != U'￥' && first != U'＼') return false;
    const std::string script = '\\' + std::string(text.substr(end));
    const std::optional<Tag> tag = read_tag(script);
    return tag && tag->fault == Tag::Fault::none && !tag->argument.empty() && !is_digit(char_at(text, end));
}

/// The yen key types a backslash, so `\500` is a price far more often than a tag and two zeros.
bool is_price(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789,", 1);
    const std::string_view amount = text.substr(1, end - 1);
    return text.starts_with('\\') && amount.size() >= 3 && amount.front() != '0' &&
           (amount.ends_with("00") || text.substr(1 + amount.size()).starts_with("円"));
}

void lint_inside(const Linting& linting, const Line& line, std::string_view text) {
    for (std::size_t position = 0; position < text.size();) {
        const std::string_view rest = text.substr(position);
        const char32_t c = next_char(text, position);
        // Each habit begins with a sign, and nearly all of speech is letters.
        if (is_japanese(c) || is_ascii_letter(c)) continue;
        if (c == '\\' && position < text.size()) {
            if (is_price(rest)) return linting.reporter.report(problem::price_as_tag, line.at(rest), rest.substr(0, 2));
            if (rest.starts_with("\\e:chain=")) return linting.reporter.report(problem::yaya_chain, line.at(rest));
            next_char(text, position);
        } else if (const std::optional<syntax::SlotText> slot = syntax::find_slot(rest)) {
            position = text.size() - rest.size() + slot->whole.size();
        } else if (const std::string_view name = foreign_slot(linting.dictionary, rest); !name.empty()) {
            return linting.reporter.report(problem::foreign_slot, line.at(rest), name);
        } else if (is_yen_tag(rest)) {
            return linting.reporter.report(problem::yen_tag, line.at(rest));
        } else if (is_space(c) && starts_comment(text.substr(position))) {
            return linting.reporter.report(problem::comment_in_speech, line.at(text.substr(position)));
        }
    }
}

const Problem* foreign_line(std::string_view text) {
    const std::string folded = fold(text);
    const bool assigns = folded.find('=') != std::string::npos || text.find('\t') != std::string_view::npos;
    if (text.starts_with("：")) return &problem::satori_speaker;
    if (text.starts_with("＄") && !folded.starts_with("${") && assigns) return &problem::satori_assignment;
    if (text.starts_with("＿") && !text.ends_with("＿")) return &problem::satori_choice;
    if (text.starts_with("\"\\") && text.ends_with('"')) return &problem::quoted_script;
    if (folded.starts_with("if") && folded.ends_with('{')) return &problem::braced_condition;
    return nullptr;
}

/// The name of the attribute that the first line of a block's speech would be, with an `@`.
std::string_view bare_attribute(std::string_view text) {
    const std::vector<std::string_view> words = split(text, U" 　");
    if (words.size() < 2) return {};
    for (const std::string_view name : {"keys", "var", "priority", "キー", "条件", "実行", "変数", "優先度"}) {
        if (words.front() == name) return name;
    }
    const bool computes = fold(text).find_first_of("=<>") != std::string::npos;
    return computes && (words.front() == "if" || words.front() == "do") ? words.front() : std::string_view();
}

/// A name that keeps opening lines with a colon is a speaker, most likely one that descript.txt has since renamed.
class StrangerCounter {
public:
    void see(const Linting& linting, const SpokenLine& spoken) {
        constexpr int telling_count = 3;
        constexpr std::size_t longest_name = 12;
        const Cast& cast = linting.dictionary.cast;
        const Line& line = spoken.line;
        const std::string_view name = spoken.speech.name;
        if (!spoken.speech.face.empty() || line.text.find("://") == name.size()) return;
        const std::u32string letters = to_code_points(fold(name));
        const auto is_letter = [](char32_t c) { return !is_digit(c) && (is_latin(c) || is_japanese(c)); };
        if (letters.empty() || letters.size() > longest_name ||
            !std::all_of(letters.begin(), letters.end(), is_letter) || cast.scope_named(name))
            return;
        const bool stock = letters == U"さくら" || letters == U"けろ" || letters == U"うにゅう";
        // The parser has reported a near miss already.
        if (++counts_[letters] == (stock ? 1 : telling_count) && cast.nearest_speaker(name).empty())
            linting.reporter.report(problem::unknown_speaker, line.where(), name, cast.main_names());
    }

private:
    std::map<std::u32string, int> counts_;
};

/// Reports a line that begins almost as `name:` or `name(face):` does. Gives what follows that.
std::string_view lint_speaker(const Linting& linting, const Line& line) {
    const Cast& cast = linting.dictionary.cast;
    std::size_t end = 0;
    while (end < line.text.size() &&
           std::u32string_view(U":;(「").find(narrow(char_at(line.text, end))) == std::u32string_view::npos)
        next_char(line.text, end);
    const std::string_view name = trim(line.text.substr(0, end));
    std::string_view rest = line.text.substr(end);
    const std::optional<int> scope = cast.scope_named(name);
    if (!scope) return line.text;
    bool meant = rest.starts_with("「") ? rest.ends_with("」") : narrow(char_at(rest, 0)) == ';';
    if (const Found close = find_symbol(rest, ')'); close && narrow(char_at(rest, 0)) == '(') {
        std::string_view face = rest.substr(0, close.begin);
        consume(face, '(');
        meant = cast.face_named(*scope, trim(face)).has_value();
        rest = trim(rest.substr(close.end));
    }
    if (!meant) return line.text;
    linting.reporter.report(problem::speaker_without_colon, line.where(), name);
    return rest;
}

}  // namespace

void lint_habits(const Linting& linting) {
    StrangerCounter strangers;
    Id file = no_id;
    for (const SpokenLine& spoken : linting.lines) {
        const Line& line = spoken.line;
        if (spoken.dialect != syntax::Dialect::block || spoken.speech.kind != syntax::SpeechLine::Kind::speech ||
            linting.dictionary.is_standard(line.file))
            continue;
        if (std::exchange(file, line.file) != line.file) strangers = {};
        if (const Problem* problem = foreign_line(line.text)) {
            linting.reporter.report(*problem, line.where());
        } else if (const std::string_view name = spoken.opens_variant ? bare_attribute(line.text) : ""; !name.empty()) {
            linting.reporter.report(problem::attribute_without_at, line.where(), name);
        } else {
            strangers.see(linting, spoken);
            lint_inside(linting, line, spoken.speech.has_speaker ? spoken.speech.text : lint_speaker(linting, line));
        }
    }
}

}  // namespace kibun
