// WinHTTP can cancel only an asynchronous request, so each step is started and then polled for.
#include "platform/wide_windows.h"
// This needs windows.h before it.
#include <winhttp.h>

#include <algorithm>
#include <array>
#include <memory>

#include "platform/http.h"

namespace kibun {
namespace {

using InternetHandle = std::unique_ptr<void, decltype(&WinHttpCloseHandle)>;

/// All that WinHTTP's own threads touch.
struct Transfer {
    std::atomic<bool> completed = false;
    std::atomic<DWORD> error = 0;
    std::atomic<DWORD> count = 0;
    std::string buffer;
};

void CALLBACK note_completion(HINTERNET /*handle*/, DWORD_PTR context, DWORD status, void* detail, DWORD size) {
    auto* const transfer = reinterpret_cast<Transfer*>(context);
    if (transfer == nullptr) return;
    if (status == WINHTTP_CALLBACK_STATUS_REQUEST_ERROR)
        transfer->error = static_cast<WINHTTP_ASYNC_RESULT*>(detail)->dwError;
    if (status == WINHTTP_CALLBACK_STATUS_DATA_AVAILABLE) transfer->count = *static_cast<DWORD*>(detail);
    if (status == WINHTTP_CALLBACK_STATUS_READ_COMPLETE) transfer->count = size;
    transfer->completed = true;
}

class WindowsPost {
public:
    WindowsPost(const HttpRequest& request, const std::atomic<bool>& cancelled)
        : request_(request),
          cancelled_(cancelled),
          deadline_(GetTickCount64() + static_cast<ULONGLONG>(request.timeout_seconds) * 1000) {}

    ~WindowsPost() {
        if (!handle_) return;
        WinHttpSetStatusCallback(handle_.get(), nullptr, WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS, 0);
        handle_.reset();
        // A callback that had already begun must be out of this module before anything is freed or unloaded.
        Sleep(20);
        // Nothing tells when an abandoned read or write lets go of its buffer.
        if (buffer_in_use_) static_cast<void>(transfer_.release());
    }
    WindowsPost(const WindowsPost&) = delete;
    WindowsPost& operator=(const WindowsPost&) = delete;

    HttpResponse run() {
        if (open() && send() && finished(WinHttpReceiveResponse(handle_.get(), nullptr))) {
            read_headers();
            read_body();
        }
        return std::move(response_);
    }

private:
    bool fail(HttpResponse::Fault fault, DWORD error = 0) {
        response_ = {error == ERROR_WINHTTP_TIMEOUT ? HttpResponse::Fault::timed_out : fault,
                     0,
                     {},
                     error == 0 ? "" : "WinHTTP error " + std::to_string(error)};
        return false;
    }

    bool finished(BOOL started) {
        using enum HttpResponse::Fault;
        if (started == 0) return fail(unreachable, GetLastError());
        while (!transfer_->completed.exchange(false)) {
            if (cancelled_ || GetTickCount64() > deadline_) return fail(cancelled_ ? cancelled : timed_out);
            Sleep(5);
        }
        buffer_in_use_ = false;
        return transfer_->error == 0 || fail(unreachable, transfer_->error);
    }

    bool open() {
        // Its threads may outlive this module.
        HMODULE pinned = nullptr;
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, L"winhttp.dll", &pinned);
        const Address& address = request_.address;
        session_.reset(WinHttpOpen(L"Kibun/" KIBUN_VERSION,
                                   address.loopback ? WINHTTP_ACCESS_TYPE_NO_PROXY : WINHTTP_ACCESS_TYPE_DEFAULT_PROXY,
                                   nullptr, nullptr, WINHTTP_FLAG_ASYNC));
        if (session_)
            connection_.reset(WinHttpConnect(session_.get(), to_wide(address.host).c_str(),
                                             static_cast<INTERNET_PORT>(address.port), 0));
        if (connection_)
            handle_.reset(WinHttpOpenRequest(connection_.get(), L"POST", to_wide(address.path).c_str(), nullptr,
                                             nullptr, nullptr, address.secure ? WINHTTP_FLAG_SECURE : 0));
        DWORD disabled = WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION |
                         WINHTTP_DISABLE_KEEP_ALIVE;
        const int milliseconds = request_.timeout_seconds * 1000;
        if (!handle_ ||
            WinHttpSetOption(handle_.get(), WINHTTP_OPTION_DISABLE_FEATURE, &disabled, sizeof disabled) == 0)
            return fail(HttpResponse::Fault::unreachable, GetLastError());
        WinHttpSetTimeouts(handle_.get(), milliseconds, milliseconds, milliseconds, milliseconds);
        WinHttpSetStatusCallback(handle_.get(), note_completion, WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS, 0);
        return true;
    }

    bool send() {
        std::wstring headers;
        for (const std::string& header : request_.headers) headers += to_wide(header) + L"\r\n";
        const auto size = static_cast<DWORD>(request_.body.size());
        if (!finished(WinHttpSendRequest(handle_.get(), headers.c_str(), static_cast<DWORD>(headers.size()), nullptr, 0,
                                         size, reinterpret_cast<DWORD_PTR>(transfer_.get()))))
            return false;
        transfer_->buffer = request_.body;
        buffer_in_use_ = true;
        return finished(WinHttpWriteData(handle_.get(), transfer_->buffer.data(), size, nullptr));
    }

    void read_headers() {
        DWORD status = 0;
        DWORD size = sizeof status;
        WinHttpQueryHeaders(handle_.get(), WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER, nullptr, &status,
                            &size, nullptr);
        response_.status = static_cast<int>(status);
        std::array<wchar_t, 64> value{};
        size = sizeof value - sizeof(wchar_t);
        if (WinHttpQueryHeaders(handle_.get(), WINHTTP_QUERY_CUSTOM, L"Retry-After", value.data(), &size, nullptr) != 0)
            response_.retry_after = from_wide(value.data());
    }

    void read_body() {
        constexpr DWORD most_at_once = 64 * 1024;
        while (finished(WinHttpQueryDataAvailable(handle_.get(), nullptr)) && transfer_->count > 0) {
            std::string& buffer = transfer_->buffer;
            buffer.resize(std::min(transfer_->count.load(), most_at_once));
            buffer_in_use_ = true;
            if (!finished(WinHttpReadData(handle_.get(), buffer.data(), static_cast<DWORD>(buffer.size()), nullptr)))
                return;
            response_.body.append(buffer, 0, transfer_->count);
            if (response_.body.size() > request_.most_bytes && !fail(HttpResponse::Fault::too_large)) return;
            if ((cancelled_ || GetTickCount64() > deadline_) && !fail(HttpResponse::Fault::timed_out)) return;
        }
    }

    const HttpRequest& request_;
    const std::atomic<bool>& cancelled_;
    ULONGLONG deadline_;
    std::unique_ptr<Transfer> transfer_ = std::make_unique<Transfer>();
    bool buffer_in_use_ = false;
    InternetHandle session_{nullptr, WinHttpCloseHandle};
    InternetHandle connection_{nullptr, WinHttpCloseHandle};
    InternetHandle handle_{nullptr, WinHttpCloseHandle};
    HttpResponse response_;
};

}  // namespace

HttpResponse http_post(const HttpRequest& request, const std::atomic<bool>& cancelled) {
    return WindowsPost(request, cancelled).run();
}

}  // namespace kibun
