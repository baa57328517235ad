// One request being answered: its turn, and the speech so far.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ghost/base_turn.h"
#include "ghost/floor.h"
#include "interpreter/behaviours.h"
#include "interpreter/composer.h"

namespace kibun {

class Exchange {
public:
    Exchange(Mind& owner, Backstage& backstage, Floor& room, const Request& asked, Event kind, Time now);
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;

    Mind& mind;
    Floor& floor;
    const Request& request;
    const Event event;
    Turn turn;
    Context context;
    Composer composer;
    Behaviours behaviours;
    /// What the blocks that the engine runs are called with.
    Call call;
    Speech speech;

    /// While false, only variants without speech run, so no talk is used up unheard.
    bool may_speak = false;
    /// A message was heard, so the mood moves even if nothing is said.
    bool heard = false;
    /// The speech joins the recent messages.
    bool conversational = false;
    /// The speech goes into the middle of a sentence, so nothing may be added to it.
    bool fragment = false;
    Status status = Status::ok;
    /// Null if the ghost has no base.
    const BaseTurn* base = nullptr;
    /// The base's response goes out, so Kibun adds nothing.
    bool yields = false;

    [[nodiscard]] bool base_answered() const { return base != nullptr && base->answered; }
    [[nodiscard]] bool spoke() const { return !speech.is_silent(); }
    /// Whether a block with speech in it has been run, so that silence may be a mistake's doing.
    [[nodiscard]] bool meant_to_speak() const { return meant_to_speak_; }

    /// Runs a block, unless something has been said already. Tells whether something has been said now.
    bool say(Id block);
    bool say(std::string_view block_name);
    /// Tries `name.detail` and then `name`.
    bool say(std::string_view name, std::string_view detail);
    bool say(const Appointment& appointment);
    bool talk();

    /// Runs the behaviours that are due, and those that they set off. The floor holds what they say.
    void run_behaviours();

private:
    void take_references();

    bool meant_to_speak_ = false;
    std::vector<std::string> composed_;
    std::vector<std::string_view> references_;
};

/// Whether a name from a tag or a choice may run this block. The reserved ones run only when the engine means them to.
bool is_callable(const Dictionary& dictionary, Id block);

}  // namespace kibun
