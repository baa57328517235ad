// One request being answered: its turn, and the speech so far.
#pragma once

#include <string>
#include <string_view>

#include "mind/behaviours.h"
#include "protocol/shiori.h"
#include "speech/composer.h"

namespace kibun {

class Exchange {
public:
    Exchange(Mind& owner, const Request& asked, Time now);

    Mind& mind;
    const Request& request;
    Turn turn;
    Composer composer;
    Behaviours behaviours;
    Speech speech;

    /// While false, only variants without speech run, so no talk is used up unheard.
    bool may_speak;
    /// A message was heard, so the mood moves even if nothing is said.
    bool heard = false;
    /// The speech joins the recent messages.
    bool conversational = false;
    /// The caller is another SHIORI, with Kibun as its SAORI.
    bool embedded = false;
    /// The speech goes into the middle of that caller's sentence, so nothing may be added to it.
    bool fragment = false;
    Status status = Status::ok;

    [[nodiscard]] bool spoke() const { return !speech.is_silent(); }

    /// Runs a block, unless something has been said already. Tells whether something has been said now.
    bool say(Id block);
    bool say(std::string_view block_name);
    /// Tries `name.detail` and then `name`.
    bool say(std::string_view name, std::string_view detail);
    bool talk();

    /// Runs the behaviours that are due, and those that they set off. What they say goes to `out`.
    void run_behaviours(Speech& out);
};

}  // namespace kibun
