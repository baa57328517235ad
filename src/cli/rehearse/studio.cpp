// `kibun studio`: serves the studio to this machine's browser.
#include "studio/studio.h"

#include "cli/common/command.h"
#include "cli/common/output.h"
#include "platform/desktop.h"

namespace kibun::cli {
namespace {

/// A browser keeps unsaved text and settings by port, so the studio comes back to the same one when it can.
constexpr std::uint16_t usual_port = 29801;

class StudioCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {{"[GHOST]",
                 &ghost_,
                 {"ゴーストのフォルダ。省くと、ページで選びます",
                  "The ghost's folder. Without it, choose one in the page"}},
                {"--no-browser",
                 &no_browser_,
                 {"ブラウザを開かず、アドレスだけを表示します", "Print the address, and open no browser"}},
                {"--port", &port_, {"ポート番号。0 は空いているどれか", "The port. 0 is any that is free"}}};
    }

    int run() override {
        if (port_ > UINT16_MAX) throw Failure({"--port は 0 から 65535 です。", "--port goes from 0 to 65535."});
        const std::vector<std::uint16_t> ports =
            port_ ? std::vector{static_cast<std::uint16_t>(*port_)} : std::vector<std::uint16_t>{usual_port, 0};
        studio::Studio site(ghost_, [this](const std::string& address) { announce(address); });
        if (studio::serve(site, ports)) return exit_success;
        throw Failure({"ポート {0} は使えません。--port で別の番号を指定してください。",
                       "Port {0} cannot be had. Give another with --port."},
                      {std::to_string(ports.front())});
    }

private:
    void announce(const std::string& address) const {
        print_line(address);
        print_line(tr(
            {"Kibun スタジオは、このアドレスで動いています。終わるときは Ctrl+C を押すか、このウィンドウを閉じます。",
             "Kibun Studio is running at this address. To stop it, press Ctrl+C or close this window."}));
        if (!no_browser_ && !open_on_desktop(address))
            print_error(tr({"ブラウザを開けません。上のアドレスをブラウザに貼りつけてください。",
                            "No browser could be opened. Paste the address into one."}));
    }

    std::string ghost_;
    bool no_browser_ = false;
    std::optional<std::uint64_t> port_;
};

const Registration studio_command("studio",
                                  {"ブラウザで、書きながらゴーストを動かします",
                                   "Write in the browser, and watch the ghost say it"},
                                  make_command<StudioCommand>);

}  // namespace
}  // namespace kibun::cli
