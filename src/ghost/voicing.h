// When the language model is asked, with whose leave, and what becomes of its answer.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "ghost/exchange.h"
#include "voice/consents.h"
#include "voice/courier.h"

namespace kibun {

class Voicing {
public:
    /// What the model was asked about, for finishing the reply or giving the dictionary's in its place.
    struct Question {
        Errand errand;
        Time asked;
        std::string message;
    };
    struct Arrival {
        Question question;
        Speech speech;  ///< Silent if the model failed.
    };

    /// Without a client there is no voice.
    explicit Voicing(HttpClient client) : client_(std::move(client)) {}

    /// Until this is called, the user's answers are not kept.
    void keep_consents(Consents consents) { consents_ = std::move(consents); }

    /// False if the dictionary must answer now: the voice is off, wrongly set up, resting or not agreed to.
    bool ask(Exchange& exchange, Errand errand);
    /// On a tick when the ghost can talk. A stale answer is dropped, and a failure is reported once.
    std::optional<Arrival> take_arrival(Exchange& exchange);
    void drop();

    [[nodiscard]] bool is_waiting() const { return question_.has_value(); }
    [[nodiscard]] bool has_arrival() { return courier_ && courier_->has_answer(); }

    /// Adds the question that `ask` found to be due, if it did.
    void seek_agreement(Exchange& exchange);
    /// Forgets what the user said of the present address, and asks again.
    void reconsider(Exchange& exchange);
    /// True if this choice was the user's answer to that question.
    bool hear_agreement(Exchange& exchange);
    /// Whether a block could read that question's choices in this request, as on a hover or a time-out.
    [[nodiscard]] bool would_reveal_secret(const Request& request) const;

private:
    bool is_agreed(const Address& address);
    void record_consent(Exchange& exchange, const std::string& origin, std::optional<bool> answer);
    void report_once(Exchange& exchange, const Problem& problem, const std::string& cause,
                     std::string_view detail = {});

    HttpClient client_;
    std::optional<Courier> courier_;
    std::optional<Question> question_;
    Time resting_until_ = 0;
    std::set<std::string> reported_;

    Consents consents_;
    std::set<std::string> asked_origins_;
    std::optional<Address> to_agree_;
    /// The choices carry this secret, so that no dictionary can raise the answer itself.
    std::uint64_t agreement_token_ = 0;
    std::string offered_origin_;
};

}  // namespace kibun
