#include "ghost/touch.h"

#include "dictionary/block_names.h"
#include "mind/inner_life.h"

namespace kibun {
namespace {

constexpr int notches_per_reply = 8;
constexpr Time longest_pause = 2;

/// `OnStroke.Head` and then `OnStroke` for the main character; `OnStroke.kero.Body` and `OnStroke.kero` for the
/// partner.
bool say_touched(Exchange& exchange, std::string_view event) {
    const std::string_view scope = exchange.request.reference(3);
    std::string name(event);
    if (scope == "1") name += ".kero";
    if (!scope.empty() && scope != "0" && scope != "1") name.append(".char").append(scope);
    Occasion& occasion = exchange.turn.occasion;
    occasion.part = exchange.request.reference(4);
    occasion.by_user = true;
    notice_attention(exchange.mind);

    TouchRun& run = exchange.mind.change(&Visit::touches);
    const std::string what = name + '.' + occasion.part;
    const bool goes_on =
        run.what == what && std::abs(exchange.turn.now - run.last) <= exchange.mind.parameters.stroke_reset_seconds;
    run = {what, goes_on ? std::min(run.count + 1, 1 << 30) : 1, exchange.turn.now};
    return exchange.say(name, occasion.part);
}

}  // namespace

int Touch::Streak::extend(const Exchange& exchange) {
    const Request& request = exchange.request;
    if (request.reference(3) != scope || request.reference(4) != part || exchange.turn.now - last > longest_pause) {
        scope = request.reference(3);
        part = request.reference(4);
        count = 0;
    }
    last = exchange.turn.now;
    count = exchange.may_speak ? count % (exchange.mind.parameters.stroke_moves * notches_per_reply) + 1 : 0;
    return count;
}

void Touch::move(Exchange& exchange) {
    if (moves_.extend(exchange) < exchange.mind.parameters.stroke_moves || moves_.part.empty()) return;
    moves_.count = 0;
    say_touched(exchange, event::stroke);
}

void Touch::wheel(Exchange& exchange) {
    if (notches_.extend(exchange) % notches_per_reply == 1) say_touched(exchange, event::wheel);
}

void Touch::double_click(Exchange& exchange) {
    if (!exchange.request.is_by_left_button()) return;
    if (!exchange.request.reference(4).empty() && say_touched(exchange, event::poke)) return;
    // What the base says on a part is its poke, and comes before the menu as any poke does.
    if (!exchange.request.reference(4).empty() && exchange.base_answered()) return;
    if (!exchange.say(event::menu) && exchange.request.reference(4).empty()) say_touched(exchange, event::poke);
}

}  // namespace kibun
