#include "rehearsal/transcript.h"

#include <map>

#include "text/sakura_script.h"

namespace kibun {
namespace {

class ScriptPlayer {
public:
    explicit ScriptPlayer(Transcript& transcript) : transcript_(transcript) {}

    void play(std::string_view script) {
        while (!script.empty()) {
            const bool escape = script.starts_with("\\\\") || script.starts_with("\\%");
            const std::optional<Tag> tag = script.front() == '\\' && !escape ? read_tag(script) : std::nullopt;
            if (tag && tag->name == "e") return;
            if (tag) {
                act_on(*tag);
            } else {
                show(script[escape ? 1 : 0]);
            }
            script.remove_prefix(tag ? tag->text.size() : escape ? 2 : 1);
        }
    }

private:
    void show(char byte) {
        if (!line_open_) transcript_.lines.push_back({scope_, faces_[scope_], {}});
        line_open_ = true;
        transcript_.lines.back().text += byte;
    }

    void act_on(const Tag& tag) {
        if (tag.scope() || tag.name == "n" || tag.name == "x" || tag.name == "c") line_open_ = false;
        scope_ = tag.scope().value_or(scope_);
        if (tag.name == "s") faces_[scope_] = tag.argument;
        transcript_.closes |= tag.name == "-";
        if (tag.name != "q" && tag.name != "!") return;

        const std::vector<std::string> arguments = tag.arguments();
        if (arguments.size() < 2) return;
        if (tag.name == "q") {
            transcript_.choices.push_back({arguments[0], arguments[1], {arguments.begin() + 2, arguments.end()}});
        } else if (arguments[0] == "raise") {
            transcript_.raised.emplace_back(arguments.begin() + 1, arguments.end());
        } else if (arguments[0] == "open") {
            transcript_.opens_teach_box |= arguments[1] == "teachbox";
            transcript_.opens_communicate_box |= arguments[1] == "communicatebox";
            if (arguments[1] == "inputbox" && arguments.size() > 2) transcript_.input_box = arguments[2];
        }
    }

    Transcript& transcript_;
    std::map<int, std::string> faces_;
    int scope_ = 0;
    bool line_open_ = false;
};

}  // namespace

std::string Transcript::text() const {
    std::string all;
    for (const Line& line : lines) all.append(all.empty() ? "" : " ") += line.text;
    return all;
}

void play_script(std::string_view script, Transcript& transcript) {
    ScriptPlayer(transcript).play(script);
}

}  // namespace kibun
