// A predicate has several names. 虹の橋を渡った is 虹の橋渡る and 渡る; 振られたくない is 振るれるたいない,
// 振るれるたい, 振るれる and 振る. A row's words are reduced in the same way, and the longest name that has a row wins.
// What the name leaves out, such as a negation or a wish, then changes the row's news by rule.
#include "hearing/japanese/news.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "hearing/japanese/event_keys.h"

namespace kibun::japanese {
namespace {

constexpr Id longest_idiom = 5;

struct Name {
    std::string key;
    std::size_t derivations;  ///< How many of the predicate's it takes in.
    std::size_t rank;         ///< Greater if longer.
    std::string_view lemma{};
    bool as_typed = false;
};

std::string_view wider_genre(std::string_view genre) {
    if (among(genre, "お菓子 果物 野菜 食材")) return "食べ物";
    if (among(genre, "家族 職業")) return "人";
    if (among(genre, "鳥 魚 虫")) return "動物";
    if (among(genre, "お店 地名 国")) return "場所";
    return genre == "お酒" ? "飲み物" : genre == "花" ? "植物" : "";
}

class NewsFinder {
public:
    NewsFinder(const Morphemes& tokens, const Clause& clause, const Utterance& heard, const EventTable& events)
        : tokens_(tokens),
          clause_(clause),
          predicate_(clause.predicate),
          heard_(heard),
          events_(events),
          head_(tokens[predicate_.head]) {
        for (const NounPhrase& phrase : clause.phrases) add_arguments(phrase);
        for (const Id adverb : clause.adverbs) {
            add_argument(tokens[adverb].text, no_id);
            add_argument(fold(tokens[adverb].lemma), no_id);
        }
        if (clause.complement) add_arguments(*clause.complement);
        if (predicate_.light_verb)
            add_arguments({predicate_.head, predicate_.head, predicate_.head, predicate_.head + 1});
        add_typed_names();
        if (predicate_.head != no_id) add_names();
        std::stable_sort(names_.begin(), names_.end(), [](const Name& a, const Name& b) { return a.rank > b.rank; });
    }

    News find(const WordTable& words) {
        for (const Name& name : names_) consider(name);
        consider_words_alone();
        News news;
        if (match_) {
            const bool by_genre = match_->fit == EventMatch::Fit::predicate_and_genre;
            const std::vector<Id>& sources = by_genre ? genre_sources_ : sources_;
            news = {std::string(match_->event), match_->news,
                    match_->argument < sources.size() ? sources[match_->argument] : no_id};
            if (name_ != nullptr) news.lemma = name_->lemma;
            news.set_phrase = name_ != nullptr && name_->as_typed;
        } else if (const Id word = predicate_.head == no_id ? no_id : words.find(head_.lemma);
                   word != no_id && !head_.is_noun()) {
            const int value = std::clamp(words[word].value / 2, -1, 1);
            news.value = predicate_.negated ? -value : value;
        }
        if (clause_.complement && name_ != nullptr && name_->key == "ある" && match_->fit == EventMatch::Fit::predicate)
            news = {};
        if (!news.set_phrase) apply_grammar(news);
        return news;
    }

private:
    /// `close` if it is the head of the subject, of the object or of the last phrase.
    void add_argument(std::string key, Id source, bool close = true) {
        if (!events_.has_noun(key)) return;
        if (close) close_arguments_.push_back(key);
        lone_arguments_.push_back(key);
        arguments_.push_back(std::move(key));
        sources_.push_back(source);
    }

    void add_arguments(const NounPhrase& phrase) {
        const bool close = !among(phrase.particle, "に で と から の") || &phrase == &clause_.phrases.back();
        const Id first = phrase.end - std::min(phrase.end - phrase.begin, longest_idiom * 2);
        Id whole_end = 0;
        for (Id index = first; index < phrase.end; ++index) {
            const Morpheme& token = tokens_[index];
            if (token.is_particle() || token.is_mark() || token.is(Class::auxiliary, Class::copula)) continue;
            const std::size_t lone = lone_arguments_.size();
            const std::size_t closest = close_arguments_.size();
            const bool within_whole = index < whole_end;
            std::string text = token.text;
            std::string lemmas = fold(token.lemma);
            for (Id last = index; last < phrase.end && last < index + longest_idiom; ++last) {
                if (last > index) text += tokens_[last].text, lemmas += fold(tokens_[last].lemma);
                // 避難訓練 has a row of its own, and so is not 避難.
                if (last > index && events_.find({{}, {&text, 1}, {}, false})) {
                    lone_arguments_.resize(lone);
                    close_arguments_.resize(closest);
                    whole_end = last + 1;
                }
                const bool is_head = close && !within_whole && (last >= phrase.compound || token.is(Class::verb));
                add_argument(text, phrase.head, is_head);
                if (lemmas != text) add_argument(lemmas, phrase.head, is_head);
            }
            if (!token.alias.empty()) add_argument(fold(token.alias), phrase.head, close);
            if (within_whole) lone_arguments_.resize(lone);
        }
        for (const std::string_view genre :
             {std::string_view(heard_.tokens[phrase.head].genre), tokens_[phrase.head].genre}) {
            for (const std::string_view each : {genre, wider_genre(genre)}) {
                if (each.empty()) continue;
                genres_.push_back(fold(each));
                genre_sources_.push_back(phrase.head);
            }
        }
    }

