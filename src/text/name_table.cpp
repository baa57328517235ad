#include "text/name_table.h"

#include <algorithm>
#include <bit>

#include "text/fold.h"

namespace kibun {

std::size_t NameTable::slot_for(std::string_view name, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].id != no_id && (slots_[at].hash != hash || (*this)[slots_[at].id] != name)) at = (at + 1) & mask;
    return at;
}

Id NameTable::find(std::string_view name, std::uint64_t hash) const {
    return slots_[slot_for(name, spread(hash))].id;
}

Id NameTable::add(std::string_view name) {
    if (starts_.size() * 3 > slots_.size() * 2) reserve(starts_.size());
    const std::uint32_t hash = spread(hash_text(name));
    Slot& slot = slots_[slot_for(name, hash)];
    if (slot.id == no_id) {
        slot = {hash, size()};
        text_ += name;
        starts_.push_back(to_id(text_.size()));
    }
    return slot.id;
}

void NameTable::reserve(std::size_t count) {
    std::vector<Slot> larger(std::max(slots_.size(), std::bit_ceil(count * 3 / 2 + 2)));
    const std::size_t mask = larger.size() - 1;
    for (const Slot& slot : slots_) {
        if (slot.id == no_id) continue;
        std::size_t at = slot.hash & mask;
        while (larger[at].id != no_id) at = (at + 1) & mask;
        larger[at] = slot;
    }
    slots_ = std::move(larger);
}

Id Names::add(std::string_view name) {
    const Id id = folded_.add(fold(name));
    if (id == written_.size()) written_.emplace_back(name);
    return id;
}

std::uint64_t Names::hash(Id id) const {
    return hash_folded(written_[id]);
}

Id Names::find(std::string_view name) const {
    return folded_.find(fold(name));
}

}  // namespace kibun
