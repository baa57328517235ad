// The Language Server Protocol, without its transport: the JSON text of one message in, JSON texts out.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "lsp/uri.h"

namespace kibun::lsp {

struct Session;

class Server {
public:
    /// Without a language it takes the editor's, and failing that the system's.
    explicit Server(std::optional<Language> language = std::nullopt);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// The response, if it is a request, and any notifications. A malformed message gets an error, and harms nothing.
    /// With `more_waiting`, diagnostics are held back for a later call, so that a burst of keys costs one check.
    std::vector<std::string> receive(std::string_view message, bool more_waiting = false);

    /// Set once the client has sent `exit`.
    [[nodiscard]] std::optional<int> exit_code() const;

private:
    std::unique_ptr<Session> session_;
};

}  // namespace kibun::lsp
