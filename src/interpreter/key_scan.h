// The entries' keys that occur in the recent messages, and in lore that those woke.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mind/mind.h"

namespace kibun {

/// How far to look for a key.
enum class Reach { newest_message, messages, everything };

/// How much of a message a key must be. Marks and spaces at its ends do not count, nor does an ending such as ですか.
enum class Fit { anywhere, whole_word, whole_message };

/// It has a budget of its own. Old messages are scanned again by every talk, so one that is too much work must cost
/// only the keys that were not found in it, and never the request.
class KeyScan {
public:
    /// Over the last SCAN_DEPTH messages.
    KeyScan(const Mind& mind, Turn& turn);

    /// After the messages, what is added is lore.
    void add(std::string_view text);

    bool finds(const Key& key, Fit fit, Reach reach);
    /// Whether the newest message is a question.
    bool asks();
    /// The groups of the entry's first regex key that matches, as they were typed; 0 is the whole. Empty if none does.
    std::vector<std::string> captures(const Entry& entry);
    /// The variants of a block that may have a key here, in file order.
    [[nodiscard]] std::vector<Id> woken(Id block) const;

private:
    struct Passage {
        std::string original;
        std::string folded;
        std::vector<KeyMatch> matches;  ///< By key.
        std::map<Id, bool> regexes;
        std::optional<Utterance> utterance;
    };

    /// Whether it is the message being answered.
    [[nodiscard]] bool is_heard_now(const Passage& passage) const { return heard_now_ && &passage == passages_.data(); }
    const Utterance& utterance_of(Passage& passage);
    bool finds_text(Id key, Fit fit, const Passage& passage);
    bool finds_word(Id pool, Fit fit, Passage& passage);
    bool finds_regex(Id regex, Passage& passage);
    [[nodiscard]] bool is_spent() const { return work_ > limits::work; }

    const Mind* mind_;
    Turn* turn_;
    std::vector<Passage> passages_;  ///< Messages come first, newest first.
    std::size_t messages_ = 0;
    bool heard_now_ = false;
    std::size_t work_ = 0;
};

}  // namespace kibun
