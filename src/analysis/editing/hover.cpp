#include "analysis/editing/hover.h"

#include <algorithm>

#include "analysis/editing/event_notes.h"
#include "analysis/editing/manual.h"
#include "analysis/known_events.h"
#include "dictionary/block_names.h"
#include "dictionary/functions.h"
#include "dictionary/lookup.h"
#include "syntax/attribute.h"
#include "syntax/outline.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

/// A ghost's text stays text, whatever Markdown would make of it.
std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : without_controls(text)) {
        if (std::string_view("\\`*_[]<>!#|~&$:").find(c) != std::string_view::npos) safe += '\\';
        safe += c;
    }
    return safe;
}

/// No line of a code block can close its fence once it has lost its runs of backticks.
std::string fenced(std::string text) {
    for (std::size_t at = 0; (at = text.find("```", at)) != std::string::npos;) text.replace(at, 3, "'''");
    return "```kibun\n" + text + "\n```";
}

std::string paragraphs(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) text += text.empty() || part.empty() ? part : "\n\n" + part;
    return text;
}

/// The line at that place with the comment above it, and at most `more` lines of its variant.
std::string excerpt(const Document& document, Id line, Id more = 0) {
    constexpr Id most_comments = 4;
    constexpr std::size_t widest = 120;
    Id first = line;
    while (first > 0 && line - first < most_comments && starts_comment(trim(document.line(first - 1)))) --first;
    std::string text;
    for (Id number = first; number < document.line_count(); ++number) {
        const std::string_view each = trim(document.line(number));
        if (number > line && (each.empty() || opens_with(each, '#'))) break;
        text += number > first ? "\n" : "";
        if (number > line + more) return more > 0 ? text + "…" : text.substr(0, text.size() - 1);
        text += shorten(each, widest);
    }
    return text;
}

std::string quote_place(Draft& draft, Location where, Id more = 0) {
    const std::vector<std::string>& files = draft.ghost().dictionary.files;
    if (where.file >= files.size() || where.line == 0) return {};
    return paragraphs(
        {fenced(excerpt(draft.document(files[where.file]), where.line - 1, more)), escaped(place_name(files, where))});
}

std::string describe_event(Draft& draft, std::string_view event) {
    std::string text;
    if (const std::optional<EventNote> note = note_on_event(event, draft.language())) {
        text = std::string(note->when) + '\n';
        for (const auto& [number, meaning] : note->references)
            text += "\n- `reference" + std::to_string(number) + "` " + escaped(meaning);
    }
    const Id known = known_events().find(event);
    const std::string link =
        known == no_id || is_raised_by_kibun(event)
            ? ""
            : "[UKADOC](https://ssp.shillest.net/ukadoc/manual/list_shiori_event.html#" + known_events()[known] + ')';
    return paragraphs({text, link});
}

std::string describe_words(Draft& draft, const Pool& pool) {
    constexpr std::size_t most_shown = 12;
    const WordTable& words = draft.ghost().dictionary.words;
    std::vector<Id> all;
    for (const Id kind : pool.kinds) {
        for (Id word = words.kinds()[kind].begin; word < words.kinds()[kind].end; ++word) all.push_back(word);
    }
    std::string shown;
    const std::size_t count = std::min(all.size(), most_shown);
    for (std::size_t index = 0; index < count; ++index)
        shown += (index > 0 ? draft.word({"、", ", "}) : "") + escaped(words.text(all[index * all.size() / count]));
    return draft.word({"{0} 語: {1}", "{0} word(s): {1}"},
                      {std::to_string(all.size()), shown + (count < all.size() ? "…" : "")});
}

std::string describe_group(Draft& draft, const Symbol& symbol) {
    const WordTable& words = draft.ghost().dictionary.words;
    const bool genre = symbol.role == Role::genre;
    const Names& names = genre ? words.genres : words.parts_of_speech;
    const Id group = names.find_folded(symbol.key);
    if (group == no_id) return {};
    const std::string_view frame = genre ? frame_of_genre(symbol.key) : "";
    return paragraphs({draft.word(genre ? Bilingual{"ジャンル **{0}**", "Genre **{0}**"}
                                        : Bilingual{"品詞 **{0}**", "Part of speech **{0}**"},
                                  {escaped(names[group])}),
                       frame.empty() ? ""
                                     : draft.word({"どの単語も「{0}」に当てはまります。", "Every word fits \"{0}\"."},
                                                  {escaped(frame)}),
                       describe_words(draft, pool_of(words, {genre, group}))});
}

std::string describe_block(Draft& draft, const std::string& key) {
    const Dictionary& dictionary = draft.ghost().dictionary;
    const Id block = dictionary.block_names.find_folded(key);
    if (is_called_by_engine(key)) {
        const std::string event = takes_details(key.substr(0, key.find('.'))) ? key.substr(0, key.find('.')) : key;
        return paragraphs({describe_event(draft, event), manual_entry({Role::block, event}, draft.language())});
    }
    if (block == no_id) return {};
    constexpr Id lines_shown = 5;
    const std::span<const Id> variants = dictionary.block_variants[block];
    const auto own = std::find_if(variants.begin(), variants.end(), [&](Id variant) {
        return !dictionary.is_standard(dictionary.variants[variant].where.file);
    });
    Location where = own == variants.end() ? dictionary.blocks[block].where : dictionary.variants[*own].where;
    if (where.line > 0) where.line = header_above(draft.document(dictionary.files[where.file]), where.line - 1) + 1;
    const Id pool = dictionary.blocks[block].pool;
    return paragraphs({quote_place(draft, where, lines_shown),
                       pool != no_id         ? describe_words(draft, dictionary.pools[pool])
                       : variants.size() > 1 ? draft.word({"候補は {0} 個あります。", "It has {0} variants."},
                                                          {std::to_string(variants.size())})
                                             : ""});
}

