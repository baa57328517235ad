// SillyTavern's World Info, the book of a character card, and the books of NovelAI, Agnai and RisuAI. They hold the
// same entries under different names, and sites such as Chub write two sets of names at once, so one reader takes them
// all. Where both sets are present, the one that SillyTavern would read comes first.
#include <algorithm>

#include "compiler/lorebook/formats.h"
#include "compiler/lorebook/loose_fields.h"
#include "compiler/lorebook/macros.h"
#include "text/strings.h"

namespace kibun {
namespace {

constexpr int usual_order = 100;
constexpr int usual_depth = 4;
constexpr double most_messages = 1e6;

void read_placement(LooseFields& fields, Entry& entry, Lorebook& book) {
    constexpr std::size_t authors_note_top = 2;
    constexpr std::size_t at_depth = 4;
    constexpr std::size_t outlet = 7;
    const std::size_t position = fields
                                     .choice({"position"}, {"before_char", "after_char", "before_an", "after_an",
                                                            "at_depth", "before_example", "after_example", "outlet"})
                                     .value_or(0);
    const auto depth = static_cast<int>(fields.number({"depth"}, 0, most_messages).value_or(usual_depth));
    const auto role = static_cast<Role>(fields.choice({"role"}, {"system", "user", "assistant"}).value_or(0));
    entry.section =
        position >= authors_note_top && position <= at_depth ? Section::chat_history : Section::system_presets;
    if (entry.section == Section::chat_history) entry.depth = position == at_depth ? depth : usual_depth;
    if (position == at_depth) entry.role = role;
    if (position == outlet) book.left_out.insert("position: outlet");
    entry.off |= position == outlet;
}

void read_order(LooseFields& fields, std::optional<double> otherwise, Entry& entry) {
    constexpr double highest_order = 1e15;
    constexpr double highest_priority = 2e9;
    entry.position =
        fields.number({"order", "insertion_order", "insertionOrder", "insertorder"}, -highest_order, highest_order)
            .value_or(otherwise.value_or(usual_order));
    entry.priority =
        static_cast<int>(fields.number({"priority"}, -highest_priority, highest_priority)
                             .value_or(std::clamp(entry.position - usual_order, -highest_priority, highest_priority)));
}

void read_keys(LooseFields& fields, bool selective_by_default, ImportedEntry& imported) {
    using enum SecondaryKeys::Mode;
    constexpr std::array<SecondaryKeys::Mode, 4> modes{and_any, not_all, not_any, and_all};
    imported.keys = fields.texts({"key", "keys", "keywords"});
    imported.secondary_keys = fields.texts({"keysecondary", "secondary_keys", "secondaryKeys", "secondkey"});
    if (!fields.flag({"selective"}).value_or(selective_by_default)) imported.secondary_keys.clear();
    imported.secondary_mode = modes.at(
        fields.choice({"selectiveLogic", "selective_logic"}, {"AND_ANY", "NOT_ALL", "NOT_ANY", "AND_ALL"}).value_or(0));
    imported.entry.whole_word = fields.flag({"matchWholeWords", "match_whole_words"}).value_or(true);
}

void read_gates(LooseFields& fields, Entry& entry, Lorebook& book) {
    entry.always = fields.flag({"constant", "forceActivation", "alwaysActive"}).value_or(false);
    const bool enabled = fields.flag({"enabled"}).value_or(true);
    entry.off = fields.flag({"disable", "disabled"}).value_or(!enabled);
    entry.exclude_recursion = fields.flag({"excludeRecursion", "exclude_recursion"}).value_or(false);
    entry.prevent_recursion = fields.flag({"preventRecursion", "prevent_recursion"}).value_or(false);
    const LooseFields::Names delay{"delayUntilRecursion", "delay_until_recursion"};
    entry.delay_until_recursion = fields.flag(delay).value_or(false);
    // Its later levels wait for the earlier ones to run dry.
    if (entry.delay_until_recursion && fields.number(delay, 0, 2) == 2.0)
        book.left_out.insert("delayUntilRecursion > 1");
    const double percent = fields.number({"probability", "activationPercent"}, 0, 100).value_or(100);
    if (fields.flag({"useProbability", "use_probability"}).value_or(true)) entry.chance = percent / 100;
    // It counts the messages of both speakers.
    entry.cooldown_replies = (static_cast<int>(fields.number({"cooldown"}, 0, most_messages).value_or(0)) + 1) / 2;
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

void read_tavern_entry(Fields& own, Lorebook& book) {
    // World Info has its settings at the top. A card has them in `extensions`, and a copy at the top may be stale.
    const bool world_info = own.has("key");
    Fields extensions = own.object_if_any("extensions");
    LooseFields fields(own, extensions, book.left_out);
    LooseFields settings(world_info ? own : extensions, world_info ? extensions : own, book.left_out);
    Fields context = own.object_if_any("contextConfig");

    ImportedEntry imported;
    imported.where = own.where();
    imported.content = with_plain_macros(fields.text({"content", "text", "entry"}));
    read_keys(settings, world_info || !own.has("secondary_keys"), imported);
    read_gates(settings, imported.entry, book);
    // NovelAI and Agnai have no order, and SillyTavern takes these for it.
    read_order(fields, LooseFields(context, own, book.left_out).number({"budgetPriority", "weight"}, -1e9, 1e9),
               imported.entry);
    read_placement(settings, imported.entry, book);
    take_decorators(imported, book);
    // There it would never fire, and here it always would.
    imported.entry.off |= imported.keys.empty() && !imported.entry.always;

    Fields filter = own.object_if_any("characterFilter");
    if (!LooseFields(filter, filter, book.left_out).texts({"names"}).empty() ||
        !LooseFields(filter, filter, book.left_out).texts({"tags"}).empty())
        book.left_out.insert("characterFilter");
    // Cards set use_regex on plain words too, so only a key's own slashes make it a regex. A weight means nothing
    // without a group, which is listed.
    fields.ignore({"uid", "id", "name", "comment", "displayName", "displayIndex", "display_index", "addMemo",
                   "use_regex", "groupWeight", "group_weight", "weight", "category", "lastUpdatedAt",
                   "characterFilter"});
    own.list_unread(book.left_out);
    extensions.list_unread(book.left_out);
    book.entries.push_back(std::move(imported));
}

}  // namespace

void read_tavern_book(Fields& root, std::vector<Fields> entries, Lorebook& book, Reporter& reporter) {
    for (Fields& entry : entries) reporter.attempt([&] { read_tavern_entry(entry, book); });
    root.ignore({"name", "description", "originalData", "lorebookVersion", "categories", "kind", "type", "ver"});
    root.list_unread(book.left_out);
}

}  // namespace kibun