    void add_name(Name name) {
        if (events_.has_predicate(name.key)) names_.push_back(std::move(name));
    }

    /// The clause as typed, with or without its last particles. Only a request may leave out words before its head.
    void add_typed_names() {
        const bool is_fragment = predicate_.head == no_id;
        Id end = is_fragment ? clause_.end : predicate_.end;
        while (end > clause_.begin && tokens_[end - 1].is_mark()) --end;
        const Id head = is_fragment ? end - 1 : predicate_.head;
        const Id shortest = is_fragment ? end : predicate_.core_end;
        if (end == clause_.begin || predicate_.link == Link::sequence || clause_.is_embedded()) return;
        for (Id first = std::max(clause_.begin, head - std::min(head, longest_idiom)); first <= head; ++first) {
            if (first == head && !clause_.phrases.empty() && predicate_.form != Form::te) continue;
            std::string text;
            for (Id last = first; last < end; ++last) {
                text += tokens_[last].text;
                const bool inflected = last > head || tokens_[last].text != tokens_[last].base || is_fragment;
                const bool whole = last + 1 >= shortest || (tokens_[last].in(Form::te) && predicate_.request);
                if (whole && inflected) add_name({text, predicate_.derivations.size(), 100 + last - first, {}, true});
            }
        }
    }

    void add_chain(const std::string& lead, const std::string& head, std::size_t rank, std::string_view lemma = {}) {
        std::string key = lead + head;
        add_name({key, 0, rank, lemma});
        for (std::size_t count = 0; count < predicate_.derivations.size(); ++count) {
            key += predicate_.derivations[count].lemma;
            add_name({key, count + 1, rank + (count + 1) * 2, lemma});
        }
    }

    void add_names() {
        std::vector<std::string> heads{fold(head_.lemma)};
        if (head_.base != heads[0]) heads.push_back(head_.base);
        if (!head_.alias.empty()) heads.push_back(fold(head_.alias));
        if (head_.lemma == "ない") heads.emplace_back("ある");
        std::string lead;
        std::string typed_lead;
        for (Id first = predicate_.head; first + longest_idiom >= predicate_.head; --first) {
            const std::size_t rank = 10 + (predicate_.head - first) * 4;
            for (const std::string& head : heads) {
                if (first == predicate_.head || !tokens_[first].is_particle()) add_chain(lead, head, rank);
                if (typed_lead != lead) add_chain(typed_lead, head, rank);
            }
            if (first == clause_.begin || first == 0 || tokens_[first - 1].is_mark()) break;
            lead.insert(0, lead_in(tokens_[first - 1]));
            typed_lead.insert(0, tokens_[first - 1].text);
        }
        for (const std::string& homonym : head_.homonyms) add_chain({}, fold(homonym), 9, homonym);
        if (head_.in(Form::volitional)) add_name({head_.text, 0, 11});
        if (predicate_.purpose != no_id) add_chain({}, fold(tokens_[predicate_.purpose].lemma), 11);
        if (predicate_.light_verb) add_name({"する", 1, 1});
        add_noun_names();
    }

    /// A noun is as good as a predicate in 入院中, 中止になる, 寝坊をやらかす and 頭痛がする.
    void add_noun_names() {
        if (clause_.complement) {
            const NounPhrase& phrase = *clause_.complement;
            std::string text;
            for (Id index = phrase.compound; index < phrase.end; ++index) {
                text += tokens_[index].text;
                if (index > phrase.compound) add_name({text, 0, index >= phrase.head ? 30U : 5U});
            }
            add_name({"ある", 0, 2});
        }
        if (!among(head_.lemma, "なる する やる ある ない できる 来る 続く 起きる 決まる 始まる")) return;
        for (const NounPhrase& phrase : clause_.phrases) {
            if (&phrase != &clause_.phrases.back() || tokens_[phrase.head].is(Class::pronoun, Class::formal_noun))
                continue;
            std::string text;
            for (Id index = phrase.compound; index < phrase.end; ++index) text += tokens_[index].text;
            add_name({text, 0, 12});
            add_name({fold(tokens_[phrase.head].lemma), 0, 11});
        }
    }

