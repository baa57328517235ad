#include "cli/common/output.h"

#include "cli/common/command.h"
#include "platform/console.h"
#include "platform/native.h"
#include "platform/system.h"
#include "text/strings.h"

namespace kibun::cli {

void print_line(std::string_view text) {
    write_console(Stream::output, std::string(text) + '\n');
}

void print_error(std::string_view text) {
    write_console(Stream::error, std::string(text) + '\n');
}

std::string paint(Colour colour, std::string_view text) {
    static const bool colourful = environment_variable("NO_COLOR").empty() && enable_colour();
    if (!colourful) return std::string(text);
    return "\x1B[" + std::to_string(static_cast<int>(colour)) + 'm' + std::string(text) + "\x1B[0m";
}

std::string headline(const Diagnostic& diagnostic, const std::string& folder) {
    std::string place =
        folder.empty() || diagnostic.file.empty() ? folder + diagnostic.file : folder + '/' + diagnostic.file;
    if (diagnostic.line != 0)
        place += ':' + std::to_string(diagnostic.line) + ':' + std::to_string(std::max<Id>(diagnostic.column, 1));
    const Severity severity = diagnostic.severity();
    const Colour colour = severity == Severity::error     ? Colour::red
                          : severity == Severity::warning ? Colour::yellow
                                                          : Colour::cyan;
    return (place.empty() ? "" : place + ": ") + paint(colour, name_of(severity)) + ": " +
           diagnostic.message(language());
}

void print_hint(const Diagnostic& diagnostic) {
    print_line("    " + paint(Colour::cyan, tr({"ヒント: ", "hint: "})) + diagnostic.hint(language()));
}

void print_with_hint(const Diagnostic& diagnostic, const std::string& folder) {
    Diagnostic placed = diagnostic;
    placed.file = utf8_path((native_path(folder) / native_path(diagnostic.file)).lexically_normal());
    print_line(headline(placed));
    print_hint(diagnostic);
}

}  // namespace kibun::cli
