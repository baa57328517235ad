// `kibun chat`: talk to a ghost in the terminal, or from a pipe.
#include <algorithm>
#include <array>
#include <chrono>

#include "cli/common/output.h"
#include "cli/common/run_options.h"
#include "platform/console.h"
#include "platform/threads.h"
#include "rehearsal/explainer.h"
#include "rehearsal/stage.h"
#include "rehearsal/state_view.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun::cli {
namespace {

enum class ChatVerb { talk, event, menu, stroke, teach, state, explain, run, clock, wait, restart, help, quit };

struct ChatHelp {
    std::string_view name;
    std::string_view operands;
    Bilingual meaning;
};

/// By ChatVerb.
constexpr std::array<ChatHelp, 13> chat_verbs{{
    {"talk", "[N]", {"ランダムトーク", "Idle talk"}},
    {"event", "ID, R0, R1...", {"イベントを送る", "Send any event"}},
    {"menu", "[PART]", {"ダブルクリック。選択肢は番号で選びます", "Double-click. Answer a choice with its number"}},
    {"stroke", "PART", {"なでる", "Stroke a part, such as Head"}},
    {"teach", "", {"単語を教える", "Teach a word"}},
    {"state", "", {"気分、記憶、変数を見る", "Show mood, memory and variables"}},
    {"explain", "[on|off]", {"直前の返事の理由。on で毎回表示", "Why the last reply; with on, every reply"}},
    {"do", "STATEMENTS", {"@do と同じ（例: senti = 40）", "As @do, such as senti = 40"}},
    {"clock", "2026-04-01 07:30", {"時計を合わせる", "Set the clock"}},
    {"wait", "5m", {"時間を進める（s, m, h, d）", "Let time pass (s, m, h, d)"}},
    {"restart", "[2026-04-02 08:00]", {"終了して、その時刻に起動し直す", "Close, and start again at that time"}},
    {"help", "", {"この一覧", "This list"}},
    {"quit", "", {"終わる", "Close the ghost"}},
}};

class Chat {
public:
    Chat(const RunOptions& options, bool explain, bool boots)
        : stage_(with_tools(options), options.start_time()), explain_(explain), boots_(boots) {
        explainer_.follow(stage_.engine());
    }

    void boot() {
        if (!boots_) return;
        const Scene first = stage_.engine().mind().state().replies == 0 ? stage_.send("OnFirstBoot", {"0"}) : Scene();
        show(first);
        if (!first.spoke()) show(stage_.send("OnBoot", {"master"}));
    }

    void close() {
        if (boots_ && !closed_) say_farewell();
    }

    [[nodiscard]] bool is_closed() const { return closed_; }

    void notice_edits() {
        if (!stage_.engine().reload_if_changed()) return;
        print_line(paint(Colour::dim, tr({"（辞書を読み直しました）", "(The dictionaries were reloaded.)"})));
        for (const std::string& mistake : stage_.engine().take_announcements()) print_line(paint(Colour::red, mistake));
    }

    /// No ticks come between lines, and a chat may end with Ctrl+C. It writes only with --save.
    void save() { stage_.engine().save_changes(); }

    void take(std::string_view line) {
        notice_edits();
        line = trim(line);
        if (line.empty()) return;
        if (std::string_view rest = line; consume(rest, '/')) return command(rest);
        const int number = parse_integer(line).value_or(0);
        if (number >= 1 && number <= static_cast<int>(stage_.choices().size()))
            return show(stage_.choose(static_cast<std::size_t>(number) - 1));
        show_or_say_so(stage_.awaits_input() ? stage_.type(std::string(line)) : stage_.hear(std::string(line)));
    }

private:
    EngineOptions with_tools(const RunOptions& options) {
        EngineOptions engine = options.engine_options();
        engine.tracer = &explainer_;
        engine.live_reload = true;
        return engine;
    }

    void say_farewell() { show(stage_.send("OnClose", {"user"})); }

    void restart(std::optional<Time> time) {
        close();
        stage_.restart(time);
        closed_ = false;
        boot();
    }

    void show(const Scene& scene) {
        explanation_ = explainer_.take();
        for (const Response::Error& error : scene.errors)
            print_error(std::string(error.level) + ": " + error.description);
        for (const Transcript::Line& line : scene.transcript.lines) {
            const std::string name = stage_.engine().dictionary().cast.name_of(line.scope);
            print_line(paint(line.scope == main_scope ? Colour::cyan : Colour::green, without_controls(name)) +
                       (line.face.empty() ? "" : paint(Colour::dim, "(" + line.face + ")")) + ": " + line.text);
        }
        int number = 0;
        for (const Transcript::Choice& choice : scene.transcript.choices)
            print_line("  " + paint(Colour::yellow, std::to_string(++number) + ".") + ' ' + choice.label);
        if (scene.spoke()) print_line(paint(Colour::dim, "  [" + state_summary(stage_.engine().mind()) + "]"));
        if (scene.spoke() && stage_.awaits_input())
            print_line(paint(Colour::yellow, tr({"  （入力待ち）", "  (It is waiting for you to type.)"})));
        if (explain_) show_explanation();
        closed_ |= scene.transcript.closes;
    }

    void show_or_say_so(const Scene& scene) {
        if (!scene.spoke()) print_line(paint(Colour::dim, tr({"（返事なし）", "(No reply.)"})));
        show(scene);
    }

    void show_explanation() const {
        for (const std::string& line : explanation_) print_line(paint(Colour::dim, "  | " + line));
    }

    static void show_help() {
        for (const ChatHelp& verb : chat_verbs) {
            std::string usage = "/" + std::string(verb.name) + ' ' + std::string(verb.operands);
            usage.resize(29, ' ');
            print_line("  " + usage + tr(verb.meaning));
        }
    }

