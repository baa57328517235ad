#include "ghost/beside_base.h"

#include <algorithm>

#include "dictionary/lookup.h"
#include "ghost/own_openings.h"
#include "mind/valuation.h"
#include "text/strings.h"

namespace kibun {

bool is_left_to_base(const Exchange& exchange) {
    const BaseTurn* const base = exchange.base;
    if (base == nullptr || base->ours) return false;
    if (base->only_listens) return true;
    const std::optional<std::string_view> id = id_answered(exchange.request);
    if (!id) return false;
    const Dictionary& dictionary = exchange.mind.dictionary;
    if (exchange.request.id.starts_with("OnTeach")) return !has_own_block(dictionary, exchange.request.id);
    // After a silence here, the base still has the plain event to come.
    if (base->answered || exchange.event.has(Event::has_fallback)) return true;
    return !has_own_block(dictionary, exchange.request.id) && !has_own_block(dictionary, *id);
}

bool overhear_base(Exchange& exchange) {
    constexpr std::size_t most_characters = 2000;
    const std::string& words = exchange.base->words;
    if (words.empty() || exchange.event.has(Event::no_reply)) return false;
    Mind& mind = exchange.mind;
    std::string text = words.size() > most_characters ? shorten(words, most_characters) : words;
    overhear(mind, exchange.turn, text);

    const Handler handler = exchange.event.handler;
    if (handler != Handler::talk && handler != Handler::second && handler != Handler::communicate) return true;
    mind.add_message(false, std::move(text));
    // What the user says next answers this, and no question of Kibun's before it.
    if (mind.visit().expected) mind.change(&Visit::expected).reset();
    return true;
}

}  // namespace kibun
