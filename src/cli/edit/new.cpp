// `kibun new`: a small working ghost.
#include "cli/common/command.h"
#include "cli/common/output.h"
#include "starter/starter.h"

namespace kibun::cli {
namespace {

class NewCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {
            {"DIR",
             &folder_,
             {"作るフォルダ。その名前がゴーストの名前になります", "The folder to make. Its name becomes the ghost's"}},
            {"--starter",
             &starter_,
             {"ゴーストが話す言語。sample と sample-en はサンプルゴーストです。省くと --lang、それもなければ日本語",
              "The language that the ghost speaks, or a sample ghost. Default: --lang, else ja"},
             {"ja", "en", "sample", "sample-en"}}};
    }

    int run() override {
        const std::string starter = starter_.value_or(is_language_chosen() ? tr({"ja", "en"}) : "ja");
        const bool has_module = make_ghost(folder_, starter);
        print_line(tr({"{0} を作りました。\n  話す:   kibun chat \"{0}\"\n  書く:   {0}/ghost/master/dict/{1}\n  "
                       "動かす: フォルダごと SSP の ghost フォルダに入れます",
                       "Made {0}.\n  Talk to it:  kibun chat \"{0}\"\n  Write in:    {0}/ghost/master/dict/{1}\n  "
                       "Run it:      put the folder in SSP's ghost folder"},
                      {folder_, starter.starts_with("sample") ? "talk_sky.txt" : "talk.txt"}));
        if (!has_module) {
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
