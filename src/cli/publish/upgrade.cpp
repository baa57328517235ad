// `kibun upgrade`: this release's DLL and standard dictionaries for a ghost.
#include "publishing/upgrade.h"

#include <array>

#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"
#include "starter/this_release.h"

namespace kibun::cli {
namespace {

using Kind = UpgradeStep::Kind;

/// What the author must know comes last, where it stays on the screen.
constexpr std::array<std::pair<Kind, Bilingual>, 7> step_headings{{
    {Kind::replace, {"新しくします:", "Replace:"}},
    {Kind::add, {"追加します:", "Add:"}},
    {Kind::remove, {"取り除きます（編集はされていません）:", "Remove, as you have not edited them:"}},
    {Kind::keep_removed,
     {"消してあるので、入れません（--standard で入ります）:",
      "Leave out, as you took them out (--standard puts them in):"}},
    {Kind::move_needed,
     {"標準ではなくなりましたが、あなたの辞書が使っているので、移して残します:",
      "Move and keep, as they are no longer standard but your files use them:"}},
    {Kind::move_edited,
     {"編集されているので、そのまま移します。標準の辞書より優先されます。自分で書いた部分だけを残すのがおすすめです:",
      "Move unchanged, as you edited them. They win over the standard files, so it is best to cut them down to what "
      "you wrote:"}},
    {Kind::keep_edited,
     {"編集されているので、古いまま残します。新しくするには、編集を自分の辞書に移し、ファイルを消して、--standard "
      "を付けて実行します:",
      "Keep, as you edited them. For the new ones, move your edits to files of your own, delete these, and use "
      "--standard:"}},
}};

/// Many files of one folder take one line, unless the author must look at each.
void print_steps(const std::vector<UpgradeStep>& steps, Kind kind, Bilingual heading) {
    constexpr std::size_t most_named = 3;
    std::map<std::string, std::vector<const UpgradeStep*>> folders;
    for (const UpgradeStep& step : steps) {
        if (step.kind == kind) folders[step.path.substr(0, step.path.rfind('/') + 1)].push_back(&step);
    }
    if (!folders.empty()) print_line(paint(Colour::bold, tr(heading)));
    for (const auto& [folder, inside] : folders) {
        if (inside.size() > most_named && kind != Kind::keep_edited && inside.front()->other.empty()) {
            print_line(tr({"  {0}（{1} ファイル）", "  {0} ({1} files)"}, {folder, std::to_string(inside.size())}));
            continue;
        }
        for (const UpgradeStep* step : inside)
            print_line("  " + step->path + (step->other.empty() ? "" : " -> " + step->other));
    }
}

class UpgradeCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {
            ghost_argument(ghost_),
            {"--dry-run", &dry_run_, {"何をするかを表示するだけで、何も変えません", "Only show what would be done"}},
            {"--standard",
             &standard_,
             {"この言語の標準辞書を、ゴーストにないものも含めて入れます",
              "Put in this language's standard dictionaries, even those that the ghost lacks"},
             {"ja", "en"}},
            {"--force", &force_, {"新しいエラーが出る場合でも実行します", "Go ahead even if it brings new errors"}}};
    }

    int run() override {
        const std::string master = master_folder(ghost_);
        std::optional<Language> restored;
        if (standard_) restored = *standard_ == "ja" ? Language::ja : Language::en;
        const Release release = this_release();
        const Upgrade upgrade = plan_upgrade(master, release, restored);
        for (const auto& [kind, heading] : step_headings) print_steps(upgrade.steps, kind, heading);
        if (upgrade.lists_deletions)
            print_line(tr({"ユーザーの手元も同じになるように、delete.txt を書き換えます。",
                           "Bring delete.txt up to date, so that your users' copies follow."}));
        if (!upgrade.has_dictionaries)
            print_line(tr({"標準辞書は入っていません。入れるには --standard ja を付けます。",
                           "The ghost has no standard dictionaries. --standard en puts them in."}));
        if (release.module.empty())
            print_error(tr({"このプログラムの隣に shiori.dll がないので、DLL はそのままです。",
                            "There is no shiori.dll beside this program, so the DLL stays as it is."}));
        for (const Diagnostic& error : upgrade.errors) print_with_hint(error, master);
        if (!upgrade.errors.empty() && !force_) {
            print_line(
                tr({"新しくすると上のエラーが出るので、何も変えていません。先に直すか、--force "
                    "を付けて実行し、後で直してください。",
                    "The upgrade would bring these errors, so nothing was changed. Mend them first, or use --force and "
                    "mend them after."}));
            return exit_problems;
        }
        if (upgrade.changes.empty()) {
            print_line(
                tr({"Kibun {0} に合わせて変えるものは、ありません。", "There is nothing to change for Kibun {0}."},
                   {KIBUN_VERSION}));
        } else if (dry_run_) {
            print_line(tr({"--dry-run なので、何も変えていません。", "This was a dry run, and nothing was changed."}));
        } else {
            carry_out(upgrade);
            print_line(tr({"Kibun {0} にしました。kibun check と kibun test で確かめてください。",
                           "Upgraded to Kibun {0}. Now run kibun check and kibun test."},
                          {KIBUN_VERSION}));
        }
        return exit_success;
    }

private:
    std::string ghost_;
    std::optional<std::string> standard_;
    bool dry_run_ = false;
    bool force_ = false;
};

const Registration upgrade_command("upgrade",
                                   {"ゴーストの DLL と標準辞書を、このバージョンにします",
                                    "Bring a ghost's DLL and standard dictionaries to this release"},
                                   make_command<UpgradeCommand>);

}  // namespace
}  // namespace kibun::cli
