// The requests in a file: raw ones with blank lines between, or those that SSP logged in ssp_shiori_log.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kibun {

/// Each is whole, with CRLF, and keeps its bytes: a log may change charset from one request to the next.
std::vector<std::string> read_requests(std::string_view bytes);

}  // namespace kibun
