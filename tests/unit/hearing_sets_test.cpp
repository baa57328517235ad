// The labelled sets in tests/fixtures/hearing, whose README gives their form.
#include <nlohmann/json.hpp>

#include "platform/files.h"
#include "rehearsal/heard.h"
#include "support/catch.h"
#include "support/hearer.h"
#include "text/strings.h"

namespace kibun::test {
namespace {

std::vector<std::string> labelled_cells(std::string_view line) {
    std::vector<std::string> cells(1);
    for (const char byte : line) {
        if (byte == '\t') cells.emplace_back();
        if (byte != '\t') cells.back() += byte;
    }
    return cells;
}

bool label_fits(std::string_view label, const nlohmann::json& value) {
    if (value.is_number()) {
        const auto sign = [](int news) { return news > 0 ? 1 : news < 0 ? -1 : 0; };
        return sign(parse_integer(label).value()) == sign(value.get<int>());
    }
    return (label == "-" ? "" : label) == (value.is_string() ? value.get<std::string>() : value.dump());
}

struct ColumnScore {
    int judged = 0;
    int right = 0;
    std::string misses;
};

void check_labelled_set(const std::string& name) {
    const Hearer& hearer = standard_hearer(name.substr(0, 2));
    const std::string table = read_whole(source_path("tests/fixtures/hearing/" + name));
    std::string_view rest = table;
    const std::vector<std::string> header = labelled_cells(take_line(rest));
    std::vector<std::string> floors(header.size(), "92");
    std::vector<ColumnScore> scores(header.size());
    while (!rest.empty()) {
        const std::vector<std::string> cells = labelled_cells(take_line(rest));
        if (cells[0] == "(floor)") floors = cells;
        if (cells[0] == "(floor)" || cells[0].empty()) continue;
        const auto heard = nlohmann::json::parse(heard_as_json(hearer.hear(cells[0]), hearer.ghost.dictionary.words));
        const nlohmann::json& frame = heard["clauses"][heard["point"].get<std::size_t>()];
        for (std::size_t column = 1; column < cells.size(); ++column) {
            if (cells[column].empty() || cells[column] == "*") continue;
            const nlohmann::json& value = frame.at(header.at(column));
            const std::vector<std::string_view> labels = split(cells[column], U"|");
            const bool right = std::any_of(labels.begin(), labels.end(),
                                           [&](std::string_view each) { return label_fits(each, value); });
            ++scores[column].judged;
            scores[column].right += right ? 1 : 0;
            if (!right) scores[column].misses += cells[0] + " -> " + value.dump() + '\n';
        }
    }
    for (std::size_t column = 1; column < header.size(); ++column) {
        INFO(name << ": " << header[column] << '\n' << scores[column].misses);
        CHECK(scores[column].judged > 0);
        CHECK(scores[column].right * 100 >= scores[column].judged * parse_integer(floors.at(column)).value());
    }
}

}  // namespace

TEST_CASE("each value of the labelled sentences is right as often as its floor") {
    std::vector<std::string> names = list_files(source_path("tests/fixtures/hearing")).paths;
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".tsv"); });
    REQUIRE_FALSE(names.empty());
    for (const std::string& name : names) check_labelled_set(name);
}

}  // namespace kibun::test
