#include "rehearsal/cue.h"

#include <algorithm>

#include "ghost/exchange.h"
#include "interpreter/styler.h"
#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

std::size_t longest_shared(std::string_view a, std::string_view b) {
    constexpr std::size_t most_compared = 1000;
    a = a.substr(0, most_compared);
    b = b.substr(0, most_compared);
    std::vector<std::size_t> runs(b.size() + 1);
    std::size_t longest = 0;
    for (const char byte : a) {
        for (std::size_t end = b.size(); end > 0; --end) {
            runs[end] = byte == b[end - 1] ? runs[end - 1] + 1 : 0;
            longest = std::max(longest, runs[end]);
        }
    }
    return longest;
}

void speak_on_cue(Exchange& exchange, Id variant, Response& response) {
    Mind& mind = exchange.mind;
    exchange.composer.run_variant(variant, exchange.call, exchange.speech);
    const int level = mind.level();
    if (exchange.spoke()) mind.finish_reply(exchange.turn, 0, true);
    exchange.run_behaviours();
    exchange.floor.release_held(exchange.event, exchange.speech);
    if (!exchange.spoke()) return;
    const Staging staging{.cast = mind.dictionary.cast, .parameters = mind.parameters, .level = level};
    response.value = Script::write(restyle(exchange.context, exchange.speech), staging).text();
    response.status = Status::ok;
}

}  // namespace

std::vector<Id> variants_in(const Dictionary& dictionary, std::string_view file) {
    const auto number =
        static_cast<Id>(std::find(dictionary.files.begin(), dictionary.files.end(), file) - dictionary.files.begin());
    std::vector<Id> found;
    for (Id id = 0; id < dictionary.variants.size(); ++id) {
        if (dictionary.variants[id].where.file == number && dictionary.variants[id].block != no_id) found.push_back(id);
    }
    std::stable_sort(found.begin(), found.end(),
                     [&](Id a, Id b) { return dictionary.variants[a].where.line < dictionary.variants[b].where.line; });
    return found;
}

Response play_variant(Engine& engine, Id variant) {
    Floor floor;
    const Request request;
    Exchange exchange(engine.mind(), engine.backstage(), floor, request, Event{}, engine.now());
    exchange.may_speak = true;
    Response response;
    const auto report = [&](const Mistake& mistake) {
        const Diagnostic diagnostic = mistake.located(engine.dictionary().files);
        response.errors.push_back({name_of(diagnostic.severity()), diagnostic.one_line(language())});
    };
    try {
        speak_on_cue(exchange, variant, response);
    } catch (const Refusal& refusal) {
        engine.mind().roll_back();
        engine.mind().tracer.refused();
        report(refusal.mistake);
    }
    for (const Mistake& mistake : exchange.turn.mistakes()) report(mistake);
    return response;
}

Likeness likest_line(const Dictionary& dictionary, Id variant, const Source& source, std::string_view spoken) {
    const Location start = dictionary.variants[variant].where;
    Id end = no_id;
    for (const Variant& other : dictionary.variants) {
        if (other.where.file == start.file && other.where.line > start.line) end = std::min(end, other.where.line);
    }
    Likeness best{start.line};
    LineReader lines(source);
    for (std::optional<Line> line; (line = lines.next()) && line->number < end;) {
        std::string_view text = line->text;
        if (line->number < start.line || consume(text, '@')) continue;
        if (consume(text, '#')) {
            if (line->number > start.line) break;
            continue;
        }
        if (const std::size_t shared = longest_shared(text, spoken); shared > best.shared)
            best = {line->number, shared};
    }
    return best;
}

}  // namespace kibun
