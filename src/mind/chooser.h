// Chooses one variant of a block.
#pragma once

#include "mind/mind.h"

namespace kibun {

/// Which variants the caller can use.
enum class Want {
    any,
    silent,  ///< The ghost may not speak now.
    keyed,
    keyless,
    with_reply,   ///< Something was composed, and must be heard.
    with_speech,  ///< Nothing was composed, so `${reply}` alone would say nothing.
};

/// `no_id` if none passes. The variant counts as used, but has not fired yet.
Id choose_variant(Mind& mind, Turn& turn, Id block, Want want);

}  // namespace kibun
