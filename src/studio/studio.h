// The studio's site: who may ask, and what each address gives.
//
// Everything lies under /TOKEN/, which only the one who started the program knows. Any page in any browser can send to
// loopback, so the Host must be ours, which defeats a name that was pointed here, and so must the Origin.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "studio/http.h"

namespace kibun::studio {

struct Desk;

class Studio : public Site {
public:
    /// `ghost` may be empty. `announce` hears the address. Throws Failure if that is no ghost.
    Studio(const std::string& ghost, std::function<void(const std::string&)> announce);
    ~Studio() override;

    void listening(std::uint16_t port) override;
    [[nodiscard]] std::optional<WebResponse> refuse(const WebRequest& request) const override;
    WebResponse answer(const WebRequest& request) override;

private:
    WebResponse give_file(std::string_view name);
    WebResponse obey(std::string_view verb, const std::string& body);

    std::function<void(const std::string&)> announce_;
    std::string base_;  ///< `/TOKEN/`.
    std::string port_;
    std::unique_ptr<Desk> desk_;
};

}  // namespace kibun::studio
