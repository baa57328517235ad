// A base knows only bytes, so a stage talks to a ghost that has one as SSP does.
#pragma once

#include "ghost/engine.h"

namespace kibun {

class Wire {
public:
    /// Before the first, it sends what SSP sends after a load.
    Response ask(Engine& engine, const Request& request);

private:
    void greet(Engine& engine);
    Response ask_satori_for_talk(Engine& engine, const Request& request);
    Response send(Engine& engine, const Request& request);

    bool greeted_ = false;
    bool is_satori_ = false;
    /// The one that the last response declared.
    Charset charset_ = Charset::utf8;
};

}  // namespace kibun
