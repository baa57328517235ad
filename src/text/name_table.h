// Numbers distinct strings in order of arrival. Open addressing over one buffer: no allocation per name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/hash.h"
#include "text/id.h"

namespace kibun {

class NameTable {
public:
    /// The name's number, which equals the former size if it is new.
    Id add(std::string_view name);
    /// Makes room for so many names, of so many bytes, in all.
    void reserve(std::size_t count, std::size_t bytes);
    /// `no_id` if absent.
    [[nodiscard]] Id find(std::string_view name) const;

    [[nodiscard]] std::string_view operator[](Id id) const {
        return {text_.data() + starts_[id], starts_[id + 1] - starts_[id]};
    }
    [[nodiscard]] Id size() const { return to_id(starts_.size() - 1); }

private:
    [[nodiscard]] Id mask() const { return to_id(slots_.size() - 1); }
    [[nodiscard]] Id slot_for(std::string_view name, std::uint32_t hash) const;
    void make_slots(std::size_t count);

    std::string text_;
    std::vector<Id> starts_{0};
    /// Under the mask, a name's number plus one. Above it, the same bits of its hash, which spare most comparisons.
    std::vector<Id> slots_ = std::vector<Id>(8);
};

/// Names that are matched folded and shown as first written.
class Names {
public:
    Id add(std::string_view name);
    [[nodiscard]] Id find(std::string_view name) const;
    [[nodiscard]] Id find_folded(std::string_view folded) const { return folded_.find(folded); }
    [[nodiscard]] const std::string& operator[](Id id) const { return written_[id]; }
    [[nodiscard]] Id size() const { return folded_.size(); }
    /// The same for every way of writing the name.
    [[nodiscard]] std::string_view folded(Id id) const { return folded_[id]; }
    /// Fit to be saved.
    [[nodiscard]] std::uint64_t hash(Id id) const;
    [[nodiscard]] const std::vector<std::string>& all() const { return written_; }

private:
    NameTable folded_;
    std::vector<std::string> written_;
};

}  // namespace kibun
