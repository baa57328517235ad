// One HTTP exchange, as the rest of the studio sees it. Only http/server.cpp knows the library, which is slow to
// compile.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace kibun::studio {

struct WebRequest {
    std::string method;
    std::string target;
    std::string host;
    std::optional<std::string> origin{};
    std::string body{};
};

struct WebResponse {
    unsigned status = 200;
    std::string type = "text/plain; charset=utf-8";
    std::string body{};
    std::vector<std::pair<std::string, std::string>> headers{};
    /// The server stops once this is sent.
    bool last = false;
};

class Site {
public:
    Site() = default;
    virtual ~Site() = default;
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    virtual void listening(std::uint16_t port) = 0;
    /// Sees the headers alone, so that a stranger's body is never read.
    [[nodiscard]] virtual std::optional<WebResponse> refuse(const WebRequest& request) const = 0;
    virtual WebResponse answer(const WebRequest& request) = 0;
};

/// Listens on 127.0.0.1, at the first of `ports` that is free, where 0 is any. Answers one request at a time, on this
/// thread, until a response is the last. False if no port could be had.
bool serve(Site& site, const std::vector<std::uint16_t>& ports);

}  // namespace kibun::studio
