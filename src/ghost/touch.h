// Mouse events to stroking, poking and the wheel, by character and body part.
#pragma once

#include <string>

#include "ghost/exchange.h"

namespace kibun {

class Touch {
public:
    void move(Exchange& exchange);
    void wheel(Exchange& exchange);
    static void double_click(Exchange& exchange);

private:
    /// Events in a row on one part, with no long pause between them.
    struct Streak {
        std::string scope;
        std::string part;
        Time last = 0;
        int count = 0;

        int extend(const Exchange& exchange);
    };

    Streak moves_;
    Streak notches_;
};

}  // namespace kibun
