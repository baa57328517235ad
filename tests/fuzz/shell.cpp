#include "shell.h"

#include <cstdlib>

#include "shell/look_json.h"
#include "text/charset.h"

namespace kibun::test {

void fuzz_shell(const std::string& input) {
    const ArtFolder folder("art",
                           {"descript.txt", "Surfaces.txt", "surface0.png", "surface0.pna", "parts/Face.PNG",
                            "balloons0.png", "balloons0s.txt", input.substr(0, 16)},
                           [&](const std::string&) { return input; });
    const Shell shell = read_shell(folder);
    for (const int number : {0, 1, 10}) {
        for (const Picture& picture : shell.pictures_of(number)) {
            if (!shell.has(number) || !picture.file.starts_with("art/")) std::abort();
        }
    }
    // One wide range would take all the fuzzer's time to write out.
    if (shell.surfaces.size() > 1000) return;
    if (!is_utf8(look_json(shell.descript, shell, read_balloon(folder)))) std::abort();
}

}  // namespace kibun::test
