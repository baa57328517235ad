// One HTTP POST that can be cancelled: WinHTTP on Windows, libcurl elsewhere. It follows no redirect.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace kibun {

struct Address {
    bool secure = false;
    std::string host;  ///< In lower case. An IPv6 address keeps its brackets.
    int port = 0;
    std::string path;
    bool loopback = false;  ///< Then no proxy is used.

    /// `https://host:port`.
    [[nodiscard]] std::string origin() const {
        const bool usual = port == (secure ? 443 : 80);
        return (secure ? "https://" : "http://") + host + (usual ? "" : ':' + std::to_string(port));
    }
};

struct HttpRequest {
    Address address;
    std::vector<std::string> headers;  ///< `Name: value`.
    std::string body;
    int timeout_seconds = 0;  ///< For the whole exchange.
    std::size_t most_bytes = 0;
};

struct HttpResponse {
    enum class Fault { none, unreachable, timed_out, too_large, cancelled };

    Fault fault = Fault::none;
    int status = 0;
    std::string retry_after{};
    std::string body{};  ///< After a fault, its cause.
};

using HttpClient = std::function<HttpResponse(const HttpRequest&, const std::atomic<bool>& cancelled)>;

/// Blocks, and returns within a tenth of a second of being cancelled.
HttpResponse http_post(const HttpRequest& request, const std::atomic<bool>& cancelled);

}  // namespace kibun
