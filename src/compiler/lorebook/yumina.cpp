// A Yumina world: entries, variables, and rules or reactions.
//
// A behaviour here knows that a variable changed but not from what, and counts no turns. Where a rule needs either,
// the world gets one more variable and one more behaviour to keep it.
#include <algorithm>

#include "compiler/lorebook/formats.h"
#include "text/strings.h"

namespace kibun {
namespace {

using Change = ImportedAction::Kind;

constexpr int first_of_all = 1'000'001;

class WorldReader {
public:
    WorldReader(Lorebook& book, Reporter& reporter) : book_(book), reporter_(reporter) {}

    void read(Fields& root) {
        const auto each = [&](std::string_view list, void (WorldReader::*read_one)(Fields&)) {
            for (Fields& fields : root.objects(list)) {
                fields.ignore({"name", "description", "tags", "folderId", "category"});
                if (reporter_.attempt([&] { (this->*read_one)(fields); })) fields.list_unread(book_.left_out);
            }
        };
        each("variables", &WorldReader::read_variable);
        each("entries", &WorldReader::read_entry);
        each("rules", &WorldReader::read_rule);
        each("reactions", &WorldReader::read_reaction);
        root.object("settings").list_unread(book_.left_out);
        root.ignore({"id", "name", "description", "author", "version", "language", "entryFolders"});
        root.list_unread(book_.left_out);
    }

private:
    void leave_out(const std::string& what) { book_.left_out.insert(shorten(what, 60)); }

    static std::string required_text(Fields& fields, std::string_view name) {
        const std::optional<std::string> text = fields.text(name);
        if (!text || trim(*text).empty()) throw fields.bad(name);
        return *text;
    }

    void read_variable(Fields& fields) {
        ImportedVariable variable{
            required_text(fields, "id"), fields.text("name").value_or(""), 0.0, {}, fields.where()};
        const std::size_t type = fields.one_of("type", {"number", "string", "boolean", "json"}).value_or(0);
        const Value model = type == 0 ? Value(0.0) : type == 1 ? Value(std::string()) : Value(false);
        const std::optional<Value> initial = convert_like(model, fields.scalar("defaultValue").value_or(model));
        if (type == 3) return leave_out("the json variable " + variable.id);
        if (!initial) throw fields.bad("defaultValue");
        variable.initial = *initial;
        const double low = fields.number("min", -1e18, 1e18).value_or(-1e18);
        const double high = fields.number("max", low, 1e18).value_or(1e18);
        if (type == 0 && (fields.has("min") || fields.has("max"))) {
            variable.range = {low, high};
            variable.initial = std::clamp(initial->number(), low, high);
        }
        book_.variables.push_back(std::move(variable));
    }

    static ImportedOperand read_operand(Fields& fields) {
        return {fields.scalar("value").value_or(0.0), fields.text("valueRef").value_or("")};
    }

    static ImportedEntry read_common(Fields& fields) {
        constexpr std::array<Comparison, 8> comparisons{
            Comparison::equal, Comparison::not_equal,  Comparison::greater,  Comparison::greater_equal,
            Comparison::less,  Comparison::less_equal, Comparison::contains, Comparison::contains};
        ImportedEntry imported;
        imported.where = fields.where();
        imported.id = fields.text("id").value_or("");
        imported.entry.off = !fields.flag("enabled").value_or(true);
        imported.any_condition = fields.one_of("conditionLogic", {"all", "any"}) == 1U;
        for (Fields& condition : fields.objects("conditions")) {
            const std::size_t comparison =
                condition.one_of("operator", {"eq", "neq", "gt", "gte", "lt", "lte", "contains", "not_contains"})
                    .value_or(0);
            imported.conditions.push_back({required_text(condition, "variableId"), comparisons.at(comparison),
                                           read_operand(condition), comparison == comparisons.size() - 1});
        }
        return imported;
    }

