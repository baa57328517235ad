// What the page and the server say to each other in. studio/src/api.ts has the same shapes as types.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace kibun::studio {

using Json = nlohmann::json;

/// A name on a disk need not be UTF-8.
inline std::string to_wire(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace kibun::studio
