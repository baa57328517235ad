// The language server, kept in step with a workspace. The page names files by their paths and never by a URI of its
// own, so it cannot have the server read outside the ghost.
#pragma once

#include <map>
#include <string>

#include "lsp/server.h"
#include "studio/json.h"
#include "studio/workspace.h"

namespace kibun::studio {

class Adviser {
public:
    explicit Adviser(const Workspace& workspace) : workspace_(workspace) {}

    /// The result of `textDocument/<question>` for that file, or with `resolve` the whole of a completion.
    Json ask(const std::string& question, const std::string& path, Json parameters);
    /// The diagnostics of the whole ghost, by URI. `path` is the file in the editor, if there is one.
    Json problems(const std::string& path);

    /// The names of the kinds of semantic token, once anything has been asked.
    [[nodiscard]] const Json& legend() const { return legend_; }

private:
    void keep_up(const std::string& path);
    Json call(const std::string& method, Json parameters, bool answered = false);
    [[nodiscard]] Json identify(const std::string& path) const;

    const Workspace& workspace_;
    lsp::Server server_;
    std::optional<Language> language_;
    std::uint64_t stamp_ = 0;
    int version_ = 0;
    std::map<std::string, std::string> opened_;
    Json problems_ = Json::object();
    Json legend_;
};

}  // namespace kibun::studio
