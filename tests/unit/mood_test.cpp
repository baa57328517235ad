#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {

TEST_CASE("words worth 3 and 5 take the mood from 23 to 31") {
    TestGhost ghost("# talk\n${甲}と${乙}は仲直りしたかな", "word,genre,value\nA,甲,3\nB,乙,5");
    ghost.set_mood(23);
    CHECK(ghost.talk() == "AとBは仲直りしたかな");
    CHECK(ghost.mood() == 31);
}

}  // namespace kibun::test
