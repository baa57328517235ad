// `kibun hear`: how a ghost analyses a message. Nothing is said or saved.
#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"
#include "platform/console.h"
#include "rehearsal/heard.h"
#include "text/charset.h"
#include "text/strings.h"

namespace kibun::cli {
namespace {

class HearCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {ghost_argument(ghost_),
                {"[TEXT]",
                 &texts_,
                 {"ユーザーの発言。なければ標準入力から1行ずつ読みます",
                  "What the user says. Without it, each line of standard input"}},
                {"--format", &format_, {"出力の形式", "The form of the output"}, {"text", "json"}}};
    }

    int run() override {
        const std::string master = master_folder(ghost_);
        std::vector<GhostFile> files = read_ghost_files(master);
        for (GhostFile& overlay : read_overlays(master)) files.push_back(std::move(overlay));
        const LoadedGhost ghost = compile_ghost(std::move(files));
        for (const Diagnostic& diagnostic : ghost.dictionary.diagnostics) {
            if (diagnostic.severity() == Severity::error) print_error(diagnostic.one_line(language()));
        }
        for (const std::string& text : texts_) show(ghost, text);
        for (int number = 1; texts_.empty(); ++number) {
            const std::optional<std::string> line = read_console_line();
            if (!line) break;
            if (!is_utf8(*line))
                throw Failure({"入力の{0}行目がUTF-8ではありません。", "Line {0} of the input is not UTF-8."},
                              {std::to_string(number)});
            show(ghost, *line);
        }
        return exit_success;
    }

private:
    void show(const LoadedGhost& ghost, std::string_view text) const {
        const WordTable& words = ghost.dictionary.words;
        const Utterance heard = ghost.analyser->analyse(trim(text), words);
        if (format_ == "json") {
            print_line(heard_as_json(heard, words));
            return;
        }
        print_line(paint(Colour::bold, without_controls(heard.text.original())));
        for (const std::string& line : describe_heard(heard, words)) print_line("  " + line);
    }

    std::string ghost_;
    std::vector<std::string> texts_;
    std::string format_ = "text";
};

const Registration hear_command("hear", {"発言をどう聞き取るかを表示します", "Show how a message is analysed"},
                                make_command<HearCommand>);

}  // namespace
}  // namespace kibun::cli
