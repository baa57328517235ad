#include "shell/art_folder.h"

#include <algorithm>

#include "base/limits.h"
#include "base/source.h"
#include "platform/files.h"
#include "text/charset.h"
#include "text/fold.h"
#include "text/strings.h"
#include "tooling/paths.h"

namespace kibun {
namespace {

/// A Japanese keyboard's backslash is a yen sign.
std::string with_plain_slashes(std::string_view path) {
    std::string plain;
    for (const std::string_view step : split(path, U"/\\¥")) {
        if (step != ".") plain.append(plain.empty() ? "" : "/") += step;
    }
    return plain;
}

std::string art_key(std::string_view path) {
    return path_key(with_plain_slashes(replace_invalid(path)));
}

}  // namespace

std::string_view Descript::operator[](std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() ? std::string_view() : found->second;
}

Transparency Descript::transparency(std::string_view key) const {
    const std::string value = fold((*this)[key]);
    if (value == "full") return Transparency::full;
    return value == "1" || value == "true" ? Transparency::alpha : Transparency::key;
}

Descript read_descript(std::string_view bytes) {
    Descript descript;
    for (const BasewareLine& line : read_baseware_text(bytes).value_or(std::vector<BasewareLine>()))
        descript.values[line.key] = without_comment(line.value);
    return descript;
}

ArtFolder::ArtFolder(std::string place, const std::vector<std::string>& paths, Reader read)
    : place_(std::move(place)), read_(std::move(read)) {
    for (const std::string& path : paths) by_key_.emplace(art_key(path), path);
}

std::optional<ArtFolder> ArtFolder::open(const std::string& root, std::string_view place) {
    std::string plain = with_plain_slashes(place);
    const std::string folder = root + '/' += plain;
    if (plain.empty() || plain.find("..") != std::string::npos || !path_exists(folder)) return std::nullopt;
    return ArtFolder(std::move(plain), list_files(folder).paths, [folder](const std::string& path) {
        return read_file(folder + '/' += path, limits::file_bytes).bytes;
    });
}

std::vector<std::string> ArtFolder::names() const {
    std::vector<std::string> names;
    for (const auto& [name, path] : by_key_) {
        if (name.find('/') == std::string::npos) names.push_back(name);
    }
    return names;
}

std::string ArtFolder::path_of(std::string_view name) const {
    const auto found = by_key_.find(art_key(name));
    return found == by_key_.end() ? "" : place_ + '/' += found->second;
}

std::optional<Picture> ArtFolder::picture(std::string_view name) const {
    for (const std::string& spelling : {std::string(name), std::string(name) + ".png"}) {
        std::string file = path_of(spelling);
        if (!file.empty()) return Picture{std::move(file), path_of(spelling.substr(0, spelling.rfind('.')) + ".pna")};
    }
    return std::nullopt;
}

std::optional<std::vector<BasewareLine>> ArtFolder::lines(std::string_view name) const {
    const auto found = by_key_.find(art_key(name));
    return read_baseware_text(found == by_key_.end() ? "" : read_(found->second));
}

Descript ArtFolder::descript(std::string_view name) const {
    const auto found = by_key_.find(art_key(name));
    return read_descript(found == by_key_.end() ? "" : read_(found->second));
}

}  // namespace kibun