    void command(std::string_view text) {
        const std::string name = fold(take_word(text));
        NearestName nearest(name);
        for (std::size_t index = 0; index < chat_verbs.size(); ++index) {
            if (chat_verbs[index].name == name) return obey(static_cast<ChatVerb>(index), std::string(text));
            nearest.consider(chat_verbs[index].name);
        }
        throw Failure(
            {"/{0} というコマンドはありません。/{1} を試してください。", "There is no command /{0}. Try /{1}."},
            {name, nearest.best().empty() ? "help" : nearest.best()});
    }

    void obey(ChatVerb verb, const std::string& operand) {
        const auto need = [&](auto value) {
            const ChatHelp& help = chat_verbs.at(static_cast<std::size_t>(verb));
            if (!value) {
                throw Failure({"書き方: /{0} {1}", "Write it like this: /{0} {1}"},
                              {std::string(help.name), std::string(help.operands)});
            }
            return *value;
        };
        const std::optional<std::string> text = operand.empty() ? std::nullopt : std::optional(operand);
        switch (verb) {
            case ChatVerb::talk:
                for (int count = text ? need(parse_integer(operand)) : 1; count > 0; --count)
                    show_or_say_so(stage_.send("OnAITalk"));
                break;
            case ChatVerb::event: show_or_say_so(stage_.send_written(need(text))); break;
            case ChatVerb::menu:
                show_or_say_so(stage_.send("OnMouseDoubleClick", {"0", "0", "0", "0", operand, "0"}));
                break;
            case ChatVerb::stroke:
                // A ghost ignores strokes while its menu is open, and a terminal has no balloon to close.
                stage_.dismiss();
                show_or_say_so(stage_.stroke(need(text)));
                break;
            case ChatVerb::teach:
                show(stage_.open_teach_box());
                print_line(paint(Colour::yellow, tr({"  （教える単語をどうぞ）", "  (Type the word to teach.)"})));
                break;
            case ChatVerb::state:
                for (const std::string& line : state_details(stage_.engine().mind(), stage_.now()))
                    print_line("  " + line);
                break;
            case ChatVerb::explain:
                if (text) explain_ = fold(operand) != "off";
                if (!text) show_explanation();
                break;
            case ChatVerb::run: stage_.run_statements(need(text)); break;
            case ChatVerb::clock: stage_.set_clock(need(parse_time(operand))); break;
            case ChatVerb::wait:
                stage_.wait(need(parse_duration(operand)), [&](const Scene& scene) { show(scene); });
                break;
            case ChatVerb::restart: restart(text ? std::optional(need(parse_time(operand))) : std::nullopt); break;
            case ChatVerb::help: show_help(); break;
            case ChatVerb::quit:
                say_farewell();
                closed_ = true;
                break;
        }
    }

    Explainer explainer_;
    GhostStage stage_;
    bool explain_;
    bool boots_;
    bool closed_ = false;
    std::vector<std::string> explanation_;
};

/// Reading a line blocks, so another thread watches for saved files meanwhile. Lock it to use the chat.
class EditWatcher : public Mutex {
public:
    explicit EditWatcher(Chat& chat) : thread_([this, &chat] { watch(chat); }) {}
    ~EditWatcher() {
        const std::lock_guard guard(*this);
        stopping_ = true;
        stop_.wake_all();
    }

private:
    void watch(Chat& chat) {
        for (const std::lock_guard guard(*this); !stopping_; stop_.wait_for(*this, std::chrono::milliseconds(500)))
            chat.notice_edits();
    }

    Condition stop_;
    bool stopping_ = false;
    Thread thread_;
};

class ChatCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return options_.arguments(
            {{"--explain", &explain_, {"返事のたびに理由を表示します", "Show why, after every reply"}},
             {"--no-boot", &no_boot_, {"起動と終了のイベントを送りません", "Send no boot or close event"}}});
    }

    int run() override {
        Chat chat(options_, explain_, !no_boot_);
        const bool interactive = is_terminal(Stream::input);
        if (interactive) {
            print_line(paint(Colour::dim, tr({"話しかけてください。/help でコマンド一覧、/quit で終わります。",
                                              "Type to talk. /help lists the commands, and /quit ends."})));
        }
        chat.boot();

        EditWatcher watcher(chat);
        int code = exit_success;
        for (bool open = !chat.is_closed(); open;) {
            if (interactive) write_console(Stream::output, "> ");
            const std::optional<std::string> line = read_console_line();
            const std::lock_guard lock(watcher);
            if (line && !take_line_of(chat, *line, interactive)) code = interactive ? code : exit_usage;
            if (!line) chat.close();
            open = line && !chat.is_closed();
        }
        return code;
    }

private:
    static bool take_line_of(Chat& chat, const std::string& line, bool interactive) {
        try {
            if (!is_utf8(line) || line.find('\0') != std::string::npos) {
                throw Failure({"入力がUTF-8ではありません。UTF-8で保存し直してください。",
                               "The input is not UTF-8. Save it again as UTF-8."});
            }
            if (!interactive && !trim(line).empty()) print_line("> " + without_controls(trim(line)));
            chat.take(line);
            chat.save();
            return true;
        } catch (const Failure& failure) {
            print_error(failure.what());
            return false;
        }
    }

    RunOptions options_;
    bool explain_ = false;
    bool no_boot_ = false;
};

const Registration chat_command("chat", {"ゴーストと話します", "Talk to a ghost"}, make_command<ChatCommand>);

}  // namespace
}  // namespace kibun::cli
