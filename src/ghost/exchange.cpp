#include "ghost/exchange.h"

namespace kibun {

Exchange::Exchange(Mind& owner, const Request& asked, Time now)
    : mind(owner),
      request(asked),
      turn(owner.begin_turn(now)),
      composer(owner, turn),
      behaviours(owner, turn),
      may_speak(asked.method == Request::Method::get) {
    turn.references = asked.references;
}

bool Exchange::say(Id block) {
    if (spoke()) return true;
    if (block == no_id) return false;
    speech.take_back(0);
    composer.run_block(block, may_speak ? Want::any : Want::silent, speech);
    return spoke();
}

bool Exchange::say(std::string_view block_name) {
    return say(mind.dictionary.block_names.find(block_name));
}

bool Exchange::say(std::string_view name, std::string_view detail) {
    return (!detail.empty() && say(std::string(name).append(".").append(detail))) || say(name);
}

bool Exchange::talk() {
    conversational = true;
    return may_speak && say(mind.dictionary.talk);
}

void Exchange::run_behaviours(Speech& out) {
    while (const std::optional<Id> variant = behaviours.next()) {
        Speech said;
        composer.run_variant(*variant, said);
        if (out.bytes() + said.bytes() <= limits::speech_bytes) out.add_postscript(said);
    }
}

}  // namespace kibun
