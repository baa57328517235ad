#include <curl/curl.h>
#include <dlfcn.h>

#include <memory>

#include "platform/http.h"

namespace kibun {
namespace {

/// Opened on first use, so a ghost without a voice neither needs libcurl nor pays for it. It is never closed, because
/// a cancelled name lookup may still be running in it.
template <typename Function>
Function* curl_function(const char* name) {
    static void* const library = dlopen("libcurl.so.4", RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    return library == nullptr ? nullptr : reinterpret_cast<Function*>(dlsym(library, name));
}

#define KIBUN_CURL(name) curl_function<decltype(curl_##name)>("curl_" #name)

struct Download {
    HttpResponse response;
    std::size_t most_bytes;
};

std::size_t receive_bytes(char* bytes, std::size_t /*size*/, std::size_t count, void* context) noexcept {
    auto& download = *static_cast<Download*>(context);
    std::string& body = download.response.body;
    if (body.size() + count > download.most_bytes) return 0;
    body.append(bytes, count);
    return count;
}

void set_options(CURL* easy, const HttpRequest& request, curl_slist* headers, Download& download) {
    auto* const set = KIBUN_CURL(easy_setopt);
    // Reserved in full, so that taking bytes in cannot throw through libcurl.
    download.response.body.reserve(download.most_bytes);
    set(easy, CURLOPT_URL, (request.address.origin() + request.address.path).c_str());
    set(easy, CURLOPT_HTTPHEADER, headers);
    set(easy, CURLOPT_POSTFIELDS, request.body.c_str());
    set(easy, CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body.size()));
    set(easy, CURLOPT_USERAGENT, "Kibun/" KIBUN_VERSION);
    set(easy, CURLOPT_TIMEOUT, static_cast<long>(request.timeout_seconds));
    set(easy, CURLOPT_NOSIGNAL, 1L);
    set(easy, CURLOPT_QUICK_EXIT, 1L);
    set(easy, CURLOPT_WRITEFUNCTION, receive_bytes);
    set(easy, CURLOPT_WRITEDATA, &download);
    if (request.address.loopback) set(easy, CURLOPT_PROXY, "");
}

HttpResponse finish_transfer(CURL* easy, CURLcode code, HttpResponse response) {
    using enum HttpResponse::Fault;
    if (code != CURLE_OK) {
        const auto fault = code == CURLE_OPERATION_TIMEDOUT ? timed_out
                           : code == CURLE_WRITE_ERROR      ? too_large
                                                            : unreachable;
        return {fault, 0, {}, KIBUN_CURL(easy_strerror)(code)};
    }
    long status = 0;
    curl_off_t retry_after = 0;
    KIBUN_CURL(easy_getinfo)(easy, CURLINFO_RESPONSE_CODE, &status);
    KIBUN_CURL(easy_getinfo)(easy, CURLINFO_RETRY_AFTER, &retry_after);
    response.status = static_cast<int>(status);
    if (retry_after > 0) response.retry_after = std::to_string(retry_after);
    return response;
}

}  // namespace

HttpResponse http_post(const HttpRequest& request, const std::atomic<bool>& cancelled) {
    constexpr int poll_milliseconds = 20;
    if (KIBUN_CURL(multi_poll) == nullptr) return {HttpResponse::Fault::unreachable, 0, {}, "libcurl is not installed"};
    curl_slist* list = KIBUN_CURL(slist_append)(nullptr, "Expect:");
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(list, KIBUN_CURL(slist_free_all));
    for (const std::string& header : request.headers) KIBUN_CURL(slist_append)(list, header.c_str());
    const std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi(KIBUN_CURL(multi_init)(),
                                                                      KIBUN_CURL(multi_cleanup));
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy(KIBUN_CURL(easy_init)(), KIBUN_CURL(easy_cleanup));
    Download download{{}, request.most_bytes};
    set_options(easy.get(), request, list, download);

    int running = 1;
    bool sound = KIBUN_CURL(multi_add_handle)(multi.get(), easy.get()) == CURLM_OK;
    while (sound && !cancelled) {
        sound = KIBUN_CURL(multi_perform)(multi.get(), &running) == CURLM_OK && running > 0 &&
                KIBUN_CURL(multi_poll)(multi.get(), nullptr, 0, poll_milliseconds, nullptr) == CURLM_OK;
    }
    int waiting = 0;
    const CURLMsg* done = KIBUN_CURL(multi_info_read)(multi.get(), &waiting);
    const CURLcode code = done == nullptr ? CURLE_FAILED_INIT : done->data.result;
    HttpResponse response = cancelled ? HttpResponse{HttpResponse::Fault::cancelled}
                                      : finish_transfer(easy.get(), code, std::move(download.response));
    KIBUN_CURL(multi_remove_handle)(multi.get(), easy.get());
    return response;
}

}  // namespace kibun
