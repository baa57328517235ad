#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/common/command.h"
#include "cli/common/output.h"
#include "cli/common/run_options.h"
#include "kibun/ghost.h"
#include "platform/console.h"
#include "platform/files.h"
#include "text/charset.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun::cli {
namespace {

using Arguments = std::vector<std::string>;

void add_argument(CLI::App& app, const Argument& argument) {
    const bool optional = argument.name.starts_with('[');
    const std::string name = optional ? argument.name.substr(1, argument.name.size() - 2) : argument.name;
    CLI::Option* option = std::visit(
        [&](auto* target) {
            if constexpr (std::is_same_v<decltype(target), bool*>) {
                return app.add_flag(name, *target, tr(argument.help));
            } else {
                return app.add_option(name, *target, tr(argument.help));
            }
        },
        argument.target);
    if (!optional && !name.starts_with('-')) option->required();
    if (name.starts_with('-') && std::holds_alternative<Arguments*>(argument.target)) option->allow_extra_args(false);
    if (!argument.choices.empty()) option->check(CLI::IsMember(argument.choices));
}

/// The help is worded before it is parsed, so the language must be known first.
void choose_language(const Arguments& arguments) {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::string joined =
            index > 0 && arguments[index - 1] == "--lang" ? "--lang=" + arguments[index] : arguments[index];
        if (joined == "--lang=ja" || joined == "--lang=en")
            set_language(joined == "--lang=ja" ? Language::ja : Language::en);
    }
}

/// A double click on the program means `studio`. A folder dropped on it arrives as the only argument, and means
/// `check`.
void supply_command(Arguments& arguments) {
    if (arguments.empty() && owns_console()) arguments.emplace_back("studio");
    if (arguments.empty() || arguments.front().starts_with('-')) return;
    NearestName nearest(arguments.front());
    for (const Registration* command : registered_commands()) {
        if (command->name == arguments.front()) return;
        nearest.consider(command->name);
    }
    if (!path_exists(arguments.front())) {
        if (arguments.front().find("　") != std::string::npos)
            throw Failure(
                {"空白が全角です。半角の空白で区切ってください。", "That space is full-width. Type a plain one."});
        throw Failure({"「{0}」というコマンドやフォルダはありません。kibun {1} を試してください。",
                       "There is no command or folder \"{0}\". Try: kibun {1}"},
                      {arguments.front(), nearest.best().empty() ? "--help" : nearest.best()});
    }
    arguments.insert(arguments.begin(), "check");
}

/// The parser words its errors only in English, and names the argument at fault only in those words.
std::string explain_usage(const CLI::ParseError& error, const CLI::App& command, const std::vector<Argument>& known) {
    if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr) {
        const CLI::App& program = command.get_parent() != nullptr ? *command.get_parent() : command;
        const std::string extra = program.remaining(true).at(0);
        if (extra.starts_with('-')) {
            NearestName nearest(extra.substr(0, extra.find('=')));
            for (const Argument& argument : known) nearest.consider(argument.name);
            return tr({"{0} というオプションはありません。", "There is no option {0}."}, {extra}) +
                   (nearest.best().empty() ? ""
                                           : tr({"もしかして {0} ですか？", " Did you mean {0}?"}, {nearest.best()}));
        }
        return tr(
            {"「{0}」が余分です。空白のある名前は \"my ghost\" のように囲み、オプションは --strict のように -- "
             "で始めます。",
             "\"{0}\" is one argument too many. Put quotes around a name with a space, and begin an option with --."},
            {extra});
    }

    const Argument* culprit = nullptr;
    for (const std::string_view word : split(error.what(), U" :=,")) {
        for (const Argument& argument : known) {
            if (culprit == nullptr && (word == argument.name || '[' + std::string(word) + ']' == argument.name))
                culprit = &argument;
        }
    }
    if (culprit == nullptr) return tr({"コマンドの書き方が違います。", "The command is not written as it should be."});
    std::string takes = tr(culprit->help);
    for (const std::string& choice : culprit->choices)
        takes += (choice == culprit->choices.front() ? ": " : ", ") + choice;
    const std::vector<std::string> details{culprit->name, takes};
    if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr)
        return tr({"{0} が足りません（{1}）。ゴーストのフォルダは「kibun check myghost」のように書きます。",
                   "{0} is missing ({1}). The ghost's folder goes as in \"kibun check myghost\"."},
                  details);
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr)
        return tr(
            {"{0} は一度だけ書き、値をひとつ続けてください（{1}）。", "Give {0} once, with one value after it ({1})."},
            details);
    if (dynamic_cast<const CLI::ValidationError*>(&error) != nullptr || std::holds_alternative<bool*>(culprit->target))
        return tr({"{0} にその値は使えません（{1}）。", "{0} cannot have that value ({1})."}, details);
    return tr(
        {"{0} には、整数を半角の数字で書いてください（{1}）。", "{0} takes a whole number in plain digits ({1})."},
        details);
}

