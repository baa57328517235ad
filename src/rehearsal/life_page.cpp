#include "rehearsal/life_page.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

constexpr double plot_left = 110;
constexpr double plot_width = 880;
constexpr std::size_t plot_columns = 880;
constexpr std::array<std::string_view, 9> palette{"#2266aa", "#dd7711", "#229955", "#cc3344", "#8855bb",
                                                  "#886644", "#dd66aa", "#99a020", "#22aabb"};

constexpr std::string_view page_style =
    "body{font:15px/1.6 system-ui,sans-serif;max-width:1020px;margin:2em auto;padding:0 1em;color:#223;background:#fff}"
    "h2{font-size:1.1em;margin:1.8em 0 .3em}svg{width:100%;font-size:12px}text{fill:#556}line{stroke:#dde}"
    "polyline{fill:none;stroke-width:1.2}table{border-collapse:collapse;width:100%}"
    "td{border-top:1px solid #dde;padding:.2em .8em .2em 0}td:not(:last-child){white-space:nowrap;width:1%}"
    "b{margin-right:1.2em;font-size:13px;white-space:nowrap}"
    "@media(prefers-color-scheme:dark){:root{color-scheme:dark}body{color:#dde;background:#1e2029}text{fill:#aab}"
    "line{stroke:#3a3d4d}td{border-color:#3a3d4d}polyline,b,rect{filter:brightness(1.4)}}";

std::string html(std::string_view text) {
    std::string escaped;
    for (const char c : without_controls(text))
        escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '"' ? "&quot;" : std::string(1, c);
    return escaped;
}

std::string rounded(double number) {
    return format_number(std::round(number * 10) / 10);
}

std::string percent(std::size_t part, std::size_t whole) {
    return rounded(whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole)) + '%';
}

/// Takes a braced list, which a span cannot.
std::string markup(std::string_view wording, const std::vector<std::string>& details) {
    return fill_details(wording, details);
}

struct Series {
    std::string name;
    std::function<double(const Moment&)> value;
};

/// Replies run along the x axis, so the hours when the ghost was off take no room.
class PageWriter {
public:
    explicit PageWriter(const Life& life) : life_(life), columns_(std::min(life.moments.size(), plot_columns)) {}

    std::string write() {
        const std::string title =
            html(tr({"{0} の {1} 日間", "{1} days of {0}"}, {life_.ghost_name, std::to_string(life_.days)}));
        page_ = markup(
            R"(<!DOCTYPE html><html lang="{0}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{1}</title><style>{2}</style></head><body><h1>{1}</h1><ul>)",
            {tr({"ja", "en"}), title, std::string(page_style)});
        for (const std::string& line : summarise(life_)) page_ += "<li>" + html(line) + "</li>";
        page_ += "</ul>\n";
        if (columns_ > 0) write_plots();

        const auto never =
            std::find_if(life_.talks.begin(), life_.talks.end(), [](const TalkCount& talk) { return talk.count == 0; });
        write_talks({"一度も出なかったトーク", "Talks never reached"}, {never, life_.talks.end()});
        write_talks(
            {"多く出たトーク", "Talks repeated most"},
            {life_.talks.begin(), life_.talks.begin() + std::min<std::ptrdiff_t>(never - life_.talks.begin(), 15)});
        return page_ + "</body></html>\n";
    }

