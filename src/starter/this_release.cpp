#include "starter/this_release.h"

#include "platform/console.h"
#include "platform/native.h"
#include "starter/embedded.h"

namespace kibun {

Release this_release() {
    constexpr std::string_view master = "/ghost/master/";
    Release release;
    for (const auto& [name, bytes] : embedded_files()) {
        const std::size_t at = name.find(master);
        if (at == std::string_view::npos || name.starts_with("sample")) continue;
        const std::string path(name.substr(at + master.size()));
        if (path == "shiori.dll") release.module = bytes;
        if (!path.starts_with(standard_folder) && !path.ends_with("-licence.txt")) continue;
        if (!name.starts_with("en/")) release.standard[static_cast<std::size_t>(Language::ja)][path] = bytes;
        if (!name.starts_with("ja/")) release.standard[static_cast<std::size_t>(Language::en)][path] = bytes;
    }
    // Only kibun.exe has the DLL inside it.
    if (release.module.empty())
        release.module =
            read_if_present(utf8_path(native_path(program_file()).parent_path() / "shiori.dll")).value_or("");
    return release;
}

}  // namespace kibun
