// The marks of a file of conversation tests.
#include "analysis/editing/marker.h"
#include "rehearsal/test_file.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

/// `text` is what follows the `@`.
void mark_step(Marker& marker, std::string_view text) {
    text = trim(text);
    const std::string_view name = take_word(text);
    const std::optional<TestStep::Kind> kind = step_named(name);
    if (!kind) return marker.paint(name, Role::unknown, Wanted::test_step);
    marker.use(name, {Role::test_step, std::string(step_names()[static_cast<std::size_t>(*kind)].en)},
               Wanted::test_step);
    using enum TestStep::Kind;
    if (kind == run || kind == condition) {
        mark_expression(marker, text);
        marker.end_line();
    } else if (const std::vector<std::string_view> parts = split(text, U",、"); kind == event && !parts.empty()) {
        mark_block_name(marker, parts.front(), false);
    } else if (kind == stroke) {
        marker.use(text, {Role::detail, fold(text)}, Wanted::detail);
    } else {
        marker.paint(text, kind == clock || kind == wait || kind == restart ? Role::number : Role::text);
    }
}

}  // namespace

void mark_tests(Marker& marker, Id first, Id end) {
    for (Id number = first; number < end; ++number) {
        const std::string_view text = marker.begin_line(number).text;
        std::string_view rest = text;
        if (!consume(rest, '#') && !consume(rest, '@') && !consume(rest, '>')) {
            mark_speaker(marker, text);
            continue;
        }
        marker.paint(before(text, rest), Role::keyword);
        if (opens_with(text, '@')) {
            mark_step(marker, rest);
        } else {
            marker.paint(trim(rest), opens_with(text, '#') ? Role::heading : Role::text);
        }
    }
}

}  // namespace kibun::editing
