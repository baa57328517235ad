#include "starter/starter.h"

#include <map>

#include "platform/console.h"
#include "platform/files.h"
#include "platform/native.h"
#include "rehearsal/text_file.h"
#include "rehearsal/wording.h"
#include "starter/embedded.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

constexpr const char* starter_module = "ghost/master/shiori.dll";

std::map<std::string, std::string> starter_files(const std::string& starter) {
    std::map<std::string, std::string> files;
    for (const auto& [name, bytes] : embedded_files()) {
        const std::string_view set = name.substr(0, name.find('/'));
        const std::string_view path = name.substr(set.size() + 1);
        const bool standard = path.starts_with("ghost/master/dict/standard/") || path.ends_with("lexicon-licence.txt");
        if (set == "common") files.emplace(path, bytes);
        if (set == starter || (starter == "sample" && set == "ja" && standard)) files[std::string(path)] = bytes;
    }
    return files;
}

/// With the ghost's name in it, and line endings that every Windows editor shows.
std::string personalised(std::string_view text, const std::string& name) {
    constexpr std::string_view mark = "@NAME@";
    std::string result;
    while (!text.empty()) {
        std::string line(take_line(text));
        if (const std::size_t at = line.find(mark); at != std::string::npos) line.replace(at, mark.size(), name);
        result.append(line) += "\r\n";
    }
    return result;
}

}  // namespace

std::map<std::string, std::string> starter_contents(const std::string& starter, const std::string& name) {
    std::map<std::string, std::string> files = starter_files(starter);
    // Only kibun.exe has the DLL inside it.
    const std::string beside = utf8_path(native_path(program_file()).parent_path() / "shiori.dll");
    if (!files.contains(starter_module) && path_exists(beside)) files[starter_module] = read_bytes_or_fail(beside);
    for (auto& [file, bytes] : files) {
        const bool binary = file.ends_with(".png") || file.ends_with(".dll") || file.ends_with(".lexicon");
        if (!binary) bytes = personalised(bytes, name);
    }
    return files;
}

bool make_ghost(const std::string& folder, const std::string& starter) {
    const std::filesystem::path path =
        std::filesystem::absolute(native_path(folder) / "").lexically_normal().parent_path();
    if (std::filesystem::exists(path) && !(std::filesystem::is_directory(path) && std::filesystem::is_empty(path))) {
        throw Failure({"{0} はもうあります。上書きはしないので、別の名前にしてください。",
                       "{0} already exists, and nothing is overwritten. Choose another name."},
                      {folder});
    }
    const std::map<std::string, std::string> files =
        starter_contents(starter, compose(without_controls(utf8_path(path.filename()))));
    for (const auto& [file, bytes] : files) write_or_fail(utf8_path(path) + '/' += file, bytes);
    return files.contains(starter_module);
}

}  // namespace kibun