private:
    void write_plots() {
        const double most = std::max(life_.parameters.max_senti, 1);
        write_lines({"気分", "Mood"}, -most, most, {{"senti", [](const Moment& moment) { return moment.mood; }}});
        std::vector<std::string> levels;
        for (int level = highest_level; level >= -highest_level; --level) levels.push_back(std::to_string(level));
        write_lanes({"感情レベル", "Emotion levels"}, levels,
                    [](const Moment& moment) { return std::to_string(moment.level); });
        write_lanes({"話題", "Topics"}, commonest_topics(), [](const Moment& moment) { return moment.topic; });
        if (life_.parameters.affect) {
            write_lines({"感情", "Feelings"}, 0, 1, gauges(Gauge::fear, Gauge::disgust));
            write_lines({"体", "Body"}, -1, 1, gauges(Gauge::valence, Gauge::fatigue));
            write_lines({"性格", "Character"}, 0, 3, gauges(Gauge::fear_weight, Gauge::energy_caution));
        }
        write_variables();
    }

    static std::vector<Series> gauges(Gauge first, Gauge last) {
        std::vector<Series> series;
        for (auto index = static_cast<std::size_t>(first); index <= static_cast<std::size_t>(last); ++index)
            series.push_back(
                {tr(gauge_names[index]), [index](const Moment& moment) { return moment.gauges.values[index]; }});
        return series;
    }

    void write_variables() {
        for (const auto& [id, history] : life_.variables) {
            const std::vector<double>& values = history.values;
            const auto [low, high] = std::minmax_element(values.begin(), values.end());
            const auto value_at = [&](const Moment& moment) { return values[&moment - life_.moments.data()]; };
            write_lines({history.name, history.name}, *low, *high, {{history.name, value_at}});
        }
    }

    [[nodiscard]] std::vector<std::string> commonest_topics() const {
        std::map<std::string, int> counts;
        for (const Moment& moment : life_.moments) {
            if (!moment.topic.empty()) ++counts[moment.topic];
        }
        std::vector<std::string> topics;
        topics.reserve(counts.size());
        for (const auto& each : counts) topics.push_back(each.first);
        std::stable_sort(topics.begin(), topics.end(),
                         [&](const auto& a, const auto& b) { return counts[a] > counts[b]; });
        topics.resize(std::min<std::size_t>(topics.size(), 20));
        return topics;
    }

    [[nodiscard]] std::span<const Moment> column(std::size_t index) const {
        const std::size_t begin = index * life_.moments.size() / columns_;
        return std::span(life_.moments).subspan(begin, (index + 1) * life_.moments.size() / columns_ - begin);
    }

    [[nodiscard]] double x_of(std::size_t index) const {
        return plot_left + plot_width * static_cast<double>(index) / static_cast<double>(columns_);
    }

    void write_heading(Bilingual heading) { page_ += "<h2>" + html(heading.in(language())) + "</h2>"; }

    void write_label(double y, const std::string& text) {
        page_ += markup(R"(<text x="{0}" y="{1}" text-anchor="end">{2}</text>)",
                        {rounded(plot_left - 6), rounded(y + 4), html(text)});
    }

    void open_plot(Bilingual heading, double height) {
        write_heading(heading);
        page_ += markup(R"(<svg viewBox="0 -8 1000 {0}" role="img" aria-label="{1}">)",
                        {rounded(height + 30), html(heading.in(language()))});
        const int step = (life_.days + 14) / 15;
        for (std::size_t index = 0; index < columns_; ++index) {
            const int day = column(index).front().day;
            if ((index > 0 && column(index - 1).front().day == day) || (day - 1) % step != 0) continue;
            page_ += markup(R"(<line x1="{0}" x2="{0}" y2="{1}"/><text x="{0}" y="{2}">{3}</text>)",
                            {rounded(x_of(index)), rounded(height), rounded(height + 16),
                             tr({"{0}日目", "day {0}"}, {std::to_string(day)})});
        }
    }

    void write_lines(Bilingual heading, double low, double high, const std::vector<Series>& all) {
        constexpr double height = 150;
        const auto y_of = [&](double value) { return height * (high - std::clamp(value, low, high)) / (high - low); };
        open_plot(heading, height);
        for (const double value : {low, (low + high) / 2, high}) {
            page_ += markup(R"(<line x1="{0}" x2="{1}" y1="{2}" y2="{2}"/>)",
                            {rounded(plot_left), rounded(plot_left + plot_width), rounded(y_of(value))});
            write_label(y_of(value), rounded(value));
        }
        std::string legend;
        for (std::size_t number = 0; number < all.size(); ++number) {
            const std::string colour(palette.at(number % palette.size()));
            std::string points;
            for (std::size_t index = 0; index < columns_; ++index) {
                double sum = 0;
                for (const Moment& moment : column(index)) sum += all[number].value(moment);
                points +=
                    rounded(x_of(index)) + ',' + rounded(y_of(sum / static_cast<double>(column(index).size()))) + ' ';
            }
            page_ += markup(R"(<polyline stroke="{0}" points="{1}"/>)", {colour, points});
            legend += markup(R"(<b style="color:{0}">━ {1}</b> )", {colour, html(all[number].name)});
        }
        page_ += "</svg>" + (all.size() > 1 ? legend : "") + '\n';
    }

    void write_lanes(Bilingual heading, const std::vector<std::string>& lanes,
                     const std::function<std::string(const Moment&)>& lane_of) {
        constexpr double pitch = 16;
        open_plot(heading, pitch * static_cast<double>(lanes.size()));
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            const double y = pitch * (static_cast<double>(lane) + 0.5);
            const auto is_here = [&](const Moment& moment) { return lane_of(moment) == lanes[lane]; };
            std::string path;
            for (std::size_t index = 0; index < columns_; ++index) {
                if (std::any_of(column(index).begin(), column(index).end(), is_here))
                    path += markup("M{0} {1}H{2}", {rounded(x_of(index)), rounded(y), rounded(x_of(index + 1))});
            }
            const auto count =
                static_cast<std::size_t>(std::count_if(life_.moments.begin(), life_.moments.end(), is_here));
            write_label(y, shorten(lanes[lane], 6) + " · " + percent(count, life_.moments.size()));
            page_ += markup(R"(<path stroke="{0}" stroke-width="11" d="{1}"/>)",
                            {std::string(palette.at(lane % palette.size())), path});
        }
        page_ += "</svg>\n";
    }

    void write_talks(Bilingual heading, std::span<const TalkCount> talks) {
        write_heading(heading);
        page_ += talks.empty() ? "<p>" + tr({"ありません。", "None."}) + "</p>" : "";
        page_ += "<table>";
        for (const TalkCount& talk : talks)
            page_ += markup("<tr><td>{0}×</td><td>{1}</td><td>{2}</td></tr>\n",
                            {std::to_string(talk.count), html(talk.place), html(talk.text)});
        page_ += "</table>\n";
    }

    const Life& life_;
    std::size_t columns_;
    std::string page_;
};

}  // namespace

