// The entries' keys that occur in the recent messages, and in lore that those woke.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dictionary/dictionary.h"

namespace kibun {

struct Turn;

/// How far to look for a key.
enum class Reach { newest_message, messages, everything };

/// How much of a message a key must be. Marks and spaces at its ends do not count, nor does an ending such as ですか.
enum class Fit { anywhere, whole_word, whole_message };

class KeyScan {
public:
    explicit KeyScan(const Dictionary& dictionary) : dictionary_(&dictionary) {}

    /// Messages come first, newest first.
    void add(std::string_view text, bool message);

    bool finds(const Key& key, Fit fit, Reach reach, Turn& turn);
    /// Whether the newest message has a question mark, or ends as a Japanese question does.
    [[nodiscard]] bool asks() const;
    /// The variants of a block that may have a key here, in file order.
    [[nodiscard]] std::vector<Id> woken(Id block) const;

private:
    struct Passage {
        std::string folded;
        std::vector<KeyMatch> matches;  ///< By key.
        std::map<Id, bool> regexes;
        std::optional<std::vector<FoundWord>> words;
    };

    bool finds_word(Id pool, Fit fit, Passage& passage, Turn& turn) const;
    bool finds_regex(Id regex, Passage& passage, Turn& turn) const;

    const Dictionary* dictionary_;
    std::vector<Passage> passages_;
    std::size_t messages_ = 0;
};

}  // namespace kibun
