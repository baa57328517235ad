#include "tooling/wording.h"

#include <cmath>
#include <optional>

#include "platform/console.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::optional<Language> chosen_language;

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

std::string two_places(double number) {
    return format_number(std::round(number * 100) / 100);
}

}  // namespace kibun
