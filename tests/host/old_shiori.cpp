// A SHIORI to stand behind Kibun. As Satori does, it has no `loadu`, answers in Shift_JIS and saves at its unload.
//
// Each line of its answers.txt is a text, a tab and a Value. The first whose text is in a request answers it. A Value
// may instead be `satori`, `null`, `garbage`, `scribble` (in the current folder), `reload`, `event`, or `call` and the
// arguments of a call to the SAORI that the line `saori` names. Its save is every request that it has had.
#include "module/blocks.h"
// After blocks.h, which defines KIBUN_EXPORT.
#include "kibun/shiori.h"
#include "platform/files.h"

namespace {

constexpr std::size_t largest_file = 1 << 20;

struct Running {
    std::string folder;
    std::string answers;
    std::string requests;
    std::optional<kibun::Library> saori;

    [[nodiscard]] std::string answer_to(std::string_view request) const {
        for (std::size_t begin = 0, end = 0; (end = answers.find('\n', begin)) != std::string::npos; begin = end + 1) {
            const std::size_t tab = answers.find('\t', begin);
            if (request.find(answers.substr(begin, tab - begin)) != std::string_view::npos)
                return answers.substr(tab + 1, end - tab - 1);
        }
        return {};
    }

    void load_saori() {
        saori.reset();
        if (const std::string name = answer_to("saori"); !name.empty()) saori.emplace(folder + name, folder);
    }

    std::string send(const std::string& message) { return saori ? saori->request(message).value_or("") : ""; }

    /// The arguments have commas between them.
    std::string call(std::string_view arguments) {
        std::string message = "EXECUTE SAORI/1.0\r\nCharset: Shift_JIS\r\nArgument0: ";
        int number = 0;
        for (const char byte : arguments)
            message += byte == ',' ? "\r\nArgument" + std::to_string(++number) + ": " : std::string(1, byte);
        const std::string response = send(message + "\r\n\r\n");
        const std::size_t result = response.find("Result: ");
        return result == std::string::npos ? "" : response.substr(result + 8, response.find('\r', result) - result - 8);
    }
};

Running& running() {
    static Running one;
    return one;
}

}  // namespace

int load(void* folder, long length) {
    Running& self = running();
    self.folder = kibun::decode_load_path(kibun::ReceivedBlock(folder, length).text());
    kibun::FileContent answers = kibun::read_file(self.folder + "answers.txt", largest_file);
    self.answers = std::move(answers.bytes);
    self.requests = kibun::read_file(self.folder + "satori_savedata.txt", largest_file).bytes;
    self.load_saori();
    return answers.error ? 0 : 1;
}

void* request(void* message, long* length) {
    const kibun::ReceivedBlock block(message, *length);
    Running& self = running();
    self.requests += block.bytes();
    std::string value = self.answer_to(block.bytes());
    if (value == "satori")
        return kibun::send_block("SHIORI/3.0 200 OK\r\nID: Satori\r\nCharset: Shift_JIS\r\n\r\n", length);
    if (value == "null") return nullptr;
    if (value == "garbage") return kibun::send_block("\x81", length);
    if (value == "scribble") static_cast<void>(kibun::write_file("./scribbled", ""));
    if (value == "reload") self.load_saori();
    if (value == "event") value = self.send(std::string(block.bytes())).substr(0, 14);
    if (value.starts_with("call ")) value = '<' + self.call(value.substr(5)) + '>';
    return kibun::send_block(
        value.empty() ? "SHIORI/3.0 204 No Content\r\nCharset: Shift_JIS\r\n\r\n"
                      : "SHIORI/3.0 200 OK\r\nCharset: Shift_JIS\r\nValue: " + value + "\r\nMarker: old\r\n\r\n",
        length);
}

int unload() {
    Running& self = running();
    self.call("set,farewells,1");
    self.saori.reset();
    return kibun::write_file(self.folder + "satori_savedata.txt", self.requests) ? 0 : 1;
}
