// A baseware for the tests under tests/product: it drives a module's real exports as its standard input says.
//
// A command is a word and its arguments in hex. Each is answered by a line of `=` and hex, since a module may print
// too.
#include <atomic>
#include <list>
#include <optional>
#include <stdexcept>
#include <vector>

#include "platform/console.h"
#include "platform/library.h"
#include "platform/native_library.h"
#include "platform/threads.h"
#include "system.h"
#include "text/strings.h"

namespace kibun::test {
namespace {

using Arguments = std::vector<std::string>;

class Host {
public:
    std::string obey(std::string_view command, const Arguments& arguments) {
        if (command == "request") return library().request(arguments.at(0)).value_or("");
        if (command == "load") library_.emplace(arguments.at(0), arguments.at(1));
        if (command == "unload") library_.reset();
        if (command == "load-oem") return request_through_load(arguments);
        if (command == "handles") return std::to_string(handle_mark());
        if (command == "tls") return std::to_string(free_tls_indexes());
        if (command == "hold") return hold_file(arguments.empty() ? "" : arguments[0]) ? "held" : "";
        if (command == "freeze") return freeze_module(arguments.at(0)) ? "frozen" : "";
        if (command == "frozen-response") return take_frozen_response();
        if (command == "repeat") return repeat(arguments);
        return {};
    }

private:
    Library& library() {
        if (!library_) throw std::runtime_error("nothing is loaded");
        return *library_;
    }

    /// Library, folder and request, as a baseware without `loadu` would send them.
    static std::string request_through_load(const Arguments& arguments) {
        void* module = open_library(arguments.at(0));
        const std::string folder = encode_load_path(arguments.at(1), false);
        reinterpret_cast<int (*)(void*, long)>(find_export(module, "load"))(allocate_block(folder),
                                                                            static_cast<long>(folder.size()) - 1);
        auto length = static_cast<long>(arguments.at(2).size());
        void* block = reinterpret_cast<void* (*)(void*, long*)>(find_export(module, "request"))(
            allocate_block(arguments[2]), &length);
        std::string response(static_cast<const char*>(block), static_cast<std::size_t>(length) + 1);
        free_block(block);
        reinterpret_cast<int (*)()>(find_export(module, "unload"))();
        close_library(module);
        return response;
    }

    /// Threads, requests for each, and then the requests to go round. Gives the number that failed.
    std::string repeat(const Arguments& arguments) {
        std::atomic<int> failures = 0;
        const auto count = static_cast<std::size_t>(std::stoi(arguments.at(1)));
        Library& module = library();
        const auto send_all = [&] {
            for (std::size_t index = 0; index < count; ++index) {
                const std::string response = module.request(arguments[2 + index % (arguments.size() - 2)]).value_or("");
                if (!response.starts_with("SHIORI/3.0 20") || response.find("ErrorLevel") != std::string::npos)
                    ++failures;
            }
        };
        std::list<Thread> threads;
        for (int left = std::stoi(arguments.at(0)); left > 0; --left) threads.emplace_back(send_all);
        threads.clear();
        return std::to_string(failures);
    }

    std::optional<Library> library_;
};

void serve() {
    Host host;
    while (const std::optional<std::string> line = read_console_line()) {
        std::string_view rest = *line;
        const std::string_view command = take_word(rest);
        Arguments arguments;
        while (!rest.empty()) arguments.push_back(bytes_from_hex(take_word(rest)).value_or(""));
        write_console(Stream::output, '=' + bytes_to_hex(host.obey(command, arguments)) + '\n');
    }
}

}  // namespace
}  // namespace kibun::test

int main() {
    try {
        kibun::test::serve();
        return 0;
    } catch (const std::exception& error) {
        kibun::write_console(kibun::Stream::error, error.what());
        return 1;
    }
}
