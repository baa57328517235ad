// Tells what kind of thing answered a message, and where it is written.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "mind/tracer.h"

namespace kibun {

/// Those before `catch_all` went by what the message said. The others would have followed nearly any message.
enum class Answered { entry, key, expected, understood, catch_all, memory, fallback, silence };
inline constexpr auto answered_names = std::to_array<std::string_view>(
    {"entry", "key", "expected", "understood", "catch-all", "memory", "fallback", "silence"});
static_assert(answered_names.size() == static_cast<std::size_t>(Answered::silence) + 1);

class AnswerWatch : public Tracer {
public:
    struct Finding {
        Answered how;
        Id variant;  ///< The first that had words of its own, or `no_id`.
    };

    /// For the message since the last call.
    Finding take(const Dictionary& dictionary, bool spoke);

    void fired(Id variant, int level) override;
    void preparing(bool on) override { preparing_ = on; }
    void eliza_tried(const ElizaKey& key, std::string_view clause) override;
    void eliza_matched(const ElizaKey& key, const ElizaPattern& pattern) override;
    void answered(Answer answer) override { answer_ = answer; }

private:
    [[nodiscard]] Answered kind_of(Answer answer, const Dictionary& dictionary) const;

    /// None if the author's own OnCommunicate block answered.
    std::optional<Answer> answer_;
    std::vector<Id> fired_;
    bool preparing_ = false;
    bool key_is_word_ = false;
    bool specific_ = false;
    bool going_to_ = false;
};

}  // namespace kibun
