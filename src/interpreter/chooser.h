// Chooses one variant of a block.
#pragma once

#include "interpreter/context.h"

namespace kibun {

/// Which variants the caller can use.
enum class Want {
    any,
    silent,  ///< The ghost may not speak now.
    // The sources of a reply, in the order tried.
    first,
    keyed,
    understanding,
    keyless,
    with_reply,   ///< Something was composed, and must be heard.
    with_speech,  ///< Nothing was composed, so `${reply}` alone would say nothing.
};

/// `no_id` if none passes. The variant counts as used, but has not fired yet.
Id choose_variant(Context& context, const Call& call, Id block, Want want);

}  // namespace kibun
