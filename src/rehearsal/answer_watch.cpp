#include "rehearsal/answer_watch.h"

#include <algorithm>

#include "text/fold.h"
#include "text/strings.h"

namespace kibun {

void AnswerWatch::fired(Id variant, int /*level*/) {
    // What runs after the answer is its frame, or a behaviour.
    if (!preparing_ && !answer_) fired_.push_back(variant);
}

void AnswerWatch::eliza_tried(const ElizaKey& key, std::string_view /*clause*/) {
    // A goto carries on for the key that was really found.
    if (std::exchange(going_to_, false)) return;
    specific_ = false;
    key_is_word_ = key.name != "?" && fold(key.name) != "@term" && fold(key.name) != "xnone";
}

void AnswerWatch::eliza_matched(const ElizaKey& /*key*/, const ElizaPattern& pattern) {
    const auto names_a_word = [](const ElizaItem& item) { return item.set != no_id && item.set != term_set; };
    specific_ |=
        key_is_word_ || !pattern.tests.empty() || std::any_of(pattern.items.begin(), pattern.items.end(), names_a_word);
    going_to_ = !pattern.replies.empty();
}

Answered AnswerWatch::kind_of(Answer answer, const Dictionary& dictionary) const {
    const auto is_keyed = [&](Id variant) { return dictionary.entry_of(variant).keyed(); };
    switch (answer) {
        case Answer::first:
            return std::any_of(fired_.begin(), fired_.end(), is_keyed) ? Answered::entry : Answered::understood;
        case Answer::entry: return Answered::entry;
        case Answer::expectation: return Answered::expected;
        case Answer::understanding: return Answered::understood;
        case Answer::farewell: return Answered::key;
        case Answer::eliza_key: return specific_ ? Answered::key : Answered::catch_all;
        case Answer::memory: return Answered::memory;
        case Answer::voice:
        case Answer::keyless_entry:
        case Answer::xnone:
        case Answer::nothing: break;
    }
    return Answered::fallback;
}

AnswerWatch::Finding AnswerWatch::take(const Dictionary& dictionary, bool spoke) {
    Finding finding{!spoke ? Answered::silence : answer_ ? kind_of(*answer_, dictionary) : Answered::entry, no_id};
    if (spoke && !fired_.empty() && answer_ != Answer::memory && answer_ != Answer::nothing) {
        // Those before it only led there, or said nothing.
        const auto worded = std::find_if(fired_.begin(), fired_.end(),
                                         [&](Id variant) { return !trim(dictionary.literal_text(variant)).empty(); });
        finding.variant = worded == fired_.end() ? fired_.back() : *worded;
    }
    answer_.reset();
    fired_.clear();
    specific_ = going_to_ = false;
    return finding;
}

}  // namespace kibun
