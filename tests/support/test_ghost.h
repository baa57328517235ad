// Most tests are a few lines of dictionary, some requests and the expected speech.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ghost/engine.h"

namespace kibun::test {

/// Contents by path, relative to the master folder.
using Files = std::map<std::string, std::string>;
using Strings = std::vector<std::string>;

/// A fresh folder with a Japanese name, removed with all that is in it.
class TempFolder {
public:
    explicit TempFolder(const Files& files = {});
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string path(const std::string& name) const { return path_ + '/' + name; }
    void write(const std::string& name, const std::string& bytes) const;
    /// Empty if it does not exist.
    [[nodiscard]] std::string read(const std::string& name) const;
    void remove(const std::string& name) const;

private:
    std::string path_;
};

/// A UTF-8 request. `headers` are whole lines, each ending in CRLF.
std::string make_request(const std::string& method, const std::string& id, const Strings& references = {},
                         const std::string& headers = {});

struct Reply {
    explicit Reply(std::string bytes);

    std::string raw;
    int status = 0;
    std::map<std::string, std::string> headers;
    std::string script;  ///< The Value header.
    std::string text;    ///< What the balloons show, with a space between lines.

    /// Empty if it is absent.
    [[nodiscard]] std::string header(const std::string& name) const;
};

/// An engine on a temporary folder, with seed 1 and a clock that stands at Wednesday 2026-04-01 12:10:00.
class TestGhost {
public:
    explicit TestGhost(const Files& files, Tracer* tracer = nullptr);
    /// One file of blocks, and perhaps a word table and kibun.ini.
    explicit TestGhost(const char* blocks, const std::string& table = {}, const std::string& ini = {});

    Reply send(const std::string& bytes);
    Reply get(const std::string& id, const Strings& references = {}, const std::string& headers = {});
    Reply notify(const std::string& id, const Strings& references = {});
    /// Takes the choice of `menu` whose label begins so.
    Reply choose(const Reply& menu, const std::string& label);
    /// These two give the text of the reply.
    std::string talk();
    std::string hear(const std::string& line);
    /// Advances the clock by a second for each, and gives the last reply that said something, else the last.
    Reply tick(int count = 1);

    /// Unloads, and loads again from the same folder.
    void restart();
    void unload() { engine_.reset(); }

    [[nodiscard]] Engine& engine() { return *engine_; }
    [[nodiscard]] int mood() { return engine_->mind().mood(); }
    void set_mood(int mood) { engine_->mind().change(&Ledger::mood) = mood; }
    /// As `${name}` would show it.
    std::string variable(const std::string& name);
    /// `file:line: code` for each diagnostic of the load.
    Strings problems();

    TempFolder folder;
    Time now;

private:
    Tracer* tracer_ = nullptr;
    std::unique_ptr<Engine> engine_;
};

/// A file of this repository.
std::string source_path(const std::string& name);
/// A file of the outside test data beside the repository. Tests that read one are tagged `[outside]`.
std::string outside_path(const std::string& name);
/// Throws if it cannot be read.
std::string read_whole(const std::string& path);

}  // namespace kibun::test
