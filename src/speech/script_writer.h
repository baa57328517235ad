// Speech to SakuraScript: scope tags, faces, line breaks, waits and the ending.
#pragma once

#include <string>

#include "base/parameters.h"
#include "dictionary/cast.h"
#include "speech/masked_script.h"
#include "speech/openings.h"
#include "speech/speech.h"

namespace kibun {

struct Staging {
    const Cast& cast;
    const Parameters& parameters;
    int level = 0;
    bool waits = true;     ///< If AUTO_WAIT says so too.
    bool opening = false;  ///< Both characters get a surface first.
    /// To stand inside another script: no `\e`, and no scope tag unless the speech names a speaker.
    bool embedded = false;
    bool closing = false;  ///< Ends with `\-`, unless it asks something.
    bool staying = false;  ///< The ghost is being changed for another, and `\-` would close the baseware.
};

/// Only this file makes one, so a response cannot carry text that has not been escaped.
class Script {
public:
    static Script write(const Speech& speech, const Staging& staging);
    /// For a resource: no tags, and a space between lines. In a list, lines are records and `|` separates fields.
    static Script write_plain(const Speech& speech, bool list);

    /// What an OnTranslate block has made of a masked script.
    static Script write_translated(const Speech& speech, const MaskedScript& original);

    [[nodiscard]] const std::string& text() const { return text_; }

    Openings openings;

private:
    Script() = default;

    std::string text_;
};

}  // namespace kibun
