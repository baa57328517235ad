// WinHTTP can cancel only an asynchronous request, so each step is started and then waited for.
//
// Its threads call back into this module and use its buffer, even after the handles are closed, until it sets the
// session's unload event. Windows sets that at once. Wine cannot interrupt a read, and sets it when the read times out,
// so there the system's thread pool is left to free the buffer, and holds the module in memory until it has.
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

using EventHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// All that WinHTTP's own threads touch.
struct Transfer {
    EventHandle completed{CreateEventW(nullptr, FALSE, FALSE, nullptr), CloseHandle};
    EventHandle released{CreateEventW(nullptr, TRUE, FALSE, nullptr), CloseHandle};
    std::atomic<DWORD> error = 0;
    std::atomic<DWORD> count = 0;
    std::string buffer;
    HMODULE module = nullptr;
};

void CALLBACK free_transfer(PTP_CALLBACK_INSTANCE instance, void* context, PTP_WAIT wait, TP_WAIT_RESULT /*result*/) {
    const std::unique_ptr<Transfer> transfer(static_cast<Transfer*>(context));
    CloseThreadpoolWait(wait);
    if (transfer->module != nullptr) FreeLibraryWhenCallbackReturns(instance, transfer->module);
}

/// Frees it once WinHTTP has let go. If the pool has no memory for that, it and the module stay for good.
void free_when_released(std::unique_ptr<Transfer> owned) {
    constexpr DWORD patience_milliseconds = 50;
    if (WaitForSingleObject(owned->released.get(), patience_milliseconds) == WAIT_OBJECT_0) return;
    Transfer* const transfer = owned.release();
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, reinterpret_cast<LPCWSTR>(&free_transfer),
                       &transfer->module);
    if (PTP_WAIT wait = CreateThreadpoolWait(free_transfer, transfer, nullptr))
        SetThreadpoolWait(wait, transfer->released.get(), nullptr);
}

/// With the proxy that the user has typed into the settings, else the machine's, else what a script or the network
/// gives. The automatic kind alone would do on Windows 8.1 and later, but earlier ones refuse it and Wine takes it for
/// none.
InternetHandle open_session(bool direct) {
    const auto open = [](DWORD access, LPCWSTR proxy, LPCWSTR bypass) {
        return InternetHandle(WinHttpOpen(L"Kibun/" KIBUN_VERSION, access, proxy, bypass, WINHTTP_FLAG_ASYNC),
                              WinHttpCloseHandle);
    };
    if (direct) return open(WINHTTP_ACCESS_TYPE_NO_PROXY, nullptr, nullptr);
    WINHTTP_CURRENT_USER_IE_PROXY_CONFIG user{};
    WINHTTP_PROXY_INFO machine{};
    WinHttpGetIEProxyConfigForCurrentUser(&user);
    WinHttpGetDefaultProxyConfiguration(&machine);
    using GlobalText = std::unique_ptr<void, decltype(&GlobalFree)>;
    const std::array<GlobalText, 5> owned{{{user.lpszAutoConfigUrl, GlobalFree},
                                           {user.lpszProxy, GlobalFree},
                                           {user.lpszProxyBypass, GlobalFree},
                                           {machine.lpszProxy, GlobalFree},
                                           {machine.lpszProxyBypass, GlobalFree}}};
    if (user.lpszProxy != nullptr && user.lpszAutoConfigUrl == nullptr)
        return open(WINHTTP_ACCESS_TYPE_NAMED_PROXY, user.lpszProxy, user.lpszProxyBypass);
    if (machine.lpszProxy == nullptr || user.lpszAutoConfigUrl != nullptr) {
        if (InternetHandle session = open(WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, nullptr, nullptr)) return session;
    }
    return open(WINHTTP_ACCESS_TYPE_DEFAULT_PROXY, nullptr, nullptr);
}

void CALLBACK note_completion(HINTERNET /*handle*/, DWORD_PTR context, DWORD status, void* detail, DWORD size) {
    auto* const transfer = reinterpret_cast<Transfer*>(context);
    if (transfer == nullptr) return;
    if (status == WINHTTP_CALLBACK_STATUS_REQUEST_ERROR)
        transfer->error = static_cast<WINHTTP_ASYNC_RESULT*>(detail)->dwError;
    if (status == WINHTTP_CALLBACK_STATUS_DATA_AVAILABLE) transfer->count = *static_cast<DWORD*>(detail);
    if (status == WINHTTP_CALLBACK_STATUS_READ_COMPLETE) transfer->count = size;
    SetEvent(transfer->completed.get());
}

class WindowsPost {
public:
    WindowsPost(const HttpRequest& request, const std::atomic<bool>& cancelled)
        : request_(request),
          cancelled_(cancelled),
          deadline_(GetTickCount64() + static_cast<ULONGLONG>(request.timeout_seconds) * 1000) {}

    ~WindowsPost() {
        handle_.reset();
        connection_.reset();
        session_.reset();
        if (in_use_) free_when_released(std::move(transfer_));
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
        // Wine passes on the socket's own code.
        response_ = {error == ERROR_WINHTTP_TIMEOUT || error == WSAETIMEDOUT ? HttpResponse::Fault::timed_out : fault,
                     0,
                     {},
                     error == 0 ? "" : "WinHTTP error " + std::to_string(error)};
        return false;
    }

    bool finished(BOOL started) {
        using enum HttpResponse::Fault;
        if (started == 0) return fail(unreachable, GetLastError());
        constexpr DWORD poll_milliseconds = 20;
        while (WaitForSingleObject(transfer_->completed.get(), poll_milliseconds) != WAIT_OBJECT_0) {
            if (cancelled_ || GetTickCount64() > deadline_) return fail(cancelled_ ? cancelled : timed_out);
        }
        return transfer_->error == 0 || fail(unreachable, transfer_->error);
    }

    bool open() {
        // Its threads may outlive this module.
        HMODULE pinned = nullptr;
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, L"winhttp.dll", &pinned);
        const Address& address = request_.address;
        HANDLE released = transfer_->released.get();
        if (released != nullptr && transfer_->completed) session_ = open_session(address.loopback);
        in_use_ = session_ &&
                  WinHttpSetOption(session_.get(), WINHTTP_OPTION_UNLOAD_NOTIFY_EVENT, &released, sizeof released) != 0;
        if (in_use_)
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
        // The wait for the head of the response has a limit of its own, which is otherwise not the author's.
        auto head_milliseconds = static_cast<DWORD>(milliseconds);
        WinHttpSetOption(handle_.get(), WINHTTP_OPTION_RECEIVE_RESPONSE_TIMEOUT, &head_milliseconds,
                         sizeof head_milliseconds);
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
    bool in_use_ = false;  ///< Whether WinHTTP has been given the transfer.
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