std::vector<std::string> summarise(const Life& life) {
    std::vector<std::string> lines{tr(
        {"{0} 日間で {1} 時間起きていて、{2} 回話しました。", "Awake for {1} hours in {0} days, and spoke {2} times."},
        {std::to_string(life.days), std::to_string(life.seconds_awake / seconds_per_hour),
         std::to_string(life.moments.size())})};
    std::map<int, std::size_t> levels;
    std::set<std::string> topics;
    for (const Moment& moment : life.moments) {
        ++levels[moment.level];
        if (!moment.topic.empty()) topics.insert(moment.topic);
    }
    std::string shares;
    for (const auto& [level, count] : levels)
        shares += (shares.empty() ? "" : ", ") + std::to_string(level) + ": " + percent(count, life.moments.size());
    const auto [level_run, level] =
        longest_run(life, [](const Moment& moment) { return std::to_string(moment.level); });
    const auto [topic_run, topic] = longest_run(life, [](const Moment& moment) { return moment.topic; });
    lines.push_back(tr({"感情レベルの割合 {0}。最長はレベル {1} の {2} 回連続です。",
                        "Share of each level {0}. The longest run is {2} replies at level {1}."},
                       {shares, level, std::to_string(level_run)}));
    lines.push_back(tr(
        {"話題は {0} 種類。最長は「{1}」の {2} 回連続です。", "{0} topics. The longest run is {2} replies on \"{1}\"."},
        {std::to_string(topics.size()), topic.empty() ? "-" : topic, std::to_string(topic_run)}));
    if (life.parameters.affect && !life.moments.empty()) {
        const Gauges& last = life.moments.back().gauges;
        const auto shown = [&](Gauge gauge) { return two_places(last[gauge]); };
        lines.push_back(tr({"最後の性格: fear_weight {0}、safe_preference {1}、energy_caution {2}",
                            "Character at the end: fear_weight {0}, safe_preference {1}, energy_caution {2}"},
                           {shown(Gauge::fear_weight), shown(Gauge::safe_preference), shown(Gauge::energy_caution)}));
    }
    const auto never =
        std::count_if(life.talks.begin(), life.talks.end(), [](const TalkCount& talk) { return talk.count == 0; });
    lines.push_back(
        tr({"トーク {0} 個のうち、一度も出なかったものは {1} 個です。", "{1} of {0} talks were never reached."},
           {std::to_string(life.talks.size()), std::to_string(never)}));
    for (const auto& [error, count] : life.errors) lines.push_back(std::to_string(count) + "× " + error);
    return lines;
}

std::string life_page(const Life& life) {
    return PageWriter(life).write();
}

}  // namespace kibun
