// What turns a message into an Utterance.
#pragma once

#include <string_view>

#include "hearing/utterance.h"

namespace kibun {

class Analyser {
public:
    Analyser() = default;
    virtual ~Analyser() = default;
    Analyser(const Analyser&) = delete;
    Analyser& operator=(const Analyser&) = delete;

    /// Its time is in proportion to the message's length.
    [[nodiscard]] virtual Utterance analyse(std::string_view message, const WordTable& words) const = 0;
};

}  // namespace kibun
