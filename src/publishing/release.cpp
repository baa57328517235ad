#include "publishing/release.h"

#include "base/source.h"
#include "compiler/baseware_text.h"
#include "text/hash.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "tooling/text_file.h"

namespace kibun {
namespace {

constexpr int fingerprint_digits = 16;
constexpr Bilingual language_codes{"ja", "en"};

/// The value that follows a key in a version resource. Both are ASCII in UTF-16, with zeros between them.
std::string resource_value(std::string_view bytes, std::string_view key) {
    std::string wide;
    for (const char c : key) wide.append(1, c) += '\0';
    const std::size_t found = bytes.rfind(wide + '\0');
    if (found == std::string_view::npos) return {};
    std::string value;
    for (std::size_t at = bytes.find_first_not_of('\0', found + wide.size()); at < bytes.size() && bytes[at] != '\0';
         at += 2)
        value += bytes[at];
    return is_ascii(value) ? value : std::string();
}

}  // namespace

std::string fingerprint_of(std::string_view bytes) {
    if (is_utf16_or_binary(bytes)) return to_hex(hash_text(bytes), fingerprint_digits);
    take_byte_order_mark(bytes);
    const std::optional<std::string> decoded = decode_either(bytes);
    const std::string text = decoded ? compose(*decoded) : std::string(bytes);
    std::uint64_t hash = empty_hash;
    for (std::string_view rest = std::string_view(text).substr(0, text.find_last_not_of("\r\n") + 1); !rest.empty();)
        hash = hash_byte(hash_text(take_line(rest), hash), '\n');
    return to_hex(hash, fingerprint_digits);
}

ReleaseRecord ReleaseRecord::of(const FileSet& files, Language language) {
    ReleaseRecord record{KIBUN_VERSION, language, {}};
    for (const auto& [path, bytes] : files) record.fingerprints[path] = fingerprint_of(bytes);
    return record;
}

std::optional<ReleaseRecord> ReleaseRecord::read(std::string_view bytes) {
    ReleaseRecord record;
    for (const BasewareLine& line : read_baseware_text(bytes).value_or(std::vector<BasewareLine>())) {
        if (line.key == "version") record.version = line.value;
        if (line.key == "language" && line.value == language_codes.en) record.language = Language::en;
        if (line.key.size() == fingerprint_digits && parse_hex(line.key)) record.fingerprints[line.value] = line.key;
    }
    if (record.version.empty()) return std::nullopt;
    return record;
}

std::string ReleaseRecord::text() const {
    std::string result =
        "// By this list, kibun upgrade tells the standard files that you edited from the rest. Leave it as it is.\r\n";
    result.append("version,").append(version).append("\r\nlanguage,").append(language_codes.in(language)) += "\r\n";
    for (const auto& [path, fingerprint] : fingerprints) result.append(fingerprint).append(",").append(path) += "\r\n";
    return result;
}

std::optional<std::string> module_version(std::string_view bytes) {
    if (!bytes.starts_with("MZ") || resource_value(bytes, "ProductName") != "Kibun") return std::nullopt;
    return resource_value(bytes, "ProductVersion");
}

bool is_older(std::string_view version, std::string_view other) {
    const auto numbers = [](std::string_view text) {
        std::vector<int> parts;
        for (const std::string_view part : split(text, U".")) parts.push_back(parse_integer(part).value_or(0));
        return parts;
    };
    return numbers(version) < numbers(other);
}

}  // namespace kibun
