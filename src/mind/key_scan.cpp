#include "mind/key_scan.h"

#include <algorithm>

#include "base/problems/running.h"
#include "mind/turn.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun {
namespace {

std::string_view without_marks(std::string_view text) {
    const auto is_mark = [](char32_t c) {
        return std::u32string_view(U" !?.,~。、…‥〜♪ーっ").find(c) != std::u32string_view::npos;
    };
    while (is_mark(char_before(text, text.size()))) text = text.substr(0, previous_position(text, text.size()));
    return text;
}

bool fits(std::string_view folded, const KeyMatch& match, Fit fit) {
    if (fit != Fit::whole_message) return fit == Fit::anywhere || is_whole_word(folded, match.begin, match.end);
    constexpr std::string_view endings =
        " だ です なの の なんだ ですか ますか か かな ね よ な だね だよ だな ですね ですよ なんですか ";
    const std::string_view rest = without_marks(folded.substr(match.end));
    return without_marks(folded.substr(0, match.begin)).empty() &&
           (rest.empty() ||
            (rest.size() < endings.size() && endings.find(' ' + std::string(rest) + ' ') != std::string_view::npos));
}

}  // namespace

bool KeyScan::asks() const {
    const std::string_view text = messages_ == 0 ? std::string_view() : passages_.front().folded;
    const auto endings = {"ですか", "ますか", "したか", "ませんか", "でしょうか", "かな", "かしら", "だっけ"};
    return text.find('?') != std::string_view::npos ||
           std::any_of(endings.begin(), endings.end(),
                       [&](const char* ending) { return without_marks(text).ends_with(ending); });
}

void KeyScan::add(std::string_view text, bool message) {
    Passage& passage = passages_.emplace_back();
    fold_into(text, passage.folded);
    passage.matches = dictionary_->keys.find_all(passage.folded);
    std::sort(passage.matches.begin(), passage.matches.end(),
              [](const KeyMatch& a, const KeyMatch& b) { return a.key < b.key; });
    if (message) messages_ = passages_.size();
}

bool KeyScan::finds_regex(Id regex, Passage& passage, Turn& turn) const {
    const auto [known, added] = passage.regexes.try_emplace(regex);
    if (added) {
        const KeyRegex& key = dictionary_->regexes[regex];
        const Regex::Result result = key.regex.search(passage.folded);
        if (result.gave_up) turn.report(Mistake(problem::regex_too_slow, key.where, key.text));
        turn.spend(result.steps + 100, key.where);
        known->second = result.found;
    }
    return known->second;
}

bool KeyScan::finds_word(Id pool, Fit fit, Passage& passage, Turn& turn) const {
    const WordTable& words = dictionary_->words;
    if (!passage.words) passage.words = words.find_in(passage.folded);
    turn.spend(passage.words->size(), {});
    return std::any_of(passage.words->begin(), passage.words->end(), [&](const FoundWord& found) {
        return !found.negated && dictionary_->pools[pool].holds(words[found.word]) &&
               fits(passage.folded, {found.begin, found.end, no_id}, fit);
    });
}

bool KeyScan::finds(const Key& key, Fit fit, Reach reach, Turn& turn) {
    const std::size_t count = reach == Reach::everything ? passages_.size()
                              : reach == Reach::messages ? messages_
                                                         : std::min<std::size_t>(messages_, 1);
    for (std::size_t index = 0; index < count; ++index) {
        Passage& passage = passages_[index];
        if (key.regex != no_id && finds_regex(key.regex, passage, turn)) return true;
        if (key.pool != no_id && finds_word(key.pool, fit, passage, turn)) return true;
        auto match = std::partition_point(passage.matches.begin(), passage.matches.end(),
                                          [&](const KeyMatch& each) { return each.key < key.text; });
        for (turn.spend(1, {}); match != passage.matches.end() && match->key == key.text; ++match, turn.spend(1, {})) {
            if (fits(passage.folded, *match, fit)) return true;
        }
    }
    return false;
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

    const std::span<const Id> unindexed = dictionary_->unindexed_variants[block];
    std::vector<Id> variants(unindexed.begin(), unindexed.end());
    for (const Id key : keys) {
        for (const Id variant : dictionary_->key_variants[key]) {
            if (dictionary_->variants[variant].block == block) variants.push_back(variant);
        }
    }
    sort_unique(variants);
    return variants;
}

}  // namespace kibun
