// `kibun adopt`: gives an existing ghost a mood and ears, and leaves its SHIORI running behind Kibun.
#include <algorithm>

#include "base/problems/base_shiori.h"
#include "base/source.h"
#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"
#include "compiler/base_file.h"
#include "platform/console.h"
#include "platform/files.h"
#include "starter/adoption.h"
#include "starter/survey.h"
#include "text/charset.h"
#include "text/fold.h"
#include "text/strings.h"
#include "tooling/text_file.h"

namespace kibun::cli {
namespace {

class AdoptCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {ghost_argument(ghost_),
                {"--style",
                 &style_,
                 {"標準の返事の口調。省くとたずねます", "The style of the standard replies. Default: it asks"}},
                {"--speaks",
                 &speaks_,
                 {"ゴーストが話す言語。省くと辞書から判断します",
                  "The language that the ghost speaks. Default: as its dictionaries show"},
                 {"ja", "en"}},
                {"--base",
                 &base_,
                 {"元の SHIORI の DLL。省くと descript.txt にあるもの",
                  "The ghost's own SHIORI. Default: the one in descript.txt"}},
                {"--undo", &undo_, {"元に戻します", "Put the ghost back as it was"}}};
    }

    int run() override {
        master_ = master_of(master_folder(ghost_));
        const bool adopted = path_exists(master_ + '/' += adoption_record);
        if (undo_) {
            if (!adopted)
                print_line(tr({"adopt したゴーストではないので、戻すものはありません。",
                               "This ghost is not adopted, so there is nothing to undo."}));
            if (adopted) print_all(undo_adoption(master_));
            return exit_success;
        }
        if (adopted) {
            print_all(finish_adoption(master_));
            print_line(tr({"このゴーストは adopt 済みです。設定は kibun.ini で変えられます。口調なら STYLE です。",
                           "This ghost is already adopted. Its settings, such as STYLE, are in kibun.ini."}));
        } else {
            adopt_afresh();
        }
        if (!path_exists(master_ + '/' += adopted_module)) {
            print_error(
                tr({"このプログラムの隣に shiori.dll がありません。SSP で動かすには、Kibun の shiori.dll を "
                    "{0}/kibun.dll という名前でコピーしてください。",
                    "There is no shiori.dll beside this program. For SSP, copy Kibun's shiori.dll to {0}/kibun.dll."},
                   {master_}));
        }
        return exit_success;
    }

private:
    static void print_all(const std::vector<std::string>& lines) {
        for (const std::string& line : lines) print_line(line);
    }

    [[nodiscard]] std::string usable_base() const {
        const std::string descript = master_ + '/' += descript_name;
        // This says how to save it again.
        if (is_utf16_or_binary(read_bytes_or_fail(descript))) read_text_or_fail(descript);
        std::string base = base_ ? *base_ : find_own_shiori(master_);
        const std::optional<Diagnostic> fault = find_base_file(master_, base).fault;
        if (path_exists(master_ + '/' += ini_name) || (fault && fault->problem == &problem::base_is_kibun))
            throw Failure({"このゴーストは、もう Kibun で動いています。", "This ghost already runs on Kibun."});
        if (fault) throw Failure::of(*fault);
        return base;
    }

    /// By its name or its number. Nothing if there is no such style.
    static std::optional<std::string> style_called(const std::string& answer, const std::string& speaks) {
        const std::vector<std::string> offered = ready_styles(speaks, false);
        const auto number = static_cast<std::size_t>(parse_integer(answer).value_or(0));
        if (number >= 1 && number <= offered.size()) return offered[number - 1];
        for (const std::string& name : ready_styles(speaks, true)) {
            if (fold(name) == fold(answer)) return name;
        }
        return answer.empty() || fold(answer) == "plain" ? std::optional<std::string>("") : std::nullopt;
    }

    [[nodiscard]] std::string choose_style(const std::string& speaks) const {
        std::string list;
        int number = 0;
        for (const std::string& name : ready_styles(speaks, false))
            list += "\n  " + std::to_string(++number) + ". " + name;
        if (style_) {
            if (const std::optional<std::string> style = style_called(std::string(trim(*style_)), speaks))
                return *style;
            throw Failure({"「{0}」という口調はありません。次から選んでください。{1}",
                           "There is no style \"{0}\". Choose from:{1}"},
                          {*style_, list});
        }
        while (is_terminal(Stream::input)) {
            print_line(tr({"Kibun の返事は、どの口調にしますか？ 番号を入力してください。Enter だけなら普通です。{0}",
                           "How should Kibun's replies sound? Type a number, or just Enter for plain.{0}"},
                          {list}));
            const std::string answer = replace_invalid(read_console_line().value_or(""));
            if (const std::optional<std::string> style = style_called(std::string(trim(answer)), speaks)) return *style;
        }
        return {};
    }

    void adopt_afresh() const {
        AdoptionPlan plan{usable_base(), {}, {}};
        const Survey survey = survey_ghost(master_);
        plan.language = speaks_.value_or(survey.language);
        plan.style = choose_style(plan.language);
        print_all(adopt(master_, plan));
        print_line(
            tr({"{1} の前に Kibun が入りました。元の辞書とセーブには触れていません。\n  話す:   kibun chat \"{0}\"\n"
                "  戻す:   kibun adopt \"{0}\" --undo\n配布する前に、kibun pack "
                "などで更新ファイル（updates2.dau）を作り直してください。",
                "Kibun now stands in front of {1}, whose dictionaries and save were not touched.\n"
                "  Talk to it:  kibun chat \"{0}\"\n  Go back:     kibun adopt \"{0}\" --undo\n"
                "Before you release it, make its update list (updates2.dau) again, as kibun pack does."},
               {ghost_, plan.base}));
        for (const std::string& place : survey.catch_alls) {
            print_line(paint(
                Colour::yellow,
                tr({"{0}: ここがどんな言葉にも答えるなら、Kibun の出番がありません。その返事を消すか、kibun.ini に "
                    "BASE_FIRST=0 と書いてください。",
                    "{0}: if this answers every message, none is left for Kibun. Remove that answer, or set "
                    "BASE_FIRST=0 in kibun.ini."},
                   {place})));
        }
    }

    std::string ghost_;
    std::string master_;
    std::optional<std::string> style_;
    std::optional<std::string> speaks_;
    std::optional<std::string> base_;
    bool undo_ = false;
};

const Registration adopt_command("adopt",
                                 {"里々や YAYA のゴーストに、書き直さずに気分と耳をつけます",
                                  "Give a Satori or YAYA ghost a mood and ears, without rewriting it"},
                                 make_command<AdoptCommand>);

}  // namespace
}  // namespace kibun::cli
