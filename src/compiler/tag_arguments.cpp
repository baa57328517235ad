#include "compiler/tag_arguments.h"

#include <string>

#include "text/strings.h"

namespace kibun {
namespace {

/// Each name stands between spaces.
bool is_among(std::string_view names, std::string_view name) {
    return names.find(' ' + std::string(name) + ' ') != std::string_view::npos;
}

std::optional<piece::Argument::Use> use_in_command(std::string_view command, std::string_view what, Id position) {
    using enum piece::Argument::Use;
    const bool timer = command.starts_with("timer");
    if (position == 0) return std::nullopt;
    if (position == 1) return timer || command.starts_with("move") ? std::optional(number) : std::nullopt;
    // Those for another ghost or a plugin name it first, and then the event.
    const bool relayed = command.ends_with("other") || command.ends_with("plugin");
    const Id last_chooser = (timer ? 3U : 1U) + (relayed ? 1U : 0U);
    if (timer || relayed) return position > last_chooser ? text : timer && position == 2 ? word : target;
    if (command == "open" && (what.ends_with("box") || what.ends_with("input"))) return position == 2 ? word : text;
    if (command == "open") return position == 2 && what != "dialog" ? target : text;
    const bool runs = is_among(" execute executesnapshot update updateother change call create biff ", command) ||
                      (command == "sound" && what.ends_with("play")) || (command == "set" && what == "wallpaper") ||
                      (command == "set" && what == "property");
    return runs && (position == 2 || what == "extractarchive" || what == "install") ? target : text;
}

}  // namespace

std::optional<piece::Argument::Use> use_of_argument(std::string_view head, Id position) {
    using Use = piece::Argument::Use;
    const std::size_t open = head.find('[');
    const std::string_view name = head.substr(0, open);
    std::vector<std::string_view> typed = split(head.substr(open + 1), U",\"");
    typed.resize(2);
    if (name == "\\!") return use_in_command(typed[0], typed[1], position);
    if (name == "\\p") return Use::number;
    if (name == "\\j") return Use::target;
    if (name == "\\q") return position <= 1 ? Use::word : Use::text;
    if (name == "\\_a" || name == "\\__q") return position == 0 ? Use::word : Use::text;
    return position == 0 && is_among(" \\_b \\_v \\8 ", name) ? Use::target : Use::word;
}

}  // namespace kibun