/// The parser's own words in the help. Commands inherit them, so this comes before they are added.
void word_help(CLI::App& app) {
    app.option_defaults()->group(tr({"オプション", "Options"}));
    app.set_help_flag("-h,--help", tr({"この説明を表示します", "Print this help"}));
    app.set_version_flag("--version", "kibun " + std::string(version()))
        ->description(tr({"バージョンを表示します", "Print the version"}));
    app.group(tr({"コマンド", "Subcommands"}));
    for (const Bilingual label : {Bilingual{"使い方", "Usage"},
                                  {"引数", "Positionals"},
                                  {"オプション", "OPTIONS"},
                                  {"コマンド", "SUBCOMMAND"},
                                  {"必須", "REQUIRED"}})
        app.get_formatter()->label(std::string(label.en), tr(label));
}

int run_program(Arguments arguments) {
    choose_language(arguments);
    if (!std::all_of(arguments.begin(), arguments.end(), [](const std::string& each) { return is_utf8(each); })) {
        throw Failure({"引数がUTF-8ではありません。", "An argument is not UTF-8."});
    }
    supply_command(arguments);

    CLI::App app(tr({"Kibun のゴーストを作り、確かめ、話すための道具です。", "Make, check and talk to Kibun ghosts."}),
                 "kibun");
    app.allow_windows_style_options(false)->require_subcommand(0, 1);
    app.footer(tr({"はじめての方は docs/ja/tutorial.md をどうぞ。", "New to Kibun? Start with docs/en/tutorial.md."}));
    word_help(app);
    std::string language_name;
    const Argument language_option{
        "--lang", &language_name, {"メッセージの言語", "The language of messages"}, {"ja", "en"}};
    add_argument(app, language_option);

    std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands;
    for (const Registration* each : registered_commands()) {
        auto& [parser, command] =
            commands.emplace_back(app.add_subcommand(std::string(each->name), tr(each->summary)), each->make());
        parser->get_help_ptr()->group(app.option_defaults()->get_group());
        for (const Argument& argument : command->arguments()) add_argument(*parser, argument);
        add_argument(*parser, language_option);
    }
    try {
        std::reverse(arguments.begin(), arguments.end());
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0) {
            const CLI::App* chosen = &app;
            std::vector<Argument> known;
            for (const auto& [parser, command] : commands) {
                if (!parser->parsed()) continue;
                chosen = parser;
                known = command->arguments();
            }
            known.push_back(language_option);
            throw Failure({"{0}\nくわしくは: kibun {1}--help", "{0}\nSee: kibun {1}--help"},
                          {explain_usage(error, *chosen, known), chosen == &app ? "" : chosen->get_name() + ' '});
        }
        std::ostringstream text;
        app.exit(error, text, text);
        write_console(Stream::output, text.str());
        return exit_success;
    }
    for (const auto& [parser, command] : commands) {
        if (parser->parsed()) return command->run();
    }
    write_console(Stream::error, app.help());
    return exit_usage;
}

int run_and_report(const Arguments& arguments) {
    int code = exit_usage;
    try {
        const int result = run_program(arguments);
        require_saved();
        code = result;
    } catch (const std::exception& error) {
        print_error(std::string("kibun: ") + error.what());
    }
    // Started from Explorer, the window would close before anyone could read it.
    const bool dropped = arguments.size() == 1 && path_exists(arguments.front());
    if ((dropped || (arguments.empty() && code != exit_success)) && owns_console()) {
        print_line(tr({"何かキーを押すと閉じます。", "Press any key to close."}));
        wait_for_key();
    }
    return code;
}

}  // namespace
}  // namespace kibun::cli

int main(int argc, char** argv) {
    try {
        return kibun::cli::run_and_report(kibun::program_arguments(argc, argv));
    } catch (...) {
        return kibun::cli::exit_usage;
    }
}