    void read_entry(Fields& fields) {
        ImportedEntry imported = read_common(fields);
        Entry& entry = imported.entry;
        imported.content = fields.text("content").value_or("");
        imported.keys = fields.texts("keywords");
        imported.secondary_keys = fields.texts("secondaryKeywords");
        imported.secondary_mode = static_cast<SecondaryKeys::Mode>(
            fields.one_of("secondaryKeywordLogic", {"AND_ANY", "AND_ALL", "NOT_ANY", "NOT_ALL"}).value_or(0));
        entry.always = fields.flag("alwaysSend").value_or(false);
        entry.whole_word = fields.flag("matchWholeWords").value_or(false);
        entry.prevent_recursion = fields.flag("preventRecursion").value_or(false);
        entry.exclude_recursion = fields.flag("excludeRecursion").value_or(false);
        entry.position = fields.number("position", -1e15, 1e15).value_or(0);
        entry.depth = fields.integer("depth", 0);
        entry.role = static_cast<Role>(fields.one_of("apiRole", {"system", "user", "assistant"}).value_or(0));
        if (const auto section =
                fields.one_of("section", {"system-presets", "examples", "chat-history", "post-history"}))
            entry.section = static_cast<Section>(*section);
        const std::string role = fields.text("role").value_or("");
        if (role == "example") entry.section = Section::examples;
        if (role == "greeting") return leave_out("greetings");
        // With nothing to wake it, it waits for a rule to switch it on.
        entry.off |= imported.keys.empty() && imported.conditions.empty() && !entry.always;
        book_.entries.push_back(std::move(imported));
    }

    ImportedEntry read_behaviour(Fields& fields) {
        ImportedEntry imported = read_common(fields);
        imported.entry.position = static_cast<double>(book_.entries.size());
        imported.entry.priority = fields.integer("priority").value_or(0);
        imported.entry.cooldown_replies = fields.integer("cooldownTurns", 0).value_or(0);
        imported.entry.chance = fields.number("chance", 0, 100).value_or(100) / 100;
        if (const std::optional<double> most = fields.number("maxFireCount", 0)) {
            const std::string fired = add_own_variable(imported, "fired", 0.0);
            imported.guards.push_back({fired, Comparison::less, {*most}});
            imported.actions.push_back({Change::add, fired, {1.0}});
        }
        return imported;
    }

    std::string add_own_variable(const ImportedEntry& owner, const std::string& what, Value initial) {
        std::string id = (owner.id.empty() ? "rule" + std::to_string(book_.entries.size()) : owner.id) + '.' + what;
        book_.variables.push_back({id, {}, std::move(initial), {}, owner.where});
        return id;
    }

    static void watch(ImportedEntry& imported, const std::optional<std::string>& variable) {
        if (variable) return imported.watched.push_back(*variable);
        for (const ImportedCondition& condition : imported.conditions) imported.watched.push_back(condition.variable);
        if (imported.watched.empty()) imported.watched.emplace_back();
    }

    /// The value that it last had is copied after the rule has seen it.
    void read_crossing(Fields& trigger, ImportedEntry& imported) {
        const std::string variable = required_text(trigger, "variableId");
        const bool rises = trigger.one_of("direction", {"rises-above", "drops-below"}).value_or(0) == 0;
        const double threshold = trigger.number("threshold", -1e18, 1e18).value_or(0);
        const auto declared = std::find_if(book_.variables.begin(), book_.variables.end(),
                                           [&](const ImportedVariable& each) { return each.id == variable; });
        const std::string before =
            add_own_variable(imported, "before", declared == book_.variables.end() ? Value(0.0) : declared->initial);
        imported.watched = {variable};
        imported.guards.push_back({before, rises ? Comparison::less_equal : Comparison::greater_equal, {threshold}});
        imported.guards.push_back({variable, rises ? Comparison::greater : Comparison::less, {threshold}});

        ImportedEntry& keeper = book_.entries.emplace_back();
        keeper.where = imported.where;
        keeper.entry.priority = -first_of_all;
        keeper.watched = {variable};
        keeper.actions.push_back({Change::set, before, {0.0, variable}});
    }

    void read_turn_count(Fields& trigger, ImportedEntry& imported) {
        const std::string turns = add_own_variable(imported, "turns", 0.0);
        const double every = trigger.number("everyNTurns").value_or(0);
        const bool repeats = every >= 1;
        imported.entry.triggers.push_back({Trigger::Kind::turn});
        imported.guards.push_back({turns, Comparison::equal, {repeats ? 0 : trigger.number("atTurn", 0).value_or(1)}});

        ImportedEntry& counter = book_.entries.emplace_back();
        counter.where = imported.where;
        counter.entry.priority = first_of_all;
        counter.entry.triggers = imported.entry.triggers;
        counter.actions.push_back({Change::add, turns, {1.0}});
        if (repeats) counter.actions.push_back({Change::modulo, turns, {every}});
    }

