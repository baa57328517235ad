#include "ghost/exchange.h"

#include <algorithm>

#include "text/unicode.h"

namespace kibun {

Exchange::Exchange(Mind& owner, Backstage& backstage, Floor& room, const Request& asked, Event kind, Time now)
    : mind(owner),
      floor(room),
      request(asked),
      event(kind),
      turn(owner.begin_turn(now)),
      context(owner, turn, backstage),
      composer(context),
      behaviours(context) {
    turn.occasion.sender = asked.sender;
    take_references();
}

/// macOS sends が as か and a mark. The name of a file must stay as the disk has it.
void Exchange::take_references() {
    const auto stands = [](std::string_view reference) { return is_ascii(reference) || is_composed(reference); };
    turn.occasion.references = request.references;
    if (std::all_of(request.references.begin(), request.references.end(), stands) ||
        request.id.find("Drop") != std::string_view::npos)
        return;
    for (const std::string_view reference : request.references) composed_.push_back(compose(std::string(reference)));
    references_.assign(composed_.begin(), composed_.end());
    turn.occasion.references = references_;
}

bool Exchange::say(Id block) {
    if (spoke()) return true;
    if (block == no_id) return false;
    speech.take_back(0);
    meant_to_speak_ |= may_speak && mind.dictionary.blocks[block].speaks;
    composer.run_block(block, may_speak ? Want::any : Want::silent, call, speech);
    return spoke();
}

bool Exchange::say(std::string_view block_name) {
    return say(mind.dictionary.block_names.find(block_name));
}

bool Exchange::say(std::string_view name, std::string_view detail) {
    return (!detail.empty() && say(std::string(name).append(".").append(detail))) || say(name);
}

bool Exchange::say(const Appointment& appointment) {
    call = Call::with(appointment.arguments);
    return say(appointment.block);
}

bool Exchange::talk() {
    conversational = true;
    if (!may_speak || spoke()) return may_speak;
    speech.take_back(0);
    meant_to_speak_ = true;
    composer.run_talk(call, speech);
    return spoke();
}

void Exchange::run_behaviours() {
    while (const std::optional<Id> variant = behaviours.next(call)) {
        Speech said;
        composer.run_variant(*variant, call, said);
        floor.hold(said);
    }
}

bool is_callable(const Dictionary& dictionary, Id block) {
    return block != no_id && block != dictionary.when && block != dictionary.lore && !dictionary.blocks[block].resource;
}

}  // namespace kibun
