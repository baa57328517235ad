// `kibun pack`: the .nar, and the files for network update.
#include "publishing/pack.h"

#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"

namespace kibun::cli {
namespace {

class PackCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {ghost_argument(ghost_),
                {"--output",
                 &nar_,
                 {"作る .nar。省くと、ゴーストのフォルダの隣に同じ名前で作ります",
                  "The .nar to write. Default: beside the ghost's folder, with its name"}},
                {"--tree",
                 &tree_,
                 {"ネットワーク更新用にアップロードするファイルを、このフォルダにそろえます",
                  "Fill this folder with the files to upload for network update"}}};
    }

    int run() override {
        const std::string master = master_folder(ghost_);
        const Packing packing = pack_ghost(master, nar_);
        for (const Diagnostic& diagnostic : packing.diagnostics) print_with_hint(diagnostic, master_of(master));
        if (packing.archive.empty()) {
            print_line(tr({"エラーがあるので、何も作りませんでした。", "There are errors, so nothing was written."}));
            return exit_problems;
        }
        write_packing(packing, tree_);
        print_line(tr({"{0} を作りました（{1} ファイル、{2} KB）。\nupdates2.dau と updates.txt を {3} に書きました。",
                       "Made {0} ({1} files, {2} KB).\nWrote updates2.dau and updates.txt in {3}."},
                      {packing.nar, std::to_string(packing.archived_files),
                       std::to_string(packing.archive.size() / 1024 + 1), packing.root}));
        for (const std::string& path : packing.altered)
            print_line(tr({"配布する {0} からは、制作用の設定を除きました。手元のファイルはそのままです。",
                           "{0} ships without its settings for development. Your own copy keeps them."},
                          {path}));
        if (!tree_.empty()) {
            print_line(tr({"ネットワーク更新には、{0} の中身を homeurl の場所へアップロードしてください。",
                           "For network update, upload what is in {0} to the homeurl."},
                          {tree_}));
        } else {
            print_line(
                tr({"ネットワーク更新には、ゴーストのフォルダではなく、--tree フォルダ名 "
                    "で作ったものをアップロードします。",
                    "For network update, upload what --tree FOLDER makes, and not the ghost's own folder."}));
        }
        return exit_success;
    }

private:
    std::string ghost_;
    std::string nar_;
    std::string tree_;
};

const Registration pack_command("pack",
                                {"配布用の .nar と、ネットワーク更新のファイルを作ります",
                                 "Make the .nar, and the files for network update"},
                                make_command<PackCommand>);

}  // namespace
}  // namespace kibun::cli
