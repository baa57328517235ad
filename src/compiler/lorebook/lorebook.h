// A lorebook from another tool, in terms that no longer depend on the tool.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "dictionary/entry.h"
#include "dictionary/value.h"

namespace kibun {

/// A constant, or the value of one of the book's variables.
struct ImportedOperand {
    Value constant;
    std::string variable{};
};

struct ImportedCondition {
    std::string variable;
    Comparison comparison;
    ImportedOperand operand;
    bool negated = false;
};

struct ImportedAction {
    enum class Kind { enable, disable, flip, set, add, subtract, multiply, modulo };

    Kind kind;
    std::string target;  ///< An id or a variable.
    ImportedOperand operand{};
};

/// Lore, or with triggers a behaviour.
struct ImportedEntry {
    /// The attributes that name nothing.
    Entry entry;
    Location where;
    std::string id;
    std::string content;

    std::vector<std::string> keys;
    std::vector<std::string> secondary_keys;
    SecondaryKeys::Mode secondary_mode = SecondaryKeys::Mode::and_any;
    std::vector<ImportedCondition> conditions;
    bool any_condition = false;
    /// These must hold besides, whatever `any_condition` says.
    std::vector<ImportedCondition> guards;

    /// An empty name stands for every variable of the book.
    std::vector<std::string> watched;
    std::vector<ImportedAction> actions;

    [[nodiscard]] bool is_behaviour() const { return !watched.empty() || !entry.triggers.empty(); }
};

struct ImportedVariable {
    std::string id;
    std::string name;
    Value initial;
    std::optional<std::pair<double, double>> range{};
    Location where{};
    Id number = no_id;  ///< In the dictionary, once it is declared.
};

struct Lorebook {
    Id file = no_id;
    std::vector<ImportedVariable> variables;
    std::vector<ImportedEntry> entries;
    bool regexes_ignore_case = false;  ///< Whatever their flags say.
    /// The names of what has no meaning here, for one notice.
    std::set<std::string> left_out;
};

}  // namespace kibun
