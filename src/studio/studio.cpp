#include "studio/studio.h"

#include <random>

#include "rehearsal/life_page.h"
#include "starter/embedded.h"
#include "studio/desk.h"
#include "studio/welcome.h"
#include "text/strings.h"

namespace kibun::studio {
namespace {

// The editor writes its own style sheet. With no address to fetch from, a style can send nothing away.
constexpr const char* page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
constexpr const char* inert_policy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

WebResponse respond(unsigned status, std::string type, std::string body, const char* policy = inert_policy) {
    return {status,
            std::move(type),
            std::move(body),
            {{"Content-Security-Policy", policy},
             {"X-Content-Type-Options", "nosniff"},
             {"Referrer-Policy", "same-origin"},
             {"Cross-Origin-Resource-Policy", "same-origin"},
             {"Cache-Control", "no-store"}}};
}

WebResponse respond_text(unsigned status, std::string text) {
    return respond(status, "text/plain; charset=utf-8", std::move(text));
}

WebResponse respond_json(const Json& json) {
    return respond(200, "application/json", to_wire(json));
}

WebResponse not_found() {
    return respond_text(404, tr({"そのページはありません。", "There is no such page."}));
}

/// In the same time wherever they differ.
bool begins_with_secret(std::string_view text, std::string_view secret) {
    if (text.size() < secret.size()) return false;
    int difference = 0;
    for (std::size_t index = 0; index < secret.size(); ++index) difference |= text[index] ^ secret[index];
    return difference == 0;
}

const char* type_of(std::string_view name) {
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

Json describe_desk(const Desk* desk) {
    Json state{{"language", tr({"ja", "en"})}, {"version", KIBUN_VERSION}, {"ghost", nullptr}};
    if (desk == nullptr) return state;
    const Workspace& workspace = desk->workspace;
    state["ghost"] = {
        {"root", workspace.root()}, {"prefix", workspace.prefix()}, {"uri", lsp::uri_of_path(workspace.root())}};
    return state;
}

}  // namespace

Studio::Studio(const std::string& ghost, std::function<void(const std::string&)> announce)
    : announce_(std::move(announce)), desk_(ghost.empty() ? nullptr : std::make_unique<Desk>(ghost)) {
    std::random_device entropy;
    for (base_ = "/"; base_.size() <= 32;) base_ += to_hex(entropy(), 8);
    base_ += '/';
}

Studio::~Studio() = default;

void Studio::listening(std::uint16_t port) {
    // A browser leaves out the usual port.
    port_ = port == 80 ? "" : ':' + std::to_string(port);
    announce_("http://127.0.0.1" + port_ + base_);
}

std::optional<WebResponse> Studio::refuse(const WebRequest& request) const {
    const bool own_host = request.host == "127.0.0.1" + port_ || request.host == "localhost" + port_;
    const bool own_origin = !request.origin || *request.origin == "http://" + request.host;
    if (!own_host || !own_origin || !begins_with_secret(request.target, base_)) {
        return respond_text(
            403,
            "kibun のウィンドウに表示されているアドレスを開いてください。アドレスは起動するたびに変わります。\n"
            "Open the address that is shown in kibun's window. It changes at every start.\n");
    }
    const bool call = request.target.compare(base_.size(), 4, "api/") == 0;
    if (request.method != (call ? "POST" : "GET")) return respond_text(405, "");
    return std::nullopt;
}

WebResponse Studio::answer(const WebRequest& request) {
    std::string_view name = std::string_view(request.target).substr(base_.size());
    name = name.substr(0, name.find('?'));
    try {
        return name.starts_with("api/") ? obey(name.substr(4), request.body) : give_file(name);
    } catch (const Failure& failure) {
        return respond_text(422, failure.what());
    } catch (const Json::exception& error) {
        return respond_text(400, error.what());
    } catch (const std::exception& error) {
        return respond_text(500, error.what());
    }
}

WebResponse Studio::give_file(std::string_view name) {
    if (name == "life.html" && desk_ && desk_->simulation && desk_->simulation->is_over())
        return respond(200, type_of(name), life_page(desk_->simulation->life()));
    const std::string wanted = "page/" + std::string(name.empty() ? "index.html" : name);
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.name == wanted) return respond(200, type_of(wanted), std::string(file.bytes), page_policy);
    }
    return not_found();
}

WebResponse Studio::obey(std::string_view verb, const std::string& body) {
    // Copying a value recurses as deep as it nests.
    constexpr int deepest = 32;
    const Json call = Json::parse(body, [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
        if (depth > deepest) throw Failure({"入れ子が深すぎます。", "That is nested too deeply."});
        return true;
    });
    if (const std::string chosen = call.value("language", ""); !chosen.empty())
        set_language(chosen == "ja" ? Language::ja : Language::en);

    if (verb == "folders") return respond_json(folders_in(call.at("path")));
    if (verb == "make") return respond_json(make_ghost_in(call.at("parent"), call.at("name"), call.at("starter")));
    if (verb == "open") desk_ = std::make_unique<Desk>(pasted_path(call.at("path").get<std::string>()));
    if (verb == "close" || verb == "quit") desk_.reset();
    if (verb == "state" || verb == "open" || verb == "close" || verb == "quit") {
        WebResponse response = respond_json(describe_desk(desk_.get()));
        response.last = verb == "quit";
        return response;
    }

    // Another tab may have opened another ghost, which must not get this one's text.
    if (!desk_ || call.value("root", "") != desk_->workspace.root())
        return respond_text(409, tr({"このゴーストは、もう開かれていません。", "This ghost is no longer open."}));
    if (verb == "picture") return respond(200, "application/octet-stream", desk_->workspace.picture(call.at("path")));
    if (verb == "archive") return respond(200, "application/octet-stream", desk_->archive);
    for (const std::span<const Verb> verbs : {file_verbs(), stage_verbs(), tool_verbs()}) {
        for (const Verb& each : verbs) {
            if (each.name == verb) return respond_json(each.run(*desk_, call));
        }
    }
    return not_found();
}

}  // namespace kibun::studio
