// The calling convention that SHIORI and SAORI modules share, from both sides.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace kibun {

/// Memory that the other side of an export frees: GlobalAlloc on Windows, malloc elsewhere. It ends in an extra NUL.
void* allocate_block(std::string_view bytes) noexcept;
void free_block(void* block) noexcept;

/// The folder that `load` receives is in the OEM code page on Windows.
std::string decode_load_path(std::string_view bytes);

/// The file to load for a path that names a DLL. Elsewhere than on Windows it is the `.so` beside it, if there is one.
std::string library_for(const std::string& path);

/// Whether this system runs Windows DLLs.
bool loads_dlls();

/// Calls an export of the running program that has the shape of `request`. Nothing if it has none, or gives nothing.
std::optional<std::string> request_from_program(const char* name, std::string_view bytes);

/// The system opened the file, but it cannot be used.
class LibraryError : public std::runtime_error {
public:
    enum class Cause { itself, no_exports, load_failed };

    explicit LibraryError(Cause why) : std::runtime_error("not a usable module"), cause(why) {}

    Cause cause;
};

/// Another module, driven through its real exports as a baseware would.
class Library {
public:
    /// Opens the module and calls its loader with `folder`. Throws LibraryError, or std::runtime_error in the system's
    /// words.
    Library(const std::string& path, const std::string& folder);
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    /// Nothing if the module answers with a null pointer.
    std::optional<std::string> request(std::string_view bytes);

private:
    void* handle_ = nullptr;
    void* (*request_)(void*, long*) = nullptr;
    int (*unload_)() = nullptr;
};

}  // namespace kibun