std::string describe_variable(Draft& draft, const Variable& variable) {
    const std::string range =
        !variable.range ? ""
                        : draft.word({"{0} から {1} まで。", "From {0} to {1}. "},
                                     {format_number(variable.range->first), format_number(variable.range->second)});
    return paragraphs({range + draft.word(variable.life == Variable::Life::saved
                                              ? Bilingual{"セーブされます。", "It is saved."}
                                              : Bilingual{"セーブされません。", "It is not saved."}),
                       quote_place(draft, variable.where)});
}

std::string describe_builtin(Draft& draft, const Symbol& symbol, std::string_view block) {
    const std::optional<EventNote> note = note_on_event(block.substr(0, block.find('.')), draft.language());
    for (const auto& [number, meaning] : note ? note->references : EventNote().references) {
        if (symbol.key == "reference" + std::to_string(number)) return '`' + symbol.key + "` " + escaped(meaning);
    }
    const Signature* const function = symbol.role == Role::builtin_function ? function_named(symbol.key) : nullptr;
    std::string_view example = function == nullptr ? "" : function->example;
    for (const syntax::AttributeName& each : syntax::attribute_names()) {
        if (symbol.role == Role::attribute && each.name.en == symbol.key) example = each.example;
    }
    return paragraphs({manual_entry(symbol, draft.language()), example.empty() ? "" : fenced(std::string(example))});
}

std::string describe_stimulus(Draft& draft, const Stimulus& stimulus) {
    std::string text;
    for (std::size_t gauge = 0; gauge < gauge_count; ++gauge) {
        const double change = stimulus.change.values.at(gauge);
        if (change != 0)
            text += (text.empty() ? "" : ", ") + draft.word(gauge_names.at(gauge)) + (change > 0 ? " +" : " ") +
                    format_number(change);
    }
    return fenced("@stimulus " + stimulus.name + " = " + text);
}

std::optional<int> surface_of(Draft& draft, const Symbol& symbol) {
    if (symbol.role != Role::face && symbol.role != Role::surface) return std::nullopt;
    return draft.ghost().dictionary.cast.face_named(static_cast<int>(symbol.owner), symbol.key);
}

}  // namespace

std::string describe(Draft& draft, const Symbol& symbol, std::string_view block) {
    const Dictionary& dictionary = draft.ghost().dictionary;
    const auto id_in = [&](const Names& names, Role role) {
        return symbol.role == role ? names.find_folded(symbol.key) : no_id;
    };
    if (symbol.role < Role::block) return describe_builtin(draft, symbol, block);
    if (symbol.role == Role::block) return describe_block(draft, symbol.key);
    if (symbol.role == Role::genre || symbol.role == Role::pos) return describe_group(draft, symbol);
    if (const Id id = id_in(dictionary.variable_names, Role::variable); id != no_id)
        return describe_variable(draft, dictionary.variables[id]);
    if (const Id id = id_in(dictionary.function_names, Role::function); id != no_id)
        return quote_place(draft, dictionary.functions[id].where);
    if (const Id id = id_in(dictionary.stimulus_names, Role::stimulus); id != no_id)
        return describe_stimulus(draft, dictionary.stimuli[id]);
    if (const Id id = id_in(dictionary.ids, Role::id); id != no_id && !dictionary.id_variants[id].empty())
        return quote_place(draft, dictionary.variants[dictionary.id_variants[id].front()].where, 5);
    if (const std::optional<int> surface = surface_of(draft, symbol))
        return draft.word({"サーフェス {0}", "Surface {0}"}, {std::to_string(*surface)});
    const std::optional<int> scope =
        symbol.role == Role::speaker ? dictionary.cast.scope_named(symbol.key) : std::nullopt;
    if (!scope) return {};
    return draft.word({"**{0}**（{1} 番のキャラクター）", "**{0}** (character {1})"},
                      {escaped(dictionary.cast.name_of(*scope)), std::to_string(*scope)});
}

std::string describe(Draft& draft, const Document& document, const Mark& mark) {
    const Role role = mark.symbol.role;
    if (role == Role::local || role == Role::alias || role == Role::argument) {
        for (const Mark& each : marks_in(draft.ghost(), document, mark.span.line, mark.span.line + 1)) {
            if (each.declares && each.symbol == mark.symbol) return fenced(excerpt(document, each.span.line));
        }
    }
    const std::string_view header = trim(document.line(header_above(document, mark.span.line)));
    return describe(draft, mark.symbol, canonical_block_name(syntax::block_name_in({no_id, 0, header, header})));
}

std::vector<std::string> pictures_of(Draft& draft, const Symbol& symbol) {
    const std::optional<int> surface = surface_of(draft, symbol);
    std::vector<std::string> paths;
    if (!surface || !draft.shell()) return paths;
    for (const Picture& picture : draft.shell()->pictures_of(*surface))
        paths.push_back(draft.path_of("../../" + picture.file));
    return paths;
}

}  // namespace kibun::editing
