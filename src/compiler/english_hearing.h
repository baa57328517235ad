// Which analyser hears a ghost's English.
#pragma once

#include <memory>
#include <span>

#include "hearing/event_table.h"
#include "hearing/plain_analyser.h"

namespace kibun {

inline std::unique_ptr<const Analyser> english_analyser_for(std::span<const EventRule> /*rules*/) {
    return std::make_unique<PlainAnalyser>();
}

}  // namespace kibun
