// A character card's own fields. V2 and V3 keep them in `data`; V1, Pygmalion's format and some exporters of V2 put
// them at the top.
#include "compiler/lorebook/formats.h"
#include "compiler/lorebook/loose_fields.h"
#include "compiler/lorebook/macros.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// The ghost has a name of its own, by which the prompt would not know these lines for the character's.
std::string with_char_for_names(std::string_view examples, std::initializer_list<std::string_view> names) {
    std::string text;
    while (!examples.empty()) {
        std::string_view line = take_line(examples);
        const Found colon = find_symbol(line, ':');
        for (const std::string_view name : names) {
            if (!colon || name.empty() || trim(line.substr(0, colon.begin)) != name) continue;
            text += "{{char}}";
            line.remove_prefix(colon.begin);
            break;
        }
        text.append(line) += examples.empty() ? "" : "\n";
    }
    return text;
}

Entry* add_card_text(std::string_view text, Section section, Location where, Lorebook& book) {
    ImportedEntry imported;
    imported.where = where;
    imported.content = with_plain_macros(text);
    if (trim(imported.content).empty()) return nullptr;
    imported.entry.always = imported.entry.prevent_recursion = true;
    imported.entry.section = section;
    return &book.entries.emplace_back(std::move(imported)).entry;
}

void read_card_extensions(Fields extensions, Lorebook& book) {
    constexpr double usual_note_depth = 4;
    Fields note = extensions.object_if_any("depth_prompt");
    LooseFields fields(note, note, book.left_out);
    if (Entry* entry = add_card_text(fields.text({"prompt"}), Section::chat_history, note.where(), book)) {
        entry->depth = static_cast<int>(fields.number({"depth"}, 0, 1e6).value_or(usual_note_depth));
        entry->role = static_cast<Role>(fields.choice({"role"}, {"system", "user", "assistant"}).value_or(0));
    }
    extensions.ignore({"fav", "world"});
    extensions.list_unread(book.left_out);
}

}  // namespace

std::string read_character_card(Fields& root, Lorebook& book, Reporter& reporter) {
    Fields nested = root.object_if_any("data");
    Fields& data = nested.has(json_line_key) ? nested : root;
    LooseFields fields(data, root, book.left_out);
    std::string name(trim(fields.text({"name", "char_name"})));
    const std::string nickname = fields.text({"nickname"});
    // The ghost keeps its own name.
    if (!name.empty()) book.left_out.insert("name");
    if (!nickname.empty()) book.left_out.insert("nickname");

    const auto add = [&](LooseFields::Names names, Section section) {
        reporter.attempt([&] {
            std::string text = fields.text(names);
            if (section == Section::examples) text = with_char_for_names(text, {name, nickname});
            add_card_text(text, section, data.where(), book);
        });
    };
    add({"system_prompt"}, Section::system_presets);
    add({"description", "char_persona"}, Section::system_presets);
    add({"personality"}, Section::system_presets);
    add({"scenario", "world_scenario"}, Section::system_presets);
    add({"mes_example", "example_dialogue"}, Section::examples);
    add({"post_history_instructions"}, Section::post_history);
    reporter.attempt([&] { read_card_extensions(data.object_if_any("extensions"), book); });

    Fields inner = (data.has("character_book") ? data : root).object_if_any("character_book");
    reporter.attempt([&] { read_tavern_book(inner, inner.objects("entries"), book, reporter); });
    data.ignore({"spec_version", "creator", "creator_notes", "creatorcomment", "character_version", "tags",
                 "create_date", "creation_date", "modification_date", "source", "chat", "metadata"});
    data.list_unread(book.left_out);
    return name;
}

}  // namespace kibun
