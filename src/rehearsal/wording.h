// How the tools word what they tell an author.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "base/diagnostic.h"

namespace kibun {

/// One for the whole program: the one that was set, else the system's.
Language language();
bool is_language_chosen();
void set_language(Language chosen);
/// The text in that language, with `{0}`, `{1}` and so on filled in.
std::string tr(Bilingual text, const std::vector<std::string>& details = {});

/// What was asked for cannot be done, and this tells the author why.
class Failure : public std::runtime_error {
public:
    explicit Failure(Bilingual text, const std::vector<std::string>& details = {})
        : std::runtime_error(tr(text, details)) {}
};

std::string two_places(double number);

}  // namespace kibun
