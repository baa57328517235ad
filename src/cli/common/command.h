// What a command of the `kibun` program is. Only main.cpp includes the argument parser, which is slow to compile.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tooling/wording.h"

namespace kibun::cli {

inline constexpr int exit_success = 0;
/// The ghost has errors, or a test failed.
inline constexpr int exit_problems = 1;
/// The command itself was wrong, or could not be carried out. A Failure ends it so.
inline constexpr int exit_usage = 2;

struct Argument {
    /// `GHOST` is positional and required, `[KEY]` positional and optional, and `--seed` an option.
    std::string name;
    /// A bool is a flag.
    std::variant<bool*, int*, std::string*, std::optional<std::string>*, std::optional<std::uint64_t>*,
                 std::vector<std::string>*>
        target;
    Bilingual help;
    /// If not empty, the values that are accepted.
    std::vector<std::string> choices{};
};

class Command {
public:
    Command() = default;
    virtual ~Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;

    virtual std::vector<Argument> arguments() = 0;
    /// Gives the exit code.
    virtual int run() = 0;
};

/// A constant of this type, at namespace scope in a command's file, adds the command to the program.
struct Registration {
    using Make = std::unique_ptr<Command> (*)();

    Registration(std::string_view command_name, Bilingual command_summary, Make make_command) noexcept;

    std::string_view name;
    Bilingual summary;
    Make make;
    const Registration* next;
};

template <typename T>
std::unique_ptr<Command> make_command() {
    return std::make_unique<T>();
}

/// By name.
std::vector<const Registration*> registered_commands();

}  // namespace kibun::cli
