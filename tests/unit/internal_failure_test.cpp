// The one diagnostic that no dictionary can provoke. tests/product/test_problems.py has the others.
#include <stdexcept>

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

class FailingTracer : public Tracer {
public:
    void fired(Id /*variant*/, int /*level*/) override {
        if (std::exchange(armed, false)) throw std::logic_error("a fault of ours");
    }

    bool armed = true;
};

}  // namespace

TEST_CASE("internal-failure: a fault inside is a 500 with its cause, and the ghost goes on") {
    FailingTracer tracer;
    TestGhost ghost(Files{{"kibun.ini", "LANGUAGE=en"}, {"dict/a.txt", R"(
# talk
Hello
)"}},
                    &tracer);
    const Reply failed = ghost.get("OnAITalk");
    CHECK(failed.status == 500);
    CHECK(failed.header("ErrorDescription").starts_with("Kibun failed inside (a fault of ours)."));
    CHECK(ghost.talk() == "Hello");
}

}  // namespace kibun::test
