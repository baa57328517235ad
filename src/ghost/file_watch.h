// Live reload: whether a ghost's files have changed since they were last looked at.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace kibun {

/// An editor may leave kibun.ini empty or half-written for a moment, which reads as LIVE_RELOAD=0. So a watch that has
/// begun still looks at that one file while it is off. One that has not does not touch the disk.
class FileWatch {
public:
    explicit FileWatch(std::string folder) : folder_(std::move(folder)) {}

    /// Takes note of the files as they are, unless it has begun already.
    void begin();
    /// Call it before the files are read, so that one that is saved meanwhile is read again.
    bool changed(bool on);

private:
    struct Stamps {
        std::uint64_t ini;
        std::uint64_t all;
    };

    [[nodiscard]] std::uint64_t ini_stamp() const;

    std::string folder_;
    std::optional<Stamps> seen_;
};

}  // namespace kibun
