#include "shell/surfaces_reader.h"

#include <algorithm>
#include <set>

#include "base/source.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

bool is_brace_heading(std::string_view key) {
    return key.starts_with("surface") || key.starts_with("descript") ||
           key.find(".surface.alias") != std::string_view::npos;
}

struct SurfaceRange {
    int first;
    int last;
    bool left_out;
};

std::vector<SurfaceRange> read_surface_ranges(std::string_view list) {
    std::vector<SurfaceRange> ranges;
    for (std::string_view item : split(list, U",{")) {
        const bool left_out = item.find('!') != std::string_view::npos;
        const auto next_number = [&] {
            item.remove_prefix(std::min(item.find_first_of("0123456789"), item.size()));
            return take_number(item);
        };
        if (const std::optional<int> first = next_number())
            ranges.push_back({*first, trim(item).starts_with('-') ? next_number().value_or(*first) : *first, left_out});
    }
    return ranges;
}

void sort_collisions(std::vector<Collision>& collisions, std::string_view order) {
    if (order != "ascend" && order != "descend") return;
    std::stable_sort(collisions.begin(), collisions.end(), [&](const Collision& a, const Collision& b) {
        return order == "ascend" ? a.id < b.id : a.id > b.id;
    });
}

}  // namespace

std::vector<int> listed_numbers(std::string_view list) {
    std::vector<int> numbers;
    for (const std::string_view item : split(list, U",[]")) {
        if (const std::optional<int> number = parse_integer(item)) numbers.push_back(*number);
    }
    return numbers;
}

std::vector<int> SurfacesReader::listed_surfaces(std::string_view list) {
    constexpr int widest_range = 100'000;
    const bool appends = list.starts_with("surface.append");
    const std::vector<SurfaceRange> ranges = read_surface_ranges(list);
    std::set<int> listed;
    const auto add = [&](int number) {
        if (numbers_left_ == 0) return false;
        --numbers_left_;
        listed.insert(number);
        return true;
    };
    for (const auto& [first, last, left_out] : ranges) {
        if (left_out) continue;
        if (appends) {
            auto known = shell_.surfaces.lower_bound(first);
            while (known != shell_.surfaces.end() && known->first <= last && add(known->first)) ++known;
        } else {
            int step = 0;
            while (step <= std::min(last - first, widest_range) && add(first + step)) ++step;
        }
    }
    for (const auto& [first, last, left_out] : ranges) {
        if (left_out && first <= last) listed.erase(listed.lower_bound(first), listed.upper_bound(last));
    }
    return {listed.begin(), listed.end()};
}

void SurfacesReader::open(std::string_view heading) {
    brace_ = Brace::other;
    if (heading.starts_with("descript")) {
        brace_ = Brace::descript;
    } else if (heading.starts_with("surface")) {
        brace_ = Brace::surface;
        surfaces_ = listed_surfaces(heading);
        for (const int number : surfaces_) shell_.surfaces[number].definitions.push_back(shell_.definitions.size());
        shell_.definitions.emplace_back();
    } else if (const std::optional<int> scope = take_scope(heading)) {
        brace_ = Brace::aliases;
        alias_scope_ = *scope;
    }
}

void SurfacesReader::add_line(std::string_view key, const BasewareLine& line) {
    const std::string_view value = without_comment(line.value);
    switch (brace_) {
        case Brace::descript: settings_.values[std::string(key)] = fold(value); break;
        case Brace::aliases: shell_.aliases.push_back({alias_scope_, line.written_key, listed_numbers(value)}); break;
        case Brace::surface:
            if (key == "name" && !surfaces_.empty())
                shell_.aliases.push_back({std::nullopt, std::string(value), {surfaces_.front()}});
            shell_.definitions.back().add_line(key, value, folder_);
            break;
        case Brace::other: break;
    }
}

void SurfacesReader::read(const std::vector<BasewareLine>& lines) {
    const std::size_t first = shell_.definitions.size();
    brace_ = Brace::other;
    settings_ = {};
    std::string heading;
    for (const BasewareLine& line : lines) {
        const std::string_view key = without_comment(line.key);
        // A comment that began before the comma takes the value with it.
        const std::string_view value = key.size() < line.key.size() ? "" : without_comment(line.value);
        const bool is_heading = is_brace_heading(key) && !value.starts_with('[');
        if (is_heading) heading = std::string(key) + ',' += fold(value);
        if (key.starts_with('{') || (is_heading && heading.find('{') != std::string::npos)) {
            open(heading);
            heading.clear();
        } else if (key.starts_with('}')) {
            brace_ = Brace::other;
        } else if (!is_heading && !value.empty()) {
            add_line(key, line);
        }
    }
    for (std::size_t index = first; index < shell_.definitions.size(); ++index) {
        SurfaceDefinition& definition = shell_.definitions[index];
        sort_collisions(definition.collisions, settings_["collision-sort"]);
        definition.low_animations_in_front = settings_["animation-sort"] == "ascend";
    }
}

}  // namespace kibun
