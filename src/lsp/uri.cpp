#include "lsp/uri.h"

#include "platform/native.h"
#include "text/characters.h"
#include "text/charset.h"
#include "text/strings.h"

namespace kibun::lsp {

std::string uri_of_path(const std::string& path) {
    const std::string normal = is_utf8(path) ? utf8_path(native_path(path).lexically_normal()) : path;
    // A share's server is the URI's host. MinGW takes its two slashes for one.
    const bool share = path.starts_with("//");
    std::string uri = share                     ? (normal.starts_with("//") ? "file:" : "file:/")
                      : normal.starts_with('/') ? "file://"
                                                : "file:///";
    for (const char c : normal) {
        if (is_ascii_letter(c) || is_digit(c) || std::string_view("/:-._~").find(c) != std::string_view::npos) {
            uri += c;
        } else {
            constexpr std::string_view digits = "0123456789ABCDEF";
            const auto byte = static_cast<unsigned char>(c);
            uri += {'%', digits[byte / 16], digits[byte % 16]};
        }
    }
    return uri;
}

std::string path_of_uri(std::string_view uri) {
    constexpr std::string_view scheme = "file:";
    if (!equal_ignoring_case(uri.substr(0, scheme.size()), scheme)) return {};
    uri.remove_prefix(scheme.size());
    for (const std::string_view here : {"///", "//localhost/"}) {
        if (uri.starts_with(here)) uri.remove_prefix(here.size() - 1);
    }
    std::string path;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        const auto byte = uri[at] == '%' && at + 2 < uri.size() ? bytes_from_hex(uri.substr(at + 1, 2)) : std::nullopt;
        path += byte ? *byte : uri.substr(at, 1);
        at += byte ? 2 : 0;
    }
    if (!path.starts_with('/') || !is_utf8(path) || path.find('\0') != std::string::npos) return {};
    // Only Windows has drives. Editors differ in the case of the letter.
    if (path.size() > 2 && path[2] == ':' && native_path(path.substr(1)).has_root_name()) {
        path.erase(0, 1);
        path[0] = static_cast<char>(path[0] & ~0x20);
    }
    return path;
}

}  // namespace kibun::lsp
