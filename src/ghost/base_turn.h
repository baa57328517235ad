// What the base has made of a request, and so what is left for Kibun to do.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "text/charset.h"

namespace kibun {

struct BaseTurn {
    /// It has given something. That goes out, unless one of the author's blocks speaks.
    bool answered = false;
    /// Its teach box stays open.
    bool asks_on = false;
    /// Its Value. Empty too if that is in a charset that Kibun does not know.
    std::string value;
    /// What the balloon would show of it, less what Kibun gave it to say.
    std::string words;

    /// The request answers something that Kibun offered, or asks for a talk that is Kibun's. The base is not asked.
    bool ours = false;
    /// Kibun has had its say on this request already.
    bool only_listens = false;
    /// Why the base gave no response.
    std::optional<Diagnostic> fault;
};

/// `response` begins with `SHIORI/`. Without a Charset header it is in the request's.
BaseTurn read_base_response(std::string_view response, Charset request_charset);

}  // namespace kibun
