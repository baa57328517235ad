#include "cli/common/command.h"

#include <algorithm>
#include <utility>

namespace kibun::cli {
namespace {

const Registration* last_registration = nullptr;

}  // namespace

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
