#include "compiler/lorebook/reader.h"

#include <algorithm>

#include "base/limits.h"
#include "base/problems/lorebooks.h"
#include "compiler/lorebook/formats.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// Puts a `json_line_key` field at the front of each object. Lines stay as they were.
std::string with_line_fields(const Source& source) {
    const std::string& text = source.text;
    std::string marked;
    Id line = 1;
    std::size_t values = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        marked += c;
        line += c == '\n' ? 1U : 0U;
        if (quoted && c == '\\' && at + 1 < text.size()) marked += text[++at];
        if (c == '"') quoted = !quoted;
        if (quoted || (c != '{' && c != '[' && c != ',')) continue;
        if (++values > limits::json_values || text.size() > limits::json_bytes)
            throw Mistake(problem::lorebook_too_large, {source.file, 1, 1});
        if (c != '{') continue;
        const std::size_t next = text.find_first_not_of(" \t\r\n", at + 1);
        marked += R"("\u0001":)" + std::to_string(line) + (next != std::string::npos && text[next] == '}' ? "" : ",");
    }
    return marked;
}

nlohmann::json parse_json(const Source& source) {
    const std::string text = with_line_fields(source);
    try {
        return nlohmann::json::parse(text.data(), text.data() + text.size());
    } catch (const nlohmann::json::exception& error) {
        const auto* const syntax = dynamic_cast<const nlohmann::json::parse_error*>(&error);
        const std::string_view before =
            std::string_view(text).substr(0, syntax != nullptr && syntax->byte > 0 ? syntax->byte - 1 : 0);
        const std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        throw Mistake(
            problem::bad_json,
            {source.file, to_id(static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1), 1},
            dash == std::string_view::npos ? cause : cause.substr(dash + 3, cause.find("; last read") - dash - 3));
    }
}

void read_any_format(Fields& root, Lorebook& book, Reporter& reporter) {
    const std::string spec = root.text("spec").value_or("");
    if (spec.starts_with("chara_card_")) return read_character_card(root, book, reporter);
    if (spec.starts_with("lorebook_")) {
        Fields data = root.object("data");
        return read_character_book(data, book, reporter);
    }
    const std::vector<Fields> entries = root.objects("entries");
    const auto some_have = [&](std::string_view field) {
        return std::any_of(entries.begin(), entries.end(), [&](const Fields& entry) { return entry.has(field); });
    };
    if (some_have("keys")) return read_character_book(root, book, reporter);
    if (some_have("key") || some_have("uid") || (root.has("entries") && root.find("entries")->is_object()))
        return read_world_info(root, book, reporter);
    if (!root.has("entries") && !root.has("variables") && !root.has("rules"))
        throw Mistake(problem::unknown_lorebook, root.where());
    read_yumina_world(root, book, reporter);
}

}  // namespace

std::optional<Lorebook> read_lorebook(const Source& source, Reporter& reporter) {
    if (source.file == no_id) return std::nullopt;
    Lorebook book;
    book.file = source.file;
    const bool read = reporter.attempt([&] {
        const nlohmann::json json = parse_json(source);
        Fields root(json, source.file);
        read_any_format(root, book, reporter);
    });
    return read ? std::optional(std::move(book)) : std::nullopt;
}

}  // namespace kibun