    [[nodiscard]] bool takes_in(const Name* name, std::string_view lemma) const {
        for (std::size_t index = 0;
             name != nullptr && index < std::min(name->derivations, predicate_.derivations.size()); ++index) {
            if (predicate_.derivations[index].lemma == lemma) return true;
        }
        return false;
    }

    void consider(const Name& name) {
        const bool own_negation = takes_in(&name, "ない") != (head_.lemma == "ない" && name.key.ends_with("ない"));
        bool negated = !name.as_typed && predicate_.negated != own_negation;
        // 避難できない is no relief.
        if (negated && predicate_.light_verb && predicate_.potential && !takes_in(&name, "できる"))
            negated = events_.find({{&name.key, 1}, {}, {}, false}).value_or(EventMatch{}).news >= 0;
        std::optional<EventMatch> found = events_.find({{&name.key, 1}, arguments_, genres_, negated});
        if (found && found->fit == EventMatch::Fit::word) found = events_.find({{&name.key, 1}, {}, {}, negated});
        if (found && found->news == -2 && found->fit == EventMatch::Fit::predicate_and_word &&
            !events_.find({{&name.key, 1}, close_arguments_, {}, negated})
                 .value_or(EventMatch{})
                 .event.starts_with(found->event))
            found = events_.find({{&name.key, 1}, {}, genres_, negated});
        if (!found) return;
        if (match_) {
            const bool same_meaning =
                name.derivations == name_->derivations || !(takes_in(name_, "れる") || takes_in(name_, "たい"));
            const bool says_more = name.rank + 1 >= name_->rank || std::abs(found->news) >= std::abs(match_->news);
            const bool is_fallback = name.rank < 5 && (found->fit == EventMatch::Fit::predicate_and_genre ||
                                                       (clause_.complement && clause_.phrases.empty()));
            if (found->fit <= match_->fit || is_fallback || !same_meaning || !says_more || name_->as_typed) return;
        }
        match_ = found;
        name_ = &name;
    }

    void consider_words_alone() {
        std::optional<EventMatch> alone = events_.find({{}, lone_arguments_, genres_, false});
        if (!alone) return;
        if (alone->argument < lone_arguments_.size())
            alone->argument = static_cast<Id>(
                std::find(arguments_.begin(), arguments_.end(), lone_arguments_[alone->argument]) - arguments_.begin());
        // 熱はない and 風邪じゃない deny the noun itself.
        if (predicate_.negated &&
            (clause_.complement || predicate_.light_verb || among(head_.lemma, "ない ある なる"))) {
            if (match_) return;
            alone->news = alone->news < 0 ? 1 : alone->news > 0 ? -1 : 0;
        }
        if (match_) {
            const bool graver =
                std::abs(alone->news) > std::abs(match_->news) || (alone->news == -2 && match_->news == 2);
            const bool says_little =
                match_->news == 0 ? among(match_->event, "did exists went came thinks began changed many")
                                  : alone->news < 0 && among(match_->event, "bad intense suffering tough amazing oops");
            const bool is_over =
                among(match_->event, "recovery relieved healthy near_miss rain_stopped") && match_->news > 0;
            const bool outweighs = alone->news == -2 && match_->news > -2 && match_->news < 1 && !predicate_.negated;
            const bool specific = (match_->fit > EventMatch::Fit::predicate && !outweighs) || name_->as_typed;
            // What is liked or watched is no news: ホラー映画が好き, 雨が好き.
            if (specific || is_over || !(graver || says_little) || (match_->event == "likes")) return;
        }
        match_ = alone;
        name_ = nullptr;
    }

    [[nodiscard]] bool has_agent() const {
        return std::any_of(clause_.phrases.begin(), clause_.phrases.end(), [&](const NounPhrase& phrase) {
            return among(phrase.particle, "に から") && is_animate(heard_.tokens[phrase.head], tokens_[phrase.head]);
        });
    }

    /// 乗りそびれる is a chance missed, whatever 乗る is.
    void apply_failure(News& news) const {
        for (const Derivation& each : predicate_.derivations) {
            if (takes_in(name_, each.lemma)) continue;
            const std::string_view event = each.lemma == "忘れる"                             ? "forgot"
                                           : each.lemma == "間違える"                         ? "mistake"
                                           : among(each.lemma, "損ねる 損なう そびれる 逃す") ? "missed_out"
                                                                                              : "";
            if (!event.empty()) news = {std::string(event), predicate_.negated ? 0 : -1, news.argument};
        }
    }

