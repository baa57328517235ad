// The first of six steps that has a word not yet used in this reply draws evenly from it:
//
//   1. pool words with a title that the previous sentence used;
//   2. pool words with the next older title, going on back through the memory;
//   3. as 1, from every part of speech that has a word in a remembered genre;
//   4. as 2, from that wider set;
//   5. pool words titled 一般;
//   6. any pool word, and a used one only if there is no other.
//
// A bored ghost leaves out the words with the title that bores it, unless the pool has nothing else.
//
// No step lists its words. It draws a position among runs of the title index and draws again if that word will not
// do. Only after many misses, which means that few words will, does it go through the runs one word at a time.
#include "mind/word_picker.h"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <vector>

namespace kibun {
namespace {

constexpr int draws_before_listing = 24;
/// So many used words are quicker to go through than to put in a set.
constexpr std::size_t few_used = 16;

/// A few distinct numbers, without an allocation.
class SmallSet {
public:
    /// False if it was there.
    bool insert(Id id) {
        if (contains(id)) return false;
        ids_[size_++] = id;
        return true;
    }
    [[nodiscard]] bool contains(Id id) const { return std::find(ids().begin(), ids().end(), id) != ids().end(); }
    [[nodiscard]] std::span<const Id> ids() const { return {ids_.data(), size_}; }

private:
    std::array<Id, TopicMemory::capacity> ids_{};
    std::size_t size_ = 0;
};

class WordSearch {
public:
    WordSearch(const WordTable& words, const Pool& pool, const TopicMemory& memory, std::span<const Id> used,
               Random& random)
        : words_(words), pool_(pool), memory_(memory), used_(used), random_(random) {
        for (const Id word : used.size() > few_used ? used : std::span<const Id>()) many_used_.insert(words.text(word));
    }

    std::optional<Pick> pick() {
        for (const Id kind : pool_.kinds) pool_size_ += words_.kinds()[kind].end - words_.kinds()[kind].begin;
        if (pool_size_ == 0) return std::nullopt;
        notice_boredom();

        std::optional<Pick> pick = follow_memory(1);
        // The wider set of a genre slot lies within its pool, which steps 1 and 2 have just searched.
        if (!pick && !pool_.by_genre && widen()) pick = follow_memory(3);
        wider_.clear();
        if (!pick) pick = draw_titled({&general_title, 1}, 5);
        return pick ? pick : draw_any();
    }

private:
    struct Run {
        Id title;
        Id kind;
        std::span<const Id> words;
    };

    void notice_boredom() {
        const Id title = memory_.boring_title();
        if (title == no_id) return;
        const Id boring_words = gather({&title, 1});
        if (boring_words == pool_size_) return;
        avoided_ = title;
        avoided_runs_ = runs_;
        pool_size_ -= boring_words;
    }

    /// Steps 1 and 2, or 3 and 4.
    std::optional<Pick> follow_memory(int step) {
        SmallSet tried;
        for (const Topic& topic : memory_.previous_sentence()) tried.insert(topic.title);
        if (const std::optional<Pick> pick = draw_titled(tried.ids(), step)) return pick;
        for (const Topic& topic : memory_.topics()) {
            if (!tried.insert(topic.title)) continue;
            if (const std::optional<Pick> pick = draw_titled({&topic.title, 1}, step + 1)) return pick;
        }
        return std::nullopt;
    }

    bool widen() {
        SmallSet genres;
        for (const Topic& topic : memory_.topics()) {
            if (topic.genre >= words_.genres.size() || words_.genres[topic.genre].empty() ||
                !genres.insert(topic.genre))
                continue;
            for (const Id kind : words_.kinds_of_genre(topic.genre)) {
                const Id pos = words_.kinds()[kind].pos;
                if (!words_.parts_of_speech[pos].empty() &&
                    std::find(wider_.begin(), wider_.end(), pos) == wider_.end())
                    wider_.push_back(pos);
            }
        }
        return !wider_.empty();
    }

