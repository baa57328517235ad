// kibun.ini, overlaid by var/settings.ini. Every key has its default here.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/ini.h"
#include "text/calendar.h"

namespace kibun {

inline constexpr int highest_level = 5;

enum class VoiceService { off, openai, anthropic };

struct VoiceParameters {
    VoiceService service = VoiceService::off;
    std::string url;  ///< Empty for the service's own.
    std::string model;
    bool first = false;
    int timeout_seconds = 30;
    int max_tokens = 300;
    bool reasoning = true;  ///< If false, the model is asked to answer at once.
    std::string extra{};    ///< A JSON object to merge into the request, or empty.
};

struct Parameters {
    int max_senti = 100;
    std::array<int, highest_level> plus_thresholds{10, 30, 50, 70, 90};
    std::array<int, highest_level> minus_thresholds{-10, -20, -40, -60, -80};
    std::array<int, highest_level> plus_adjustments{0, 0, -3, -3, -3};
    std::array<int, highest_level> minus_adjustments{0, 0, 3, 3, 3};
    std::string undefined_word = "アレ";

    int talk_interval = 3;
    int talk_interval_detail = 0;
    int talk_interval_addition = 30;
    int ghost_talk_turns = 3;
    int self_report_interval = 60;

    std::optional<std::uint64_t> seed;
    /// Where the ghost's clock starts. It then moves by one second for each tick.
    std::optional<Time> clock;
    bool auto_wait = true;
    int short_wait_ms = 200;
    int long_wait_ms = 400;
    int stroke_moves = 40;
    int stroke_reset_seconds = 30;
    /// The name of a style for the standard replies.
    std::string style;
    bool negation = false;
    bool heard_topics = false;
    bool affect = false;
    bool live_reload = false;

    int scan_depth = 2;
    int recursion_depth = 0;
    int max_context = 8192;
    int lore_budget_percent = 100;
    int lore_budget_cap = 0;
    VoiceParameters voice;

    /// The SHIORI that Kibun stands in front of, as a path from ghost/master. Empty if there is none.
    std::string base;
    bool base_first = true;
    /// Beside a base, the percentage of idle talks that are Kibun's.
    int talk_share = 25;

    Language language = Language::ja;
    Charset charset = Charset::utf8;

    /// SPEAKER.…, FACE.… and LEVEL_FACE.…, which need the names in descript.txt before they can be read.
    std::vector<Setting> cast;

    [[nodiscard]] int talk_seconds() const { return talk_interval * 60 + talk_interval_detail; }
};

/// Applies one file, and reports what it leaves out.
void apply_settings(Parameters& parameters, const std::vector<Setting>& settings, Reporter& reporter);

/// Every key with its value as it would be written, in the manual's order.
std::vector<Setting> list_parameters(const Parameters& parameters);

/// The CHARSET line is ASCII, so it can be read before the rest of kibun.ini is decoded.
Charset declared_charset(std::string_view ini_bytes);

}  // namespace kibun
