#include "platform/library.h"

#include <new>

#include "platform/native_library.h"

namespace kibun {
namespace {

using RequestExport = void* (*)(void*, long*);

std::optional<std::string> call_request(RequestExport request, std::string_view bytes) {
    void* block = allocate_block(bytes);
    if (block == nullptr) throw std::bad_alloc();
    auto length = static_cast<long>(bytes.size());
    void* answer = request(block, &length);
    if (answer == nullptr) return std::nullopt;
    std::string response(static_cast<const char*>(answer), length > 0 ? static_cast<std::size_t>(length) : 0);
    free_block(answer);
    return response;
}

}  // namespace

Library::Library(const std::string& path, const std::string& folder) : handle_(open_library(path)) {
    using Load = int (*)(void*, long);
    const auto loadu = reinterpret_cast<Load>(find_export(handle_, "loadu"));
    const auto load = loadu != nullptr ? loadu : reinterpret_cast<Load>(find_export(handle_, "load"));
    request_ = reinterpret_cast<decltype(request_)>(find_export(handle_, "request"));
    unload_ = reinterpret_cast<decltype(unload_)>(find_export(handle_, "unload"));

    std::optional<LibraryError::Cause> failure;
    if (is_own_library(handle_)) {
        failure = LibraryError::Cause::itself;
    } else if (load == nullptr || request_ == nullptr || unload_ == nullptr) {
        failure = LibraryError::Cause::no_exports;
    } else {
        const std::string bytes = encode_load_path(folder, loadu != nullptr);
        void* block = allocate_block(bytes);
        if (block == nullptr || load(block, static_cast<long>(bytes.size())) == 0)
            failure = LibraryError::Cause::load_failed;
    }
    if (failure) {
        close_library(handle_);
        throw LibraryError(*failure);
    }
}

Library::~Library() {
    unload_();
    close_library(handle_);
}

std::optional<std::string> Library::request(std::string_view bytes) {
    return call_request(request_, bytes);
}

std::optional<std::string> request_from_program(const char* name, std::string_view bytes) {
    const auto request = reinterpret_cast<RequestExport>(find_program_export(name));
    return request == nullptr ? std::nullopt : call_request(request, bytes);
}

}  // namespace kibun
