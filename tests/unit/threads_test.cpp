#include "platform/threads.h"

#include <list>

#include "support/catch.h"

namespace kibun::test {

TEST_CASE("threads take turns under a condition, and are joined") {
    constexpr int players = 4;
    constexpr int rounds = 200;
    Mutex mutex;
    Condition moved;
    int moves = 0;
    {
        std::list<Thread> threads;
        for (int player = 0; player < players; ++player) {
            threads.emplace_back([&, player] {
                for (int round = 0; round < rounds; ++round) {
                    const std::lock_guard lock(mutex);
                    while (moves % players != player) moved.wait(mutex);
                    ++moves;
                    moved.wake_all();
                }
            });
        }
    }
    CHECK(moves == players * rounds);
}

}  // namespace kibun::test
