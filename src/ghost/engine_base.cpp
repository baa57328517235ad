// The Engine in front of a base SHIORI.
//
// The base is asked first, with the mood in three more headers. Kibun then takes its turn, knowing what the base said,
// and unless it speaks, the base's bytes go out. Two kinds of request skip the base: the answer to a choice or a box
// of Kibun's, and a request for a talk that falls to Kibun's share.
//
// Nothing of the mind is held across a call of the base, which may call back and even cause a reload.
#include <algorithm>

#include "ghost/base_call.h"
#include "ghost/engine.h"
#include "text/characters.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {
namespace {

thread_local Engine* engine_inside_base = nullptr;

class InsideBase {
public:
    explicit InsideBase(Engine& engine) : outer_(std::exchange(engine_inside_base, &engine)) {}
    ~InsideBase() { engine_inside_base = outer_; }
    InsideBase(const InsideBase&) = delete;
    InsideBase& operator=(const InsideBase&) = delete;

private:
    Engine* outer_;
};

/// A taught word brings its own title, and the base will put it in a script. Satori would run what is in brackets.
std::string harmless_topic(std::string_view topic) {
    std::string harmless;
    for (std::size_t position = 0; position < topic.size();) {
        const char32_t c = next_char(topic, position);
        if (!is_control(c) && std::u32string_view(U"\\%（）:").find(c) == std::u32string_view::npos)
            append_char(harmless, c);
    }
    return harmless;
}

std::string with_mood(std::string_view bytes, const Mind& mind, Charset charset) {
    std::string request(bytes);
    const std::size_t end = request.find("\r\n\r\n");
    if (end == std::string::npos) return request;
    const std::string topic = harmless_topic(mind.topics().current());
    return request.insert(end, "\r\nX-Kibun-Emotion: " + std::to_string(mind.level()) +
                                   "\r\nX-Kibun-Senti: " + std::to_string(mind.mood()) +
                                   "\r\nX-Kibun-Topic: " + (is_ascii(topic) ? topic : encode(topic, charset)));
}

/// As a baseware does while a script plays. The base's timers run on, and what falls due waits.
void mark_as_unable_to_talk(std::string& tick) {
    constexpr std::string_view header = "\r\nReference3: ";
    const std::size_t at = tick.find(header);
    if (at == std::string::npos) return;
    const std::size_t begin = at + header.size();
    tick.replace(begin, tick.find('\r', begin) - begin, "0");
}

}  // namespace

bool is_inside_base() {
    return engine_inside_base != nullptr;
}

std::string answer_call_from_base(std::string_view bytes) {
    // An event from inside the base could only go back into it.
    if (!is_saori_request(bytes)) return write_response({}, Charset::shift_jis, true);
    return engine_inside_base->request(bytes);
}

void Engine::close_base() {
    if (!base_) return;
    const InsideBase inside(*this);
    base_.reset();
}

/// It is loaded at the first event, since a ghost that only serves as a SAORI has been loaded by the base itself.
std::optional<std::string> Engine::ask_base(std::string_view bytes) {
    if (!options_.base_folder) return std::nullopt;
    const InsideBase inside(*this);
    lent_ = {};
    if (!base_) base_ = std::make_unique<BaseShiori>(options_.base_folder(), base_name_);
    return base_->request(bytes);
}

BaseTurn Engine::take_in(const std::optional<std::string>& response, const Request& request, Event event,
                         Charset charset) {
    if (request.method != Request::Method::get) return {};
    BaseTurn turn = response ? read_base_response(*response, charset) : BaseTurn{};
    if (!event.has(Event::inaudible)) turn.words = strip_script(turn.value);
    // These have moved the mood already.
    for (const std::string& speech : lent_.speeches) {
        if (const std::size_t at = turn.words.find(speech); at != std::string::npos)
            turn.words.erase(at, speech.size());
    }
    turn.only_listens = lent_.heard && event.handler == Handler::communicate;
    turn.fault = base_ ? base_->fault() : std::nullopt;
    if (turn.fault && !std::exchange(told_of_base_fault_, true)) {
        unreported_.push_back(*turn.fault);
        if (turn.fault->severity() == Severity::error)
            events_->floor().announce({&*turn.fault, 1}, loaded_->parameters.language);
    }
    return turn;
}

std::string Engine::answer_with_base(std::string_view bytes, const Request& request, Charset charset) {
    const Event event = event_of(request);
    const bool is_answer =
        events_->own_openings().is_answered_by(request, dictionary()) || voicing().would_reveal_secret(request);
    const bool is_own_talk =
        event.handler == Handler::talk && static_cast<int>(random_.below(100)) < loaded_->parameters.talk_share;
    if (is_answer || is_own_talk) {
        BaseTurn alone;
        alone.ours = true;
        Outcome outcome = run(request, event, &alone);
        if (is_answer || outcome.response.status != Status::no_content)
            return write_response(with_errors(std::move(outcome)), charset, true);
        keep_for_later(std::move(outcome.diagnostics));
    }

    std::string forwarded = with_mood(bytes, *mind_, charset);
    if (event.has(Event::tick) && events_->floor().is_held_by_kibun(request)) mark_as_unable_to_talk(forwarded);
    std::optional<std::string> response = ask_base(forwarded);
    try {
        BaseTurn turn = take_in(response, request, event, charset);
        turn.only_listens |= is_own_talk;
        Outcome outcome = run(request, event, &turn);
        const bool has_news = !outcome.diagnostics.empty() || !outcome.response.headers.empty();
        const bool base_is_blank = response && status_number(*response) == static_cast<int>(Status::no_content);
        if (!response || outcome.response.status != Status::no_content || outcome.will_answer ||
            (has_news && base_is_blank))
            return write_response(with_errors(std::move(outcome)), charset, true);
        keep_for_later(std::move(outcome.diagnostics));
    } catch (const std::exception&) {
        // A failure of Kibun's must not cost the base its words.
        if (!response) throw;
    }
    return std::move(*response);
}

}  // namespace kibun
