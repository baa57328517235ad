// SillyTavern's World Info, and V2 and V3 character cards, whose books carry its extras under other names.
#include "compiler/lorebook/formats.h"
#include "text/strings.h"

namespace kibun {
namespace {

constexpr int usual_order = 100;
constexpr int usual_depth = 4;

/// Where SillyTavern's numbered positions go.
void read_placement(Fields& extras, ImportedEntry& imported, Lorebook& book) {
    constexpr int authors_note_top = 2;
    constexpr int at_depth = 4;
    constexpr int outlet = 7;
    const int position = extras.integer("position", 0, outlet).value_or(0);
    const int depth = extras.integer("depth", 0).value_or(usual_depth);
    const auto role = static_cast<Role>(extras.integer("role", 0, 2).value_or(0));
    Entry& entry = imported.entry;
    entry.section =
        position >= authors_note_top && position <= at_depth ? Section::chat_history : Section::system_presets;
    if (entry.section == Section::chat_history) entry.depth = position == at_depth ? depth : usual_depth;
    if (position == at_depth) entry.role = role;
    if (position == outlet) book.left_out.insert("entries for an outlet");
    entry.off |= position == outlet;
}

void read_extras(Fields& extras, bool in_card, ImportedEntry& imported, Lorebook& book) {
    using enum SecondaryKeys::Mode;
    constexpr std::array<SecondaryKeys::Mode, 4> modes{and_any, not_all, not_any, and_all};
    Entry& entry = imported.entry;
    imported.secondary_mode = modes.at(static_cast<std::size_t>(extras.integer("selectiveLogic", 0, 3).value_or(0)));
    entry.whole_word = extras.flag(in_card ? "match_whole_words" : "matchWholeWords").value_or(true);
    entry.exclude_recursion = extras.flag(in_card ? "exclude_recursion" : "excludeRecursion").value_or(false);
    entry.prevent_recursion = extras.flag(in_card ? "prevent_recursion" : "preventRecursion").value_or(false);
    const double percent = extras.number("probability", 0, 100).value_or(100);
    if (extras.flag("useProbability").value_or(true)) entry.chance = percent / 100;
    // It counts the messages of both speakers.
    entry.cooldown_replies = (extras.integer("cooldown", 0).value_or(0) + 1) / 2;
    read_placement(extras, imported, book);
    // A weight means nothing without a group, which is listed.
    extras.ignore({"displayIndex", "display_index", "addMemo", "groupWeight", "group_weight"});
}

void finish_entry(ImportedEntry imported, bool selective, Lorebook& book) {
    if (!selective) imported.secondary_keys.clear();
    // There it would never fire, and here it always would.
    imported.entry.off |= imported.keys.empty() && !imported.entry.always;
    book.entries.push_back(std::move(imported));
}

void read_world_info_entry(Fields& fields, Lorebook& book) {
    ImportedEntry imported;
    imported.where = fields.where();
    imported.content = fields.text("content").value_or("");
    imported.keys = fields.texts("key");
    imported.secondary_keys = fields.texts("keysecondary");
    imported.entry.always = fields.flag("constant").value_or(false);
    imported.entry.off = fields.flag("disable").value_or(false);
    imported.entry.position = fields.number("order").value_or(usual_order);
    imported.entry.priority = static_cast<int>(imported.entry.position) - usual_order;
    read_extras(fields, false, imported, book);
    finish_entry(std::move(imported), fields.flag("selective").value_or(true), book);
    fields.ignore({"uid", "comment"});
    Fields filter = fields.object("characterFilter");
    if (!filter.texts("names").empty() || !filter.texts("tags").empty()) book.left_out.insert("characterFilter");
    fields.list_unread(book.left_out);
}

/// V3 puts `@@` lines before the content.
void take_decorators(ImportedEntry& imported, Lorebook& book) {
    std::string_view rest = imported.content;
    while (rest.starts_with("@@")) {
        std::string_view line = take_line(rest);
        const std::string_view name = take_word(line);
        const int depth = name == "@@depth" ? parse_integer(line).value_or(-1) : -1;
        if (depth >= 0) {
            imported.entry.section = Section::chat_history;
            imported.entry.depth = depth;
        }
        imported.entry.always |= name == "@@activate";
        imported.entry.off |= name == "@@dont_activate";
        if (depth < 0 && name != "@@activate" && name != "@@dont_activate") book.left_out.insert(shorten(name, 40));
    }
    imported.content = std::string(rest);
}

void read_book_entry(Fields& fields, Lorebook& book) {
    ImportedEntry imported;
    imported.where = fields.where();
    imported.content = fields.text("content").value_or("");
    imported.keys = fields.texts("keys");
    imported.secondary_keys = fields.texts("secondary_keys");
    imported.entry.always = fields.flag("constant").value_or(false);
    imported.entry.off = !fields.flag("enabled").value_or(true);
    imported.entry.position = fields.number("insertion_order").value_or(usual_order);
    imported.entry.priority =
        fields.integer("priority").value_or(static_cast<int>(imported.entry.position) - usual_order);
    Fields extras = fields.object("extensions");
    read_extras(extras, true, imported, book);
    take_decorators(imported, book);
    finish_entry(std::move(imported), fields.flag("selective").value_or(false), book);
    // Cards set use_regex on plain words too, so only a key's own slashes make it a regex.
    fields.ignore({"id", "name", "comment", "position", "use_regex"});
    fields.list_unread(book.left_out);
    extras.list_unread(book.left_out);
}

Entry* add_card_text(Fields& fields, std::string_view name, Section section, Lorebook& book) {
    ImportedEntry imported;
    imported.where = fields.where();
    imported.content = fields.text(name).value_or("");
    if (trim(imported.content).empty()) return nullptr;
    imported.entry.always = imported.entry.prevent_recursion = true;
    imported.entry.section = section;
    return &book.entries.emplace_back(std::move(imported)).entry;
}

}  // namespace

void read_world_info(Fields& root, Lorebook& book, Reporter& reporter) {
    for (Fields& entry : root.objects("entries")) reporter.attempt([&] { read_world_info_entry(entry, book); });
    root.ignore({"name", "description", "originalData"});
    root.list_unread(book.left_out);
}

void read_character_book(Fields& root, Lorebook& book, Reporter& reporter) {
    for (Fields& entry : root.objects("entries")) reporter.attempt([&] { read_book_entry(entry, book); });
    root.ignore({"name", "description"});
    root.list_unread(book.left_out);
}

void read_character_card(Fields& root, Lorebook& book, Reporter& reporter) {
    Fields data = root.object("data");
    for (const std::string_view name : {"system_prompt", "description", "personality", "scenario"})
        add_card_text(data, name, Section::system_presets, book);
    add_card_text(data, "mes_example", Section::examples, book);
    add_card_text(data, "post_history_instructions", Section::post_history, book);

    Fields extensions = data.object("extensions");
    Fields note = extensions.object("depth_prompt");
    if (Entry* entry = add_card_text(note, "prompt", Section::chat_history, book)) {
        entry->depth = note.integer("depth", 0).value_or(usual_depth);
        entry->role = static_cast<Role>(note.one_of("role", {"system", "user", "assistant"}).value_or(0));
    }
    Fields inner = data.object("character_book");
    read_character_book(inner, book, reporter);
    data.ignore(
        {"creator", "creator_notes", "character_version", "tags", "creation_date", "modification_date", "source"});
    data.list_unread(book.left_out);
    extensions.ignore({"fav", "world"});
    extensions.list_unread(book.left_out);
}

}  // namespace kibun
