#include "mind/topics.h"

#include <algorithm>

namespace kibun {

TopicMemory::TopicMemory(const WordTable& words, const State& state) : words_(&words) {
    for (auto topic = state.topics.rbegin(); topic != state.topics.rend() && topics_.size() < capacity; ++topic) {
        topics_.push_back({number(words.titles, topic->title), number(words.genres, topic->genre)});
    }
    previous_sentence_ = std::min(state.previous_sentence, topics_.size());
}

Id TopicMemory::number(const Names& names, const std::string& name) {
    if (const Id id = names.find(name); id != no_id) return id;
    const auto index = static_cast<Id>(std::find(strangers_.begin(), strangers_.end(), name) - strangers_.begin());
    if (index == strangers_.size()) strangers_.push_back(name);
    return names.size() + index;
}

const std::string& TopicMemory::name(const Names& names, Id id) const {
    return id < names.size() ? names[id] : strangers_[id - names.size()];
}

void TopicMemory::store(State& state) const {
    state.topics.clear();
    for (auto topic = topics_.rbegin(); topic != topics_.rend(); ++topic) {
        state.topics.push_back({name(words_->titles, topic->title), name(words_->genres, topic->genre)});
    }
    state.previous_sentence = previous_sentence_;
}

void TopicMemory::record(std::span<const Topic> sentence) {
    if (sentence.empty()) return;
    topics_.insert(topics_.begin(), sentence.rbegin(), sentence.rend());
    topics_.resize(std::min(topics_.size(), capacity));
    previous_sentence_ = std::min(sentence.size(), capacity);
}

bool TopicMemory::start_over(std::string_view title) {
    const Id id = words_->titles.find(title);
    const std::span<const TitleRun> runs = words_->runs_of(id);
    if (runs.empty() && !title.empty()) return false;
    topics_.clear();
    if (!runs.empty()) topics_.push_back({id, words_->kinds()[runs.front().kind].genre});
    previous_sentence_ = topics_.size();
    return true;
}

Id TopicMemory::boring_title() const {
    const auto same = [&](const Topic& topic) { return topic.title == topics_.front().title; };
    return topics_.size() == capacity && std::all_of(topics_.begin(), topics_.end(), same) ? topics_.front().title
                                                                                           : no_id;
}

std::string TopicMemory::current() const {
    return topics_.empty() ? std::string() : name(words_->titles, topics_.front().title);
}

}  // namespace kibun
