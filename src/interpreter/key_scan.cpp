#include "interpreter/key_scan.h"

#include <algorithm>

#include "base/problems/running.h"
#include "hearing/plain_analyser.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun {
namespace {

bool fits(std::string_view folded, const KeyMatch& match, Fit fit) {
    if (fit != Fit::whole_message) return fit == Fit::anywhere || is_whole_word(folded, match.begin, match.end);
    constexpr std::string_view endings =
        " だ です なの の なんだ ですか ますか か かな ね よ な だね だよ だな ですね ですよ なんですか ";
    const std::string_view rest = without_end_marks(folded.substr(match.end));
    return without_end_marks(folded.substr(0, match.begin)).empty() &&
           (rest.empty() ||
            (rest.size() < endings.size() && endings.find(' ' + std::string(rest) + ' ') != std::string_view::npos));
}

}  // namespace

KeyScan::KeyScan(const Mind& mind, Turn& turn) : mind_(&mind), turn_(&turn) {
    const std::deque<Message>& messages = mind.state().messages;
    messages_ = std::min(messages.size(), static_cast<std::size_t>(std::max(mind.parameters.scan_depth, 0)));
    heard_now_ =
        messages_ > 0 && turn.heard() != nullptr && turn.heard()->utterance.text.original() == messages.back().text;
    passages_.reserve(messages_);
    for (auto message = messages.rbegin(); passages_.size() < messages_; ++message) add(message->text);
}

void KeyScan::add(std::string_view text) {
    Passage& passage = passages_.emplace_back();
    passage.original = text;
    passage.folded = is_heard_now(passage) ? std::string(turn_->heard()->utterance.text.folded()) : fold(text);
    passage.matches = mind_->dictionary.keys.find_all(passage.folded);
    std::sort(passage.matches.begin(), passage.matches.end(),
              [](const KeyMatch& a, const KeyMatch& b) { return a.key < b.key; });
}

const Utterance& KeyScan::utterance_of(Passage& passage) {
    if (is_heard_now(passage)) return turn_->heard()->utterance;
    if (!passage.utterance) passage.utterance = mind_->analyser.analyse(passage.original, mind_->dictionary.words);
    return *passage.utterance;
}

bool KeyScan::asks() {
    return messages_ > 0 && utterance_of(passages_.front()).asks();
}

bool KeyScan::finds_regex(Id regex, Passage& passage) {
    const auto [known, added] = passage.regexes.try_emplace(regex);
    if (!added) return known->second;
    const KeyRegex& key = mind_->dictionary.regexes[regex];
    const bool was_spent = is_spent();
    const bool as_typed = key.regex.dialect() == Regex::Dialect::javascript;
    const Regex::Result result =
        was_spent ? Regex::Result{} : key.regex.test(as_typed ? passage.original : passage.folded);
    work_ += result.steps + 100;
    if ((result.gave_up || (is_spent() && !was_spent)) && is_heard_now(passage))
        turn_->report(Mistake(problem::regex_too_slow, key.where, key.text));
    return known->second = result.found;
}

bool KeyScan::finds_word(Id pool, Fit fit, Passage& passage) {
    const Dictionary& dictionary = mind_->dictionary;
    if (is_spent()) return false;
    const std::vector<FoundWord>& words = utterance_of(passage).words;
    work_ += words.size();
    return std::any_of(words.begin(), words.end(), [&](const FoundWord& found) {
        return !found.negated && dictionary.pools[pool].holds(dictionary.words[found.word]) &&
               fits(passage.folded, {found.begin, found.end, no_id}, fit);
    });
}

bool KeyScan::finds_text(Id key, Fit fit, const Passage& passage) {
    auto match = std::partition_point(passage.matches.begin(), passage.matches.end(),
                                      [&](const KeyMatch& each) { return each.key < key; });
    for (; match != passage.matches.end() && match->key == key; ++match) {
        if (fits(passage.folded, *match, fit)) return true;
        if (++work_ > limits::work) break;
    }
    return false;
}

bool KeyScan::finds(const Key& key, Fit fit, Reach reach) {
    const std::size_t count = reach == Reach::everything ? passages_.size()
                              : reach == Reach::messages ? messages_
                                                         : std::min<std::size_t>(messages_, 1);
    turn_->spend(count, {});
    return std::any_of(
        passages_.begin(), passages_.begin() + static_cast<std::ptrdiff_t>(count), [&](Passage& passage) {
            if (key.regex != no_id) return finds_regex(key.regex, passage);
            return key.pool != no_id ? finds_word(key.pool, fit, passage) : finds_text(key.text, fit, passage);
        });
}

std::vector<std::string> KeyScan::captures(const Entry& entry) {
    std::vector<Key> keys = entry.keys;
    for (const SecondaryKeys& secondary : entry.secondary)
        keys.insert(keys.end(), secondary.keys.begin(), secondary.keys.end());
    for (Passage& passage : passages_) {
        for (const Key& key : keys) {
            if (key.regex == no_id || !finds_regex(key.regex, passage)) continue;
            const FoldedText text(passage.original);
            const Regex::Result result = mind_->dictionary.regexes[key.regex].regex.search(text.folded());
            turn_->spend(result.steps + passage.original.size(), {});
            std::vector<std::string> groups;
            for (const auto& group : result.groups)
                groups.emplace_back(group.matched ? text.original(group.begin, group.end) : "");
            return groups;
        }
    }
    return {};
}

std::vector<Id> KeyScan::woken(Id block) const {
    std::vector<Id> keys;
    for (const Passage& passage : passages_) {
        for (const KeyMatch& match : passage.matches) keys.push_back(match.key);
    }
    const auto sort_unique = [](std::vector<Id>& ids) {
        std::sort(ids.begin(), ids.end());
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    };
    sort_unique(keys);

    const std::span<const Id> unindexed = mind_->dictionary.unindexed_variants[block];
    std::vector<Id> variants(unindexed.begin(), unindexed.end());
    for (const Id key : keys) {
        for (const Id variant : mind_->dictionary.key_variants[key]) {
            if (mind_->dictionary.variants[variant].block == block) variants.push_back(variant);
        }
    }
    sort_unique(variants);
    return variants;
}

}  // namespace kibun
