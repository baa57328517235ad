#include "studio.h"

#include <cstdlib>

#include "starter/embedded.h"
#include "studio/document.h"
#include "studio/studio.h"
#include "studio/workspace.h"

namespace kibun {

/// The program has them, and this is not the program.
std::span<const EmbeddedFile> embedded_files() {
    return {};
}

namespace test {

/// A file, a zero byte, and the text that is saved over it.
void fuzz_document(const std::string& input) {
    const std::string bytes = input.substr(0, input.find('\0'));
    const std::optional<studio::Document> old = studio::read_document(bytes, Charset::shift_jis);
    if (!old) return;
    if (studio::rewrite_document(bytes, *old, old->text).bytes != bytes) std::abort();

    const std::optional<studio::Document> typed =
        studio::read_document(input.substr(std::min(bytes.size() + 1, input.size())), Charset::utf8);
    if (!typed || old->charset != Charset::utf8 || typed->text.starts_with(byte_order_mark)) return;
    const std::optional<studio::Document> saved =
        studio::read_document(studio::rewrite_document(bytes, *old, typed->text).bytes, Charset::utf8);
    if (!saved || saved->text != typed->text) std::abort();
}

/// With no ghost open, and so with no file to harm. The verbs that name a folder are left out for the same reason.
void fuzz_studio(const std::string& input) {
    std::string base;
    studio::Studio site("", [&](const std::string& address) { base = address.substr(address.find('/', 7)); });
    site.listening(1);
    if (!site.refuse({"GET", input, "127.0.0.1:1"})) std::abort();
    if (input != "http://127.0.0.1:1" && !site.refuse({"GET", base, "127.0.0.1:1", input})) std::abort();
    for (const char* verb : {"api/state", "api/save"}) site.answer({"POST", base + verb, "", {}, input});
    site.answer({"GET", base + '_' += input, ""});
    if (studio::is_visible_name(input) && (input == ".." || input.find_first_of("/\\:") != std::string::npos))
        std::abort();
}

}  // namespace test
}  // namespace kibun
