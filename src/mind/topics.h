// Short-term memory: the titles of the last twenty words used.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "dictionary/word_table.h"
#include "mind/state.h"

namespace kibun {

struct Topic {
    Id title;
    Id genre;
};

class TopicMemory {
public:
    static constexpr std::size_t capacity = 20;

    TopicMemory(const WordTable& words, const State& state);
    void store(State& state) const;

    /// The words of one sentence, in the order spoken. A sentence without words changes nothing.
    void record(std::span<const Topic> sentence);

    /// Forgets all, and remembers this title alone, unless it is empty. False if no word has it.
    bool start_over(std::string_view title);

    /// Newest first.
    [[nodiscard]] std::span<const Topic> topics() const { return topics_; }
    [[nodiscard]] std::span<const Topic> previous_sentence() const { return topics().first(previous_sentence_); }
    /// The title that fills the whole memory, or `no_id`.
    [[nodiscard]] Id boring_title() const;
    /// The newest title; empty before the first.
    [[nodiscard]] std::string current() const;

private:
    Id number(const Names& names, const std::string& name);
    [[nodiscard]] const std::string& name(const Names& names, Id id) const;

    const WordTable* words_;
    std::vector<Topic> topics_;
    std::size_t previous_sentence_ = 0;
    /// Saved titles and genres that the tables no longer have. They are numbered on from the tables' own.
    std::vector<std::string> strangers_;
};

}  // namespace kibun
