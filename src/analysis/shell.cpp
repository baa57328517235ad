// What shell/master offers: its surfaces, from pictures, definitions and aliases, and the parts that can be touched.
#include <algorithm>

#include "analysis/lints.h"
#include "base/limits.h"
#include "base/problems/files.h"
#include "base/source.h"
#include "compiler/baseware_text.h"
#include "platform/files.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// `surface0,surface4`, or `surface1-30,!15,!20-25`, where `!` leaves out.
std::set<int> listed_surfaces(std::string_view list) {
    constexpr int widest_range = 100'000;
    std::set<int> listed;
    std::set<int> left_out;
    for (std::string_view item : split(list, U",[]{")) {
        std::set<int>& surfaces = item.find('!') != std::string_view::npos ? left_out : listed;
        item.remove_prefix(std::min(item.find_first_of("0123456789"), item.size()));
        const std::vector<std::string_view> ends = split(item, U"-");
        const int first = ends.empty() ? -1 : parse_integer(ends.front()).value_or(-1);
        if (first < 0) continue;
        const int last = std::min(parse_integer(ends.back()).value_or(first), first + widest_range);
        for (int surface = first; surface <= last; ++surface) surfaces.insert(surface);
    }
    for (const int surface : left_out) listed.erase(surface);
    return listed;
}

class ShellReader {
public:
    /// `surface5.png`, `surface0005.apng`. A .pna is only the transparency of another picture.
    void add_picture(std::string_view name) {
        constexpr std::string_view prefix = "surface";
        if (!name.starts_with(prefix) || name.ends_with(".pna") || name.ends_with(".txt")) return;
        name.remove_prefix(prefix.size());
        if (const std::optional<int> number = parse_integer(name.substr(0, name.find('.')))) surfaces_.insert(*number);
    }

    void add_definitions(const std::vector<BasewareLine>& lines) {
        bool in_aliases = false;
        for (const BasewareLine& line : lines) {
            const std::string_view key = without_comment(line.key);
            const std::string_view value = without_comment(line.value);
            if (key.find("surface.alias") != std::string_view::npos) {
                in_aliases = true;
            } else if (in_aliases) {
                if (const std::optional<int> number = parse_integer(key)) aliases_.emplace_back(*number, value);
                in_aliases = !key.starts_with('}');
            } else if (key.starts_with("surface") && !key.starts_with("surface.append")) {
                surfaces_.merge(listed_surfaces(std::string(key) + ',' += value));
            } else if (key.starts_with("collision") || key.find(".collision") != std::string_view::npos) {
                const std::vector<std::string_view> fields = split(value, U",");
                const bool shaped = key.find("collisionex") != std::string_view::npos;
                if (fields.size() > 1) shell_.parts.add(shaped ? fields.front() : fields.back());
            }
        }
    }

    Shell finish() {
        std::set<int> usable = surfaces_;
        for (const auto& [number, list] : aliases_) {
            const std::set<int> targets = listed_surfaces(list);
            // -1 hides the character, and needs no picture.
            const bool hides = list.find("-1") != std::string::npos;
            if (hides ||
                std::any_of(targets.begin(), targets.end(), [&](int each) { return surfaces_.contains(each); }))
                usable.insert(number);
        }
        shell_.surfaces = std::move(usable);
        return std::move(shell_);
    }

private:
    Shell shell_;
    std::set<int> surfaces_;
    /// A number, and the list of the surfaces that it stands for.
    std::vector<std::pair<int, std::string>> aliases_;
};

}  // namespace

std::optional<Shell> read_shell(const std::string& master, Reporter& reporter) {
    const std::string place = "../../shell/master";
    const std::string folder = master + '/' += place;
    if (!path_exists(folder)) return std::nullopt;
    ShellReader shell;
    for (const std::string& path : list_files(folder).paths) {
        const std::string name = fold(replace_invalid(path));
        shell.add_picture(name);
        if (!name.ends_with(".txt") || (!name.starts_with("surfaces") && name != "alias.txt")) continue;
        const std::optional<std::vector<BasewareLine>> lines =
            read_baseware_text(read_file(folder + '/' += path, limits::file_bytes).bytes);
        if (!lines) {
            reporter.report(problem::unreadable_shell, {reporter.add_file(place + '/' += path)});
            return std::nullopt;
        }
        shell.add_definitions(*lines);
    }
    return shell.finish();
}

}  // namespace kibun