    /// Collects the runs with these titles, from the pool or the wider set, and counts their words.
    Id gather(std::span<const Id> titles) {
        runs_.clear();
        Id count = 0;
        for (const Id title : titles) {
            const auto add = [&](const TitleRun& run) {
                runs_.push_back({title, run.kind, words_.words_in(run)});
                count += run.end - run.begin;
            };
            const std::span<const TitleRun> runs = words_.runs_of(title);
            if (wider_.empty() && pool_.kinds.size() < runs.size()) {
                for (const Id kind : pool_.kinds) {
                    const auto run = std::partition_point(runs.begin(), runs.end(),
                                                          [&](const TitleRun& each) { return each.kind < kind; });
                    if (run != runs.end() && run->kind == kind) add(*run);
                }
                continue;
            }
            for (const TitleRun& run : runs) {
                if (wider_.empty()
                        ? std::binary_search(pool_.kinds.begin(), pool_.kinds.end(), run.kind)
                        : std::find(wider_.begin(), wider_.end(), words_.kinds()[run.kind].pos) != wider_.end()) {
                    add(run);
                }
            }
        }
        return count;
    }

    [[nodiscard]] bool has_title(Id word, Id title) const {
        const std::span<const Id> titles = words_.titles_of(word);
        return std::find(titles.begin(), titles.end(), title) != titles.end();
    }

    [[nodiscard]] bool is_used(Id word) const {
        if (!many_used_.empty()) return many_used_.contains(words_.text(word));
        return std::any_of(used_.begin(), used_.end(),
                           [&](Id other) { return words_.text(other) == words_.text(word); });
    }

    /// Draws evenly from the positions below `count` for which `pick_at` gives something.
    template <typename PickAt>
    std::optional<Pick> draw(Id count, PickAt pick_at) {
        for (Id draws = std::min<Id>(count, draws_before_listing); draws > 0; --draws) {
            if (const std::optional<Pick> pick = pick_at(random_.below(count))) return pick;
        }
        std::optional<Pick> chosen;
        std::size_t seen = 0;
        for (Id position = 0; position < count; ++position) {
            const std::optional<Pick> pick = pick_at(position);
            if (pick && random_.below(++seen) == 0) chosen = pick;
        }
        return chosen;
    }

    std::optional<Pick> draw_titled(std::span<const Id> titles, int step) {
        if (titles.empty() || titles.front() == avoided_) return std::nullopt;
        return draw(gather(titles), [&](Id position) -> std::optional<Pick> {
            auto run = runs_.begin();
            for (; position >= run->words.size(); ++run) position -= to_id(run->words.size());
            const Id word = run->words[position];
            // A word with several of the titles stands in several runs, and counts in the first alone.
            for (auto title = titles.begin(); *title != run->title; ++title) {
                if (has_title(word, *title)) return std::nullopt;
            }
            if (is_used(word) || (avoided_ != no_id && has_title(word, avoided_))) return std::nullopt;
            return Pick{word, run->title, step};
        });
    }

    /// The pool word at a position, counting only those that do not bore.
    [[nodiscard]] Id pool_word(Id position) const {
        auto run = avoided_runs_.begin();
        for (const Id kind : pool_.kinds) {
            const WordKind& range = words_.kinds()[kind];
            const std::span<const Id> skipped =
                run != avoided_runs_.end() && run->kind == kind ? (run++)->words : std::span<const Id>();
            const Id count = range.end - range.begin - to_id(skipped.size());
            if (position < count) {
                // Before the nth skipped word lie its distance from the start, less n, that are not skipped.
                const auto past = std::partition_point(skipped.begin(), skipped.end(), [&](const Id& word) {
                    return word - range.begin - static_cast<Id>(&word - skipped.data()) <= position;
                });
                return range.begin + position + static_cast<Id>(past - skipped.begin());
            }
            position -= count;
        }
        return no_id;
    }

    Pick draw_any() {
        const auto pick_of = [&](Id word) { return Pick{word, words_.titles_of(word).front(), 6}; };
        const std::optional<Pick> unused = draw(pool_size_, [&](Id position) {
            const Id word = pool_word(position);
            return is_used(word) ? std::nullopt : std::optional(pick_of(word));
        });
        return unused ? *unused : pick_of(pool_word(random_.below(pool_size_)));
    }

    const WordTable& words_;
    const Pool& pool_;
    const TopicMemory& memory_;
    std::span<const Id> used_;
    std::unordered_set<std::string_view> many_used_;
    Random& random_;

    Id pool_size_ = 0;
    Id avoided_ = no_id;
    std::vector<Run> avoided_runs_;
    std::vector<Id> wider_;  ///< Parts of speech, during steps 3 and 4.
    std::vector<Run> runs_;
};

}  // namespace

std::optional<Pick> pick_word(const WordTable& words, const Pool& pool, const TopicMemory& memory,
                              std::span<const Id> used, Random& random) {
    return WordSearch(words, pool, memory, used, random).pick();
}

}  // namespace kibun
