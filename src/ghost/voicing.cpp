#include "ghost/voicing.h"

#include <algorithm>

#include "base/problems/outside.h"
#include "mind/valuation.h"
#include "platform/system.h"
#include "text/strings.h"
#include "voice/endpoint.h"
#include "voice/labels.h"

namespace kibun {
namespace {

/// How long after the time-out an answer is still worth saying.
constexpr Time patience_for_answer = 30;

Speech spoken_answer(Exchange& exchange, std::string_view text) {
    Speech speech;
    int scope = main_scope;
    for (const VoicedLine& line : voiced_lines(text, exchange.mind.dictionary.cast, exchange.mind.username())) {
        if (!speech.is_silent()) speech.add_line();
        if (std::exchange(scope, line.scope) != line.scope) speech.add_speaker(scope, std::nullopt);
        speech.add_text(line.words);
        value_literal(exchange.mind, exchange.turn, line.words);
    }
    return speech;
}

}  // namespace

void Voicing::report_once(Exchange& exchange, const Problem& problem, const std::string& cause,
                          std::string_view detail) {
    if (reported_.insert(cause).second) exchange.turn.report(Mistake(problem, {}, cause, detail));
}

void Voicing::record_consent(Exchange& exchange, const std::string& origin, std::optional<bool> answer) {
    try {
        consents_.record(origin, answer);
    } catch (const Mistake& mistake) {
        exchange.turn.report(mistake);
    }
}

bool Voicing::is_agreed(const Address& address) {
    if (address.loopback) return true;
    if (const std::optional<bool> said = consents_.answer_for(address.origin())) return *said;
    if (!asked_origins_.contains(address.origin())) to_agree_ = address;
    return false;
}

bool Voicing::ask(Exchange& exchange, Errand errand) {
    const VoiceParameters& voice = exchange.mind.parameters.voice;
    Turn& turn = exchange.turn;
    const bool resting = turn.now < resting_until_ && resting_until_ - turn.now <= seconds_per_hour;
    if (!client_ || voice.service == VoiceService::off || resting) return false;
    const Address address = voice_address(voice).value_or(Address{});
    std::string key = voice_key(voice, address);
    if (const std::string_view fault = voice_fault(voice, key); !fault.empty()) {
        report_once(exchange, problem::voice_misconfigured, std::string(fault));
        return false;
    }
    if (!is_agreed(address)) return false;

    HttpRequest request =
        make_voice_request(voice, address, build_prompt(exchange.composer, exchange.call, errand), key);
    (courier_ ? *courier_ : courier_.emplace(client_)).send(voice.service, std::move(request), std::move(key));
    question_ = Question{errand, turn.now, to_text(exchange.call.input)};
    return true;
}

void Voicing::drop() {
    if (courier_ && question_) courier_->drop();
    question_.reset();
}

std::optional<Voicing::Arrival> Voicing::take_arrival(Exchange& exchange) {
    if (!question_ || !courier_) return std::nullopt;
    const Time now = exchange.turn.now;
    const bool stale =
        std::abs(now - question_->asked) > exchange.mind.parameters.voice.timeout_seconds + patience_for_answer;
    const std::optional<VoiceAnswer> answer = courier_->take_answer();
    if (answer && !answer->failure.empty()) {
        report_once(exchange, *answer->wording, answer->failure, answer->detail);
        resting_until_ = now + answer->rest_seconds;
    }
    if (!answer && !stale) return std::nullopt;
    Question question = *question_;
    drop();
    if (!answer || stale) return std::nullopt;
    return Arrival{std::move(question), spoken_answer(exchange, answer->text)};
}

void Voicing::seek_agreement(Exchange& exchange) {
    const std::optional<Address> address = std::exchange(to_agree_, std::nullopt);
    if (!address) return;
    const Parameters& parameters = exchange.mind.parameters;
    offered_origin_ = address->origin();
    asked_origins_.insert(offered_origin_);
    agreement_token_ = fresh_seed();
    Speech question;
    const auto add_line = [&](Bilingual wording, const std::string& detail) {
        question.add_text(fill_details(wording.in(parameters.language), {&detail, 1}));
        question.add_line();
    };
    add_line(
        {"[Kibun] 返事を言語モデルに作らせるため、あなたの名前、最近の会話、ゴーストがあなたについて覚えていることを "
         "{0} に送ってもいいですか？",
         "[Kibun] To have a language model word its replies, may this ghost send your name, your recent conversation "
         "and what it remembers about you to {0} ?"},
        offered_origin_);
    if (const std::string variable = voice_key_variable(parameters.voice, *address); !variable.empty())
        add_line({"環境変数 {0} のキーも送ります。", "The key in {0} goes with them."}, variable);
    for (const auto& [label, answer] : {std::pair(Bilingual{"送る", "Yes"}, "yes"),
                                        {{"今回は送らない", "Not this time"}, "later"},
                                        {{"今後も送らない", "Never"}, "never"}}) {
        question.add_choice(label.in(parameters.language), {agreement_token_, answer});
        question.add_line();
    }
    exchange.speech.add_postscript(question);
}

void Voicing::reconsider(Exchange& exchange) {
    const VoiceParameters& voice = exchange.mind.parameters.voice;
    const std::optional<Address> address =
        client_ && voice.service != VoiceService::off ? voice_address(voice) : std::nullopt;
    if (!address || address->loopback) return;
    record_consent(exchange, address->origin(), std::nullopt);
    to_agree_ = address;
    drop();
}

bool Voicing::would_reveal_secret(const Request& request) const {
    if (offered_origin_.empty()) return false;
    const std::string secret = Callback{agreement_token_, {}}.id();
    return std::any_of(request.references.begin(), request.references.end(),
                       [&](std::string_view reference) { return reference.find(secret) != std::string_view::npos; });
}

bool Voicing::hear_agreement(Exchange& exchange) {
    const std::optional<Callback> callback = Callback::from_id(exchange.request.reference(0));
    if (!callback || offered_origin_.empty() || callback->block != agreement_token_) return false;
    const std::string origin = std::exchange(offered_origin_, {});
    if (callback->argument != "later") record_consent(exchange, origin, callback->argument == "yes");
    const Bilingual reply =
        callback->argument == "yes"
            ? Bilingual{"[Kibun] 次の返事から使います。", "[Kibun] It will be used from the next reply."}
            : Bilingual{"[Kibun] 何も送りません。", "[Kibun] Nothing will be sent."};
    exchange.speech.add_text(reply.in(exchange.mind.parameters.language));
    return true;
}

}  // namespace kibun
