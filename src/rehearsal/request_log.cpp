#include "rehearsal/request_log.h"

#include <algorithm>

#include "text/charset.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// The bytes may be Shift_JIS, whose trail bytes are never a space or a tab.
std::string_view without_ascii_spaces(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

bool is_log_rule(std::string_view line) {
    return line.starts_with("-----") || line.starts_with("=====");
}

bool opens_sent_section(std::string_view line) {
    const std::size_t word = line.find_first_not_of("-= ");
    return is_log_rule(line) && word != std::string_view::npos && equal_ignoring_case(line.substr(word, 4), "send");
}

bool is_request_line(std::string_view line) {
    return !line.starts_with('(') &&
           (line.find(" SHIORI/") != std::string_view::npos || line.find(" SAORI/") != std::string_view::npos);
}

}  // namespace

std::vector<std::string> read_requests(std::string_view bytes) {
    take_byte_order_mark(bytes);
    bool is_log = false;
    for (std::string_view rest = bytes; !rest.empty() && !is_log;)
        is_log = opens_sent_section(without_ascii_spaces(take_line(rest)));

    std::vector<std::string> requests;
    std::string request;
    const auto finish = [&] {
        if (!request.empty()) requests.push_back(std::move(request += "\r\n"));
        request.clear();
    };
    for (bool sent = !is_log; !bytes.empty();) {
        const std::string_view line = take_line(bytes);
        const std::string_view bare = without_ascii_spaces(line);
        if (is_log && is_log_rule(bare)) {
            finish();
            sent = opens_sent_section(bare);
        } else if (bare.empty() || bare == "　") {
            finish();
        } else if (is_log ? !bare.starts_with('(') && sent && (!request.empty() || is_request_line(bare))
                          : !bare.starts_with("//")) {
            // A recorded value keeps the spaces at its end. A typed one has them by accident.
            request.append(request.empty() || !is_log ? bare : line.substr(line.find_first_not_of(" \t"))) += "\r\n";
        }
    }
    finish();
    return requests;
}

}  // namespace kibun
