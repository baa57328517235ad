#include "cli/common/command.h"

#include <algorithm>
#include <utility>

#include "platform/console.h"

namespace kibun::cli {
namespace {

std::optional<Language> chosen_language;
const Registration* last_registration = nullptr;

}  // namespace

Language language() {
    static const Language usual = prefers_japanese() ? Language::ja : Language::en;
    return chosen_language.value_or(usual);
}

bool is_language_chosen() {
    return chosen_language.has_value();
}

void set_language(Language chosen) {
    chosen_language = chosen;
}

std::string tr(Bilingual text, const std::vector<std::string>& details) {
    return fill_details(text.in(language()), details);
}

Registration::Registration(std::string_view command_name, Bilingual command_summary, Make make_command) noexcept
    : name(command_name), summary(command_summary), make(make_command), next(std::exchange(last_registration, this)) {}

std::vector<const Registration*> registered_commands() {
    std::vector<const Registration*> commands;
    for (const Registration* each = last_registration; each != nullptr; each = each->next) commands.push_back(each);
    std::sort(commands.begin(), commands.end(),
              [](const Registration* a, const Registration* b) { return a->name < b->name; });
    return commands;
}

}  // namespace kibun::cli
