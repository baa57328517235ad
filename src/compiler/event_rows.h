// The rows of a table of events, whatever its delimiter and the order of its columns.
#pragma once

#include <vector>

#include "base/source.h"
#include "hearing/event_table.h"

namespace kibun {

class EventReader {
public:
    explicit EventReader(Reporter& reporter) : reporter_(reporter) {}

    /// Takes its good rows and reports the others. False, with nothing reported, if it is no table of events.
    bool read(const Source& source);

    std::vector<EventRule> rules;

private:
    Reporter& reporter_;
    std::size_t pairs_ = 0;
};

}  // namespace kibun
