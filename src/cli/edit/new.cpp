// `kibun new`: a small working ghost.
#include <map>

#include "cli/common/command.h"
#include "cli/common/output.h"
#include "cli/common/text_file.h"
#include "cli/edit/embedded.h"
#include "platform/console.h"
#include "platform/files.h"
#include "platform/native.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun::cli {
namespace {

constexpr const char* starter_module = "ghost/master/shiori.dll";

std::map<std::string, std::string> starter_files(const std::string& starter) {
    std::map<std::string, std::string> files;
    for (const auto& [name, bytes] : embedded_files()) {
        if (!name.starts_with("common/") && !name.starts_with(starter + '/')) continue;
        files[std::string(name.substr(name.find('/') + 1))] = bytes;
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

class NewCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {
            {"DIR",
             &folder_,
             {"作るフォルダ。その名前がゴーストの名前になります", "The folder to make. Its name becomes the ghost's"}},
            {"--starter",
             &starter_,
             {"ゴーストが話す言語。省くと --lang、それもなければ日本語",
              "The language that the ghost speaks. Default: --lang, else ja"},
             {"ja", "en"}}};
    }

    int run() override {
        const std::filesystem::path path =
            std::filesystem::absolute(native_path(folder_) / "").lexically_normal().parent_path();
        if (std::filesystem::exists(path) &&
            !(std::filesystem::is_directory(path) && std::filesystem::is_empty(path))) {
            throw Failure({"{0} はもうあります。上書きはしないので、別の名前にしてください。",
                           "{0} already exists, and nothing is overwritten. Choose another name."},
                          {folder_});
        }
        std::map<std::string, std::string> files =
            starter_files(starter_.value_or(is_language_chosen() ? tr({"ja", "en"}) : "ja"));
        // Only kibun.exe has the DLL inside it.
        const std::string beside = utf8_path(native_path(program_file()).parent_path() / "shiori.dll");
        if (!files.contains(starter_module) && path_exists(beside)) files[starter_module] = read_bytes_or_fail(beside);

        const std::string name = compose(without_controls(utf8_path(path.filename())));
        for (const auto& [file, bytes] : files) {
            const bool binary = file.ends_with(".png") || file.ends_with(".dll") || file.ends_with(".lexicon");
            write_or_fail(utf8_path(path) + '/' += file, binary ? bytes : personalised(bytes, name));
        }
        print_line(tr({"{0} を作りました。\n  話す:   kibun chat \"{0}\"\n  書く:   {0}/ghost/master/dict/talk.txt\n  "
                       "動かす: フォルダごと SSP の ghost フォルダに入れます",
                       "Made {0}.\n  Talk to it:  kibun chat \"{0}\"\n  Write in:    {0}/ghost/master/dict/talk.txt\n  "
                       "Run it:      put the folder in SSP's ghost folder"},
                      {folder_}));
        if (!files.contains(starter_module)) {
            print_error(tr({"このプログラムの隣に shiori.dll がありません。SSP で動かすには {0}/ghost/master "
                            "にコピーしてください。",
                            "There is no shiori.dll beside this program. For SSP, copy one into {0}/ghost/master."},
                           {folder_}));
        }
        return exit_success;
    }

private:
    std::string folder_;
    std::optional<std::string> starter_;
};

const Registration new_command("new", {"新しいゴーストを作ります", "Make a new ghost"}, make_command<NewCommand>);

}  // namespace
}  // namespace kibun::cli
