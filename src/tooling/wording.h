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

    /// For text that is in the right language already.
    static Failure saying(const std::string& text) { return Failure({"{0}", "{0}"}, {text}); }
    /// Its message and its hint, without its place.
    static Failure of(const Diagnostic& diagnostic) {
        return saying(diagnostic.message(language()) + ' ' + diagnostic.hint(language()));
    }
};

/// A number as the tools show it, to two decimals at most.
std::string two_places(double number);

}  // namespace kibun
