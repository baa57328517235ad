#include "support/test_ghost.h"

#include <stdexcept>

#include "platform/files.h"
#include "platform/native.h"
#include "platform/native_files.h"
#include "platform/system.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun::test {

TempFolder::TempFolder(const Files& files)
    : path_(utf8_path(std::filesystem::temp_directory_path() / native_path("kibun-試験-" + to_hex(fresh_seed(), 16)))) {
    std::filesystem::create_directories(native_path(path_));
    for (const auto& [name, bytes] : files) write(name, bytes);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(native_path(path_), ignored);
}

void TempFolder::write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories(native_path(path(name)).parent_path());
    std::FILE* file = open_file(path(name), OpenMode::write);
    const bool written = file != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if (file == nullptr || std::fclose(file) != 0 || !written) throw std::runtime_error("cannot write " + name);
}

std::string TempFolder::read(const std::string& name) const {
    return read_file(path(name), limits::file_bytes).bytes;
}

void TempFolder::remove(const std::string& name) const {
    std::filesystem::remove_all(native_path(path(name)));
}

std::string make_request(const std::string& method, const std::string& id, const Strings& references,
                         const std::string& headers) {
    std::string text = method + " SHIORI/3.0\r\nCharset: UTF-8\r\nSender: SSP\r\n" + headers + "ID: " + id + "\r\n";
    for (std::size_t index = 0; index < references.size(); ++index)
        text += "Reference" + std::to_string(index) + ": " + references[index] + "\r\n";
    return text + "\r\n";
}

Reply::Reply(std::string bytes) : raw(std::move(bytes)) {
    const std::optional<WireMessage> message = parse_message(raw);
    if (!message || !raw.ends_with("\r\n\r\n")) throw std::runtime_error("malformed response: " + raw);
    status = status_number(message->first_line);
    for (const Header& each : message->headers) {
        if (!headers.emplace(each.name, each.value).second) throw std::runtime_error("repeated header: " + raw);
    }
    script = header("Value");
    text = strip_script(script);
}

std::string Reply::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

TestGhost::TestGhost(const Files& files, Tracer* tracer)
    : folder(files), now(parse_time("2026-04-01 12:10:00").value_or(0)), tracer_(tracer) {
    restart();
}

TestGhost::TestGhost(const char* blocks, const std::string& table, const std::string& ini)
    : TestGhost(Files{{"dict/main.txt", blocks},
                      {"dict/words.csv", table},
                      {"kibun.ini", ini},
                      {"descript.txt", "charset,UTF-8\nsakura.name,こより\nkero.name,もち\n"}}) {}

void TestGhost::restart() {
    engine_.reset();
    engine_ = std::make_unique<Engine>(EngineOptions{folder.path(), Saving::real, 1, [this] { return now; }, tracer_});
}

Reply TestGhost::send(const std::string& bytes) {
    return Reply(engine_->request(bytes));
}

Reply TestGhost::get(const std::string& id, const Strings& references, const std::string& headers) {
    return send(make_request("GET", id, references, headers));
}

Reply TestGhost::notify(const std::string& id, const Strings& references) {
    return send(make_request("NOTIFY", id, references));
}

Reply TestGhost::choose(const Reply& menu, const std::string& label) {
    const std::size_t begin = menu.script.find("kibun.", menu.script.find("\\q[" + label));
    return get("OnChoiceSelect", {menu.script.substr(begin, menu.script.find(']', begin) - begin)});
}

std::string TestGhost::talk() {
    return get("OnAITalk").text;
}

std::string TestGhost::hear(const std::string& line) {
    return get("OnCommunicate", {"user", line}).text;
}

Reply TestGhost::tick(int count) {
    const auto once = [&] {
        ++now;
        return get("OnSecondChange", {"1", "0", "0", "1", "0"});
    };
    Reply kept = once();
    while (--count > 0) {
        Reply reply = once();
        if (reply.status != 204 || kept.status == 204) kept = std::move(reply);
    }
    return kept;
}

std::string TestGhost::variable(const std::string& name) {
    const Id id = engine_->dictionary().variable_names.find(name);
    if (id == no_id) throw std::runtime_error("no variable " + name);
    return to_text(engine_->mind().variable(id));
}

Strings TestGhost::problems() {
    Strings list;
    for (const Diagnostic& each : engine_->dictionary().diagnostics) {
        list.push_back(each.file + ':' + std::to_string(each.line) + ": " + std::string(each.problem->code));
    }
    return list;
}

std::string source_path(const std::string& name) {
    return KIBUN_SOURCE_DIR "/" + name;
}

std::string outside_path(const std::string& name) {
    return source_path("../shared/data/" + name);
}

std::string read_whole(const std::string& path) {
    FileContent content = read_file(path, limits::file_bytes);
    if (content.error) throw std::runtime_error("cannot read " + path);
    return std::move(content.bytes);
}

}  // namespace kibun::test
