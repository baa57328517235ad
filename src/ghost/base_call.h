// A base may call Kibun as its SAORI while Kibun is calling it. That thread holds every lock already, so the exports
// ask here before they take one.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// Whether this thread is inside a load, a request or an unload of a base.
bool is_inside_base();

/// Only if it is. The answer comes from the ghost that the base belongs to.
std::string answer_call_from_base(std::string_view bytes);

/// Where the engine is in the `kibun` program, the module that the base loads is another. It passes the call on to this
/// export of the program, which has the shape of `request`.
inline constexpr const char* base_call_export = "kibun_base_call";

}  // namespace kibun
