// A character card is a PNG with its JSON, in base64, in a text chunk.
#pragma once

#include "base/source.h"

namespace kibun {

/// The JSON in a picture's bytes. Throws the notice `not-a-card` for any other picture, and an error for a damaged
/// card.
Source card_in_png(const Source& picture);

}  // namespace kibun
