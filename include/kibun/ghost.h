// Kibun for embedding: one ghost that answers SHIORI/3.0 requests.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace kibun {

struct GhostOptions {
    /// Wins over SEED in kibun.ini.
    std::optional<std::uint64_t> seed{};
    /// Seconds since 1970-01-01 00:00 on the local calendar. The machine's clock, if empty.
    std::function<std::int64_t()> clock{};
    /// If false, the ghost starts from its save but never writes. A base SHIORI still writes its own.
    bool save = true;
};

/// Any number may run in one process, and each may be called from several threads.
class Ghost {
public:
    /// `master_folder` is the ghost's `ghost/master`, in UTF-8. A mistake in its files does not throw: it comes back
    /// in the ErrorDescription of the first event.
    explicit Ghost(std::string_view master_folder, GhostOptions options = {});
    /// Saves what has changed.
    ~Ghost();
    Ghost(Ghost&& other) noexcept;
    Ghost& operator=(Ghost&& other) noexcept;

    /// A whole request in, and a whole response out, each in the charset that it declares.
    std::string request(std::string_view message);

    /// Saves now, without waiting for ticks. False if something could not be written.
    bool save();

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

std::string_view version();

}  // namespace kibun
