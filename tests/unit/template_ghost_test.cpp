// The hardest things that template ghosts do with References, said in Kibun.
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

TEST_CASE("a ghost can talk to a plugin, follow an install and offer a headline's site") {
    TestGhost ghost(R"(
# variables
@temp plugins = []
@temp stamp = ""

# installedplugin
@do plugins = [fields(each) for each in references]

# OnStampInfo
@do stamp = row([fields(each) for each in fields(reference3, 2)], selfname)[2]

# OnKeyPress
@if reference0 == "s" and row(plugins, "Stamps")[1] == "ID-1"
Now ${stamp}.\![raiseplugin,ID-1,OnStampAdd,a.png,${stamp}]

# OnInstallComplete
@if split(reference0, " with")[0] == "ghost"
> Call ${reference1} -> switch

# switch
\![change,ghost,lastinstalled]

# OnHeadlinesense.OnFind
${reference0}
> Visit -> visit(reference1)

# visit
\j[${trusted(input)}]

# OnWheel
${if(reference2 < 0, "down", "up")}
)");
    REQUIRE(ghost.problems().empty());
    ghost.notify("installedplugin", {"Other\1X", "Stamps\1ID-1"});
    ghost.notify("OnStampInfo", {"", "1", "", "Someone\1b.png\1star\2こより\1c.png\1moon, full"});
    CHECK(ghost.get("OnKeyPress", {"s"}).script.find(R"(\![raiseplugin,ID-1,OnStampAdd,a.png,"moon, full"])") !=
          std::string::npos);
    const Reply installed = ghost.get("OnInstallComplete", {"ghost with balloon", "Emily"});
    CHECK(ghost.choose(installed, "Call Emily").script.find(R"(\![change,ghost,lastinstalled])") != std::string::npos);
    const Reply headline = ghost.get("OnHeadlinesense.OnFind", {"News", "https://example.com/a"});
    CHECK(ghost.choose(headline, "Visit").script.find(R"(\j[https://example.com/a])") != std::string::npos);
    CHECK(ghost.get("OnMouseWheel", {"0", "0", "-120", "0", "Head"}).text == "down");
}

}  // namespace
}  // namespace kibun::test
