#include "compiler/lorebook/reader.h"

#include <algorithm>
#include <map>

#include "base/limits.h"
#include "base/problems/lorebooks.h"
#include "compiler/ghost_files.h"
#include "compiler/lorebook/formats.h"
#include "compiler/lorebook/png.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// Puts a `json_line_key` field at the front of each object. Lines stay as they were.
std::string with_line_fields(const Source& source) {
    const std::string text = without_lone_surrogates(source.text);
    std::string marked;
    Id line = 1;
    std::size_t values = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (quoted && c == '\\') {
            marked.append(text, at++, 2);
            continue;
        }
        marked += c;
        line += c == '\n' ? 1U : 0U;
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

bool has_any(const Fields& fields, std::initializer_list<std::string_view> names) {
    return std::any_of(names.begin(), names.end(), [&](std::string_view name) { return fields.has(name); });
}

bool is_card(const Fields& fields) {
    return has_any(fields, {"first_mes", "mes_example", "personality", "character_book", "char_persona"}) ||
           (fields.has("name") && fields.has("scenario"));
}

/// Gives the character's name, if it is a card.
std::string read_any_format(const nlohmann::json& json, Lorebook& book, Reporter& reporter) {
    Fields root(json, book.file);
    const std::string spec = root.text("spec").value_or("");
    const nlohmann::json* const data = root.find("data");
    Fields inner = data != nullptr && data->is_object() ? root.object("data") : root;
    if (spec.starts_with("chara_card_") || (is_card(inner) && !inner.has("entries")))
        return read_character_card(root, book, reporter);

    // A bare list, and RisuAI's, are entries with nothing around them.
    const bool listed = data != nullptr && data->is_array();
    const std::vector<Fields> entries =
        json.is_array() ? root.objects_in(json, "entries") : inner.objects(listed ? "data" : "entries");
    const bool keyed = std::any_of(entries.begin(), entries.end(), [](const Fields& entry) {
        return has_any(entry, {"key", "keys", "uid", "entry", "constant"});
    });
    if (keyed || spec.starts_with("lorebook_") || root.has("lorebookVersion") ||
        (inner.has("entries") && inner.find("entries")->is_object())) {
        read_tavern_book(inner, entries, book, reporter);
    } else if (has_any(inner, {"entries", "variables", "rules", "reactions"})) {
        read_yumina_world(inner, book, reporter);
    } else {
        throw Mistake(problem::unknown_lorebook, root.where());
    }
    return {};
}

bool is_empty(const Lorebook& book) {
    return book.variables.empty() &&
           std::all_of(book.entries.begin(), book.entries.end(),
                       [](const ImportedEntry& each) { return trim(each.content).empty() && !each.is_behaviour(); });
}

class LorebookShelf {
public:
    explicit LorebookShelf(Reporter& reporter) : reporter_(reporter) {}

    void add(const Source& source) {
        const bool picture = kind_of_file(reporter_.files[source.file]) == FileKind::card;
        const nlohmann::json json = picture ? parse_json(card_in_png(source)) : parse_json(source);
        const std::size_t reported = reporter_.diagnostics.size();
        Lorebook book;
        book.file = source.file;
        const std::string name = read_any_format(json, book, reporter_);
        // An author who has exported a card as JSON may well have left the picture beside it.
        if (const auto twin = cards_.find(name); picture && twin != cards_.end())
            throw Mistake(problem::card_twice, {source.file}, reporter_.files[twin->second]);
        if (!picture && !name.empty()) cards_.emplace(name, source.file);
        if (is_empty(book) && reporter_.diagnostics.size() == reported)
            reporter_.report(problem::empty_lorebook, {source.file});
        books.push_back(std::move(book));
    }

    std::vector<Lorebook> books;

private:
    Reporter& reporter_;
    std::map<std::string, Id> cards_;
};

}  // namespace

std::vector<Lorebook> read_lorebooks(const std::vector<Source>& sources, Reporter& reporter) {
    LorebookShelf shelf(reporter);
    for (const Source& source : sources) {
        if (source.file != no_id) reporter.attempt([&] { shelf.add(source); });
    }
    return std::move(shelf.books);
}

}  // namespace kibun
