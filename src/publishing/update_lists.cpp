#include "publishing/update_lists.h"

#include <boost/uuid/detail/md5.hpp>

#include "text/charset.h"
#include "text/strings.h"

namespace kibun {

std::string md5_of(std::string_view bytes) {
    boost::uuids::detail::md5 md5;
    md5.process_bytes(bytes.data(), bytes.size());
    // Four big-endian words until Boost 1.85, and sixteen bytes since.
    boost::uuids::detail::md5::digest_type digest{};
    md5.get_digest(digest);
    std::string hex;
    for (const auto part : digest) hex += to_hex(part, 2 * sizeof part);
    return hex;
}

FileSet update_lists(const FileSet& files) {
    std::string dau;
    std::string text = "charset,UTF-8\r\n";
    for (const auto& [path, bytes] : files) {
        const std::string record = path + '\1' + md5_of(bytes) + "\1size=" + std::to_string(bytes.size()) + '\1';
        dau += record + (dau.empty() ? "charset=UTF-8\1\r\n" : "\r\n");
        text += "file," + record + "\r\n";
    }
    return {{dau_name, dau}, {update_text_name, text}};
}

std::map<std::string, std::string> read_update_text(std::string_view bytes) {
    constexpr std::string_view prefix = "file,";
    std::map<std::string, std::string> sums;
    while (!bytes.empty()) {
        const std::string_view line = take_line(bytes);
        const std::size_t end = line.find('\1');
        if (!line.starts_with(prefix) || end == std::string_view::npos) continue;
        sums[std::string(line.substr(prefix.size(), end - prefix.size()))] = line.substr(end + 1, 32);
    }
    return sums;
}

}  // namespace kibun
