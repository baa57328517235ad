#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/common/command.h"
#include "cli/common/output.h"
#include "kibun/ghost.h"
#include "platform/console.h"
#include "platform/files.h"
#include "text/charset.h"
#include "text/spelling.h"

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

/// A folder dropped on the program arrives as the only argument, and means `check`.
void supply_command(Arguments& arguments) {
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

/// The parser words its errors only in English.
Bilingual advice_for(const CLI::ParseError& error) {
    if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr)
        return {"足りないものがあります。ゴーストのフォルダは「kibun check myghost」のように書きます。",
                "Something is missing. The ghost's folder goes as in \"kibun check myghost\"."};
    if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
        return {
            "余分なものがあります。空白のある名前は \"my ghost\" のように囲み、オプションは --strict のように -- "
            "で始めます。",
            "Put quotes around a name with a space, and begin an option with --."};
    return {"オプションの値が違います。数は、半角の数字で書いてください。",
            "An option's value is wrong. Write a number in plain digits."};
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
    app.set_version_flag("--version", "kibun " + std::string(version()));
    std::string language_name;
    const Argument language_option{
        "--lang", &language_name, {"メッセージの言語", "The language of messages"}, {"ja", "en"}};
    add_argument(app, language_option);

    std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands;
    for (const Registration* each : registered_commands()) {
        auto& [parser, command] =
            commands.emplace_back(app.add_subcommand(std::string(each->name), tr(each->summary)), each->make());
        for (const Argument& argument : command->arguments()) add_argument(*parser, argument);
        add_argument(*parser, language_option);
    }
    try {
        std::reverse(arguments.begin(), arguments.end());
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0) {
            const std::vector<CLI::App*> chosen = app.get_subcommands();
            throw Failure(
                {"{0}\n{1}くわしくは: kibun {2}--help", "{0}\n{1} See: kibun {2}--help"},
                {error.what(), tr(advice_for(error)), chosen.empty() ? "" : chosen.front()->get_name() + ' '});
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
        code = run_program(arguments);
    } catch (const std::exception& error) {
        print_error(std::string("kibun: ") + error.what());
    }
    // Started from Explorer, the window would close before anyone could read it.
    if (arguments.size() <= 1 && (arguments.empty() || path_exists(arguments.front())) && owns_console()) {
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
