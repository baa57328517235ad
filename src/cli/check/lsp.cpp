// `kibun lsp`: the language server, on standard input and output.
#include "cli/common/command.h"
#include "lsp/framing.h"
#include "lsp/server.h"
#include "platform/console.h"
#include "platform/input.h"

namespace kibun::cli {
namespace {

class LspCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {{"--stdio",
                 &stdio_,
                 {"何も変えません。これをつけるエディターのためにあります", "Changes nothing. Some editors pass it"}}};
    }

    int run() override {
        if (is_terminal(Stream::input))
            throw Failure({"これはエディターが起動するコマンドです。docs/ja/editors.md を見てください。",
                           "This command is for an editor to start. See docs/en/editors.md."});
        lsp::Server server(is_language_chosen() ? std::optional(language()) : std::nullopt);
        for (std::optional<std::string> message = take(true); message;) {
            std::optional<std::string> next = take(false);
            for (const std::string& reply : server.receive(*message, next.has_value()))
                write_console(Stream::output, lsp::framed(reply));
            if (const std::optional<int> code = server.exit_code()) return *code;
            message = next ? std::move(next) : take(true);
        }
        return exit_problems;
    }

private:
    /// Nothing at the end of input, or if it would have to wait and may not.
    std::optional<std::string> take(bool waits) {
        for (;;) {
            if (std::optional<std::string> message = reader_.next()) return message;
            const std::string bytes = waits || has_input() ? read_input() : "";
            if (bytes.empty()) return std::nullopt;
            reader_.add(bytes);
        }
    }

    bool stdio_ = false;
    lsp::MessageReader reader_;
};

const Registration lsp_command("lsp", {"エディターのための言語サーバーです", "The language server, for editors"},
                               make_command<LspCommand>);

}  // namespace
}  // namespace kibun::cli
