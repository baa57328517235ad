// The Engine as a SAORI. No tick comes, so each call first lives the minutes since the last, and saves before it ends.
// A call from its own base needs neither, since the ticks pass through Kibun.
#include <algorithm>

#include "ghost/base_call.h"
#include "ghost/engine.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// The caller will put it in a script.
std::string escaped_for_caller(const Mind& mind, std::string_view text) {
    Speech speech;
    speech.add_text(text);
    return Script::write(
               speech, {.cast = mind.dictionary.cast, .parameters = mind.parameters, .waits = false, .embedded = true})
        .text();
}

/// Satori runs whatever stands between full-width brackets in a result.
void defuse_for_satori(std::string& text) {
    std::string defused;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t c = next_char(text, position);
        append_char(defused, c == U'（' || c == U'）' ? narrow(c) : c);
    }
    text = std::move(defused);
}

}  // namespace

void Engine::live_until_now() {
    // A longer gap is time away, which the inner life makes up for in one step.
    constexpr Time longest_waking_gap = 29;
    const Time time = now();
    const Time minute = time / seconds_per_minute;
    Request notice;
    notice.method = Request::Method::notify;
    const auto live = [&](Event event, Time when) {
        const Outcome outcome = events_->handle(*mind_, notice, event, when);
        unreported_.insert(unreported_.end(), outcome.diagnostics.begin(), outcome.diagnostics.end());
        apply(outcome);
    };
    if (!lived_minute_) live(saori_waking_event, time);
    Time lived = lived_minute_.value_or(minute);
    if (minute - lived > longest_waking_gap) lived = minute - 1;
    notice.id = "OnMinuteChange";
    while (++lived <= minute) live(event_of(notice), lived * seconds_per_minute);
    lived_minute_ = minute;
}

SaoriResponse Engine::serve(Request request) {
    if (request.method == Request::Method::version_probe) return {Status::ok};
    if (request.external) return {};
    const bool by_base = is_inside_base();
    if (!by_base) {
        reload_if_changed();
        pass_on_notices();
        follow_time_zone();
        live_until_now();
    }

    const bool hears = fold(trim(request.reference(0))) == "hear";
    if (hears) {
        request.id = "OnCommunicate";
        request.references = {"user", request.reference(1)};
    }
    Outcome outcome = events_->handle(*mind_, request, hears ? saori_hear_event : saori_call_event, now());
    apply(outcome);
    if (!by_base) save_changes();
    lent_.heard |= by_base && hears;
    if (by_base && !outcome.value) lent_.speeches.push_back(strip_script(outcome.response.value));

    SaoriResponse response;
    if (by_base) {
        // Few callers show a SAORI's error, and the baseware's log will.
        keep_for_later(outcome.diagnostics);
    } else {
        outcome.diagnostics.insert(outcome.diagnostics.end(), unreported_.begin(), unreported_.end());
        unreported_.clear();
    }
    if (!outcome.diagnostics.empty())
        response.error = outcome.diagnostics.front().one_line(loaded_->parameters.language);
    if (!outcome.refused)
        response.result = outcome.value ? escaped_for_caller(*mind_, *outcome.value) : outcome.response.value;
    response.status = outcome.refused ? Status::bad_request : response.result.empty() ? Status::no_content : Status::ok;
    if (response.status == Status::ok && !outcome.value) {
        response.values = {escaped_for_caller(*mind_, strip_script(response.result)), std::to_string(mind_->level()),
                           std::to_string(mind_->mood())};
    }
    return response;
}

std::string Engine::answer_saori(std::string_view bytes) {
    SaoriResponse response{Status::bad_request};
    try {
        if (has_base() && !is_inside_base()) {
            if (std::optional<std::string> passed_on = request_from_program(base_call_export, bytes))
                return std::move(*passed_on);
        }
        const std::optional<WireMessage> message =
            bytes.size() <= limits::request_bytes ? parse_message(bytes, Charset::shift_jis) : std::nullopt;
        const std::optional<Request> request = message ? read_saori_request(*message) : std::nullopt;
        if (request) response = serve(*request);
        if (message) response.charset = message->charset;
        if (message && fold(message->find("Sender").value_or("")).starts_with("satori")) {
            defuse_for_satori(response.result);
            std::for_each(response.values.begin(), response.values.end(), defuse_for_satori);
        }
    } catch (const std::exception&) {
        response = {Status::failure};
    }
    return write_saori_response(response);
}

}  // namespace kibun