    void add_change(ImportedEntry& imported, Fields& fields, const std::string& variable) {
        constexpr std::array<Change, 6> codes{Change::set,      Change::add,  Change::subtract,
                                              Change::multiply, Change::flip, Change::add};
        const std::size_t operation = fields
                                          .one_of("operation", {"set", "add", "subtract", "multiply", "toggle",
                                                                "append", "merge", "push", "delete"})
                                          .value_or(0);
        const nlohmann::json* value = fields.find("value");
        if (operation >= codes.size() || (value != nullptr && value->is_structured()))
            return leave_out("changes of structure in " + variable);
        imported.actions.push_back({codes.at(operation), variable, read_operand(fields)});
        fields.ignore({"type"});
        fields.list_unread(book_.left_out);
    }

    void read_rule(Fields& fields) {
        ImportedEntry imported = read_behaviour(fields);
        for (Fields& action : fields.objects("actions")) {
            const std::string type = action.text("type").value_or("");
            if (type == "modify-variable") {
                add_change(imported, action, required_text(action, "variableId"));
            } else if (type == "toggle-entry" || type == "toggle-rule") {
                imported.actions.push_back({action.flag("enabled").value_or(true) ? Change::enable : Change::disable,
                                            required_text(action, type == "toggle-entry" ? "entryId" : "ruleId")});
            } else if (type == "notify-player") {
                imported.content += action.text("message").value_or("") + '\n';
            } else {
                leave_out("the action " + type);
            }
        }
        Fields trigger = fields.object("trigger");
        const std::string type = trigger.text("type").value_or("");
        if (type == "state-change") watch(imported, trigger.text("variableId"));
        if (type == "variable-crossed") read_crossing(trigger, imported);
        if (type == "turn-count") read_turn_count(trigger, imported);
        if (type == "session-start") imported.entry.triggers.push_back({Trigger::Kind::boot});
        if (type == "keyword") imported.keys = trigger.texts("keywords");
        if (type == "every-turn" || !imported.keys.empty()) imported.entry.triggers.push_back({Trigger::Kind::turn});
        if (!imported.is_behaviour()) return leave_out("rules on " + type);
        trigger.list_unread(book_.left_out);
        book_.entries.push_back(std::move(imported));
    }

    void read_effect(ImportedEntry& imported, Fields& effect) {
        const std::string path = effect.text("path").value_or("");
        constexpr std::string_view entry_path = "@prompt.entry.";
        constexpr std::string_view rule_path = "@rules.disabled.";
        if (effect.text("type") != "set") return leave_out("the effect " + effect.text("type").value_or(""));
        if (!path.starts_with('@')) return add_change(imported, effect, path);
        const Value value = effect.scalar("value").value_or(true);
        if (path.starts_with(entry_path)) {
            imported.actions.push_back(
                {is_true(value) ? Change::enable : Change::disable, path.substr(entry_path.size())});
        } else if (path.starts_with(rule_path)) {
            imported.actions.push_back(
                {is_true(value) ? Change::disable : Change::enable, path.substr(rule_path.size())});
        } else if (path == "@ui.notification" && value.is(Value::Kind::text)) {
            imported.content += to_text(value) + '\n';
        } else {
            leave_out(path);
        }
    }

    void read_reaction(Fields& fields) {
        ImportedEntry imported = read_behaviour(fields);
        for (Fields& effect : fields.objects("then")) read_effect(imported, effect);
        Fields when = fields.object("when");
        const std::string type = when.text("eventType").value_or("");
        if (type == "state:changed") watch(imported, when.text("variableId"));
        if (type == "session:start") imported.entry.triggers.push_back({Trigger::Kind::boot});
        if (type == "message:user" || type == "turn:complete") imported.entry.triggers.push_back({Trigger::Kind::turn});

        // Without a filter that is not understood, it would fire when it should not.
        std::set<std::string> filters;
        when.list_unread(filters);
        if (!fields.objects("stopConditions").empty()) filters.insert("stopConditions");
        if (!filters.empty()) return leave_out("reactions with " + *filters.begin());
        if (!imported.is_behaviour()) return leave_out("reactions on " + type);
        book_.entries.push_back(std::move(imported));
    }

    Lorebook& book_;
    Reporter& reporter_;
};

}  // namespace

void read_yumina_world(Fields& root, Lorebook& book, Reporter& reporter) {
    book.regexes_ignore_case = true;
    WorldReader(book, reporter).read(root);
}

}  // namespace kibun