    void apply_grammar(News& news) const {
        const bool by_noun = match_ && name_ == nullptr;
        if (by_noun && news.value == -2) return;
        // It is as grave when it is hoped for, advised, regretted or bungled. Only not wanting it is otherwise.
        const bool unwanted =
            predicate_.mode == Mode::wish && predicate_.negated && !predicate_.advice && !predicate_.regretted;
        if (news.event == "self_harm" && news.value == -2 && !unwanted) return;
        if (predicate_.passive && !takes_in(name_, "れる") && !predicate_.negated && has_agent() && news.value == 0)
            news = {"people_trouble", -1, news.argument};
        const bool unable =
            predicate_.negated && (predicate_.potential || (predicate_.passive && !takes_in(name_, "れる")));
        const bool overdone = predicate_.excessive && (head_.is(Class::verb) || predicate_.light_verb);
        // 作りすぎた is rued, and no longer the good deed that 作った is.
        if (overdone && news.value == 0 && !predicate_.negated && !takes_in(name_, "すぎる")) news.event = "regret";
        if (news.value == 0 && (unable || overdone)) news.value = -1;
        if (predicate_.failed) apply_failure(news);
        if (predicate_.favour && predicate_.mode != Mode::wish && news.value == 0)
            news.value = predicate_.negated ? -1 : 1;

        const bool wishes = predicate_.mode == Mode::wish && !takes_in(name_, "たい") && head_.lemma != "欲しい";
        if (predicate_.regretted) {
            news = {"regret", -1, news.argument};
        } else if (wishes && predicate_.negated && !predicate_.advice) {
            // Not wanting what is bad is only natural.
            news = news.value > 0 ? News{news.event, 0, news.argument} : News{"reluctant", -1, news.argument};
        } else if (wishes || predicate_.mode == Mode::duty || (predicate_.volitional && !predicate_.negated)) {
            // It has not happened. Wanting what is bad is still bad, and so is having wanted what did not come.
            news.value = wishes && predicate_.past ? -1 : predicate_.advice ? 0 : std::min(news.value, 0);
        }
    }

    const Morphemes& tokens_;
    const Clause& clause_;
    const Predicate& predicate_;
    const Utterance& heard_;
    const EventTable& events_;
    const Morpheme& head_;
    std::vector<Name> names_;
    std::vector<std::string> arguments_;
    std::vector<Id> sources_;
    std::vector<std::string> close_arguments_;
    std::vector<std::string> lone_arguments_;  ///< Those that may fit a row by themselves.
    std::vector<std::string> genres_;
    std::vector<Id> genre_sources_;
    std::optional<EventMatch> match_;
    const Name* name_ = nullptr;  ///< Null if a noun alone matched.
};

}  // namespace

News news_of(const Morphemes& tokens, const Clause& clause, const Utterance& heard, const EventTable& events,
             const WordTable& words) {
    return NewsFinder(tokens, clause, heard, events).find(words);
}

News with_literal_phrase(const Morphemes& tokens, const Clause& clause, const EventTable& events, News news) {
    constexpr Id most_tokens = 9;
    constexpr std::size_t fewest_bytes = 12;
    const Predicate& predicate = clause.predicate;
    if (predicate.head == no_id || clause.is_embedded() || news.value == -2) return news;
    for (Id end = predicate.end; end > predicate.head; --end) {
        // What follows may hedge it, but may not deny it.
        if (end < predicate.end && among(tokens[end].lemma, "ない ぬ")) break;
        if (tokens[end - 1].is(Class::final_particle, Class::copula) && end > predicate.core_end) continue;
        std::string text = tokens[end - 1].text;
        for (Id first = end - 1; first-- > 0 && end - first <= most_tokens && !tokens[first].is(Class::stop);) {
            if (!tokens[first].is_mark()) text.insert(0, tokens[first].text);
            if (text.size() < fewest_bytes || !events.has_predicate(text)) continue;
            const std::optional<EventMatch> found = events.find({{&text, 1}, {}, {}, false});
            const bool says_more = first < predicate.head || news.argument == no_id;
            if (found && says_more && found->news < (first < clause.begin ? std::min(news.value, 0) : -1))
                return {std::string(found->event), found->news};
        }
    }
    return news;
}

News news_of_marks(const Morphemes& tokens, Id begin, Id end, const EventTable& events) {
    for (Id index = begin; index < end; ++index) {
        if (!tokens[index].is(Class::stop) || among(tokens[index].lemma, "。 ! ? .")) continue;
        const std::array keys{tokens[index].text, tokens[index].lemma};
        if (const auto found = events.find({keys, keys, {}, false})) return {std::string(found->event), found->news};
    }
    return {};
}

bool is_animate(const HeardToken& token, const Morpheme& morpheme) {
    constexpr std::string_view genres = "人 家族 職業 動物 鳥";
    return among(token.genre, genres) || among(morpheme.genre, genres) || among(token.lemma, "彼 誰 あいつ こいつ");
}

}  // namespace kibun::japanese
