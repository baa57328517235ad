#include "text/name_table.h"

#include <algorithm>
#include <bit>

#include "text/fold.h"

namespace kibun {

Id NameTable::slot_for(std::string_view name, std::uint32_t hash) const {
    const auto holds_another = [&](Id slot) {
        return slot != 0 && ((slot ^ hash) > mask() || (*this)[(slot & mask()) - 1] != name);
    };
    Id at = hash & mask();
    while (holds_another(slots_[at])) at = (at + 1) & mask();
    return at;
}

Id NameTable::find(std::string_view name) const {
    static_assert(Id{0} - 1 == no_id, "An empty slot gives it.");
    return (slots_[slot_for(name, spread(hash_text(name)))] & mask()) - 1;
}

Id NameTable::add(std::string_view name) {
    if (starts_.size() * 5 > slots_.size() * 4) make_slots(starts_.size());
    const std::uint32_t hash = spread(hash_text(name));
    Id& slot = slots_[slot_for(name, hash)];
    if (slot == 0) {
        text_ += name;
        starts_.push_back(to_id(text_.size()));
        slot = (hash & ~mask()) | size();
    }
    return (slot & mask()) - 1;
}

void NameTable::reserve(std::size_t count, std::size_t bytes) {
    text_.reserve(bytes);
    starts_.reserve(count + 1);
    make_slots(std::max(count, starts_.size()));
}

/// At most four in five are ever taken.
void NameTable::make_slots(std::size_t count) {
    slots_.assign(std::bit_ceil(count * 5 / 4 + 2), 0);
    for (Id id = 0; id < size(); ++id) {
        const std::uint32_t hash = spread(hash_text((*this)[id]));
        slots_[slot_for((*this)[id], hash)] = (hash & ~mask()) | (id + 1);
    }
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
