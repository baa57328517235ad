// Times a SHIORI through its exports: driver LIBRARY FOLDER REQUESTS RESULTS.
//
// REQUESTS holds messages that each end in a NUL. RESULTS gets the load's nanoseconds and a NUL, and then for each
// request its nanoseconds, a space, the response and a NUL. The driver then waits for its standard input to close, so
// that its caller can read the peak memory while the module is still loaded.
#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>

#include "platform/library.h"

namespace {

using Clock = std::chrono::steady_clock;

long long nanoseconds_since(Clock::time_point start) {
    return std::chrono::duration_cast<std::chrono::nanoseconds>(Clock::now() - start).count();
}

void drive(char** arguments) {
    std::ifstream requests(arguments[3], std::ios::binary);
    std::ofstream results(arguments[4], std::ios::binary);
    Clock::time_point start = Clock::now();
    kibun::Library library(arguments[1], arguments[2]);
    results << nanoseconds_since(start) << '\0';

    for (std::string request; std::getline(requests, request, '\0');) {
        start = Clock::now();
        const std::optional<std::string> response = library.request(request);
        results << nanoseconds_since(start) << ' ' << response.value_or("") << '\0';
    }
    results.close();
    static_cast<void>(std::puts("done"));
    static_cast<void>(std::fflush(stdout));
    static_cast<void>(std::getchar());
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 5) return 2;
    try {
        drive(argv);
        return 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
        return 1;
    }
}
