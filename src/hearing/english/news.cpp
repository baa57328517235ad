// The table of events is asked in the order in which English packs its meaning:
//
// 1. The whole clause, as a set phrase: "how are you".
// 2. The predicate under each of its names, the longest first ("make my day", "break up", "break"), with its object or
//    else its subject. `me` stands for whoever the deed is done to, so "she dumped me" and "I got dumped" fit a row
//    that "I dumped her" does not.
//    `something` stands for any object.
// 3. The nouns alone, which say what "have" or "go" leaves open. A grave one overrules any predicate whose row does not
//    name it.
// 4. Failing those, the adjectives ("a terrible day"), the interjections and faces, and the words' values.
//
// What is only wished, owed or asked is not yet news, unless it is bad. Last, a few runs of words ("no point in
// living") are too grave to depend on the parse, and overrule it.
#include "hearing/english/news.h"

#include <algorithm>
#include <cstdlib>

#include "text/fold.h"

namespace kibun::english {
namespace {

using Fit = EventMatch::Fit;

constexpr int grave = -2;
constexpr std::size_t longest_idiom = 7;
constexpr std::string_view endings = "recovery healthy";
constexpr std::string_view ailments = "illness fever caught_cold infection injury nausea dizzy mental_illness";

struct Name {
    std::string key;
    std::size_t end;  ///< Of the terms that it uses up.
    bool holds_negation = false;
};

class Judge {
public:
    Judge(const Terms& terms, Statement& statement, const WordKnowledge& knowledge)
        : terms_(terms),
          statement_(statement),
          frame_(statement.frame),
          span_(statement.clause.span),
          knowledge_(knowledge) {}

    void run() {
        judge();
        take_fixed_words();
    }

private:
    void judge() {
        if (take_set_phrase() && !statement_.clause.formula) return;
        if (!statement_.clause.formula) take_predicate();
        take_nouns();
        if (statement_.clause.formula) return;
        take_adjectives();
        take_hints();
        weigh_mode();
    }

    void take_fixed_words() {
        for (std::size_t begin = span_.begin; begin < span_.end; ++begin) {
            std::string key;
            for (std::size_t at = begin; at < begin + longest_idiom && !terms_[at].is_break(); ++at) {
                key += at == begin ? terms_[at].word : ' ' + terms_[at].word;
                if (!knowledge_.events.has_predicate(key)) continue;
                const std::optional<EventMatch> match = ask(key, std::string(said_anywhere), "", false);
                if (match && match->fit == Fit::predicate_and_word && (match->news == grave || frame_.news != grave))
                    accept(*match, Ground::happening);
            }
        }
    }

    [[nodiscard]] std::optional<EventMatch> ask(const std::string& predicate, const std::string& word,
                                                const std::string& genre, bool negated) const {
        const auto one = [](const std::string& key) { return std::span(&key, key.empty() ? 0 : 1); };
        return knowledge_.events.find({one(predicate), one(word), one(genre), negated});
    }

    void accept(const EventMatch& match, Ground ground) {
        frame_.event = match.event;
        frame_.news = match.news;
        statement_.ground = ground;
    }

    /// A phrase's keys, the most exact first: "job interview", "interview", then the parts, "job".
    [[nodiscard]] std::vector<std::string> keys_of(Span span, std::size_t head, bool parts) const {
        std::vector<std::string> keys;
        for (std::size_t begin = head - std::min<std::size_t>(head - span.begin, 3); begin <= head; ++begin) {
            const std::string before = begin == head ? "" : terms_.words({begin, head}) + ' ';
            keys.push_back(before + terms_[head].word);
            if (terms_[head].lemma != terms_[head].word) keys.push_back(before + terms_[head].lemma);
        }
        if (terms_[head].entry != no_id) keys.push_back(fold(knowledge_.table.text(terms_[head].entry)));
        for (std::size_t at = span.begin; parts && at < head; ++at) {
            if (terms_[at].is(Tag::noun) && !terms_[at + 1].is(Tag::genitive) && !knowledge_.is_animate(terms_[at]))
                keys.push_back(terms_[at].lemma);
        }
        return keys;
    }

    [[nodiscard]] std::optional<EventMatch> ask_with(const std::string& predicate, Span span, std::size_t head,
                                                     bool negated) const {
        const Fit least = predicate.empty() ? Fit::word : Fit::predicate_and_genre;
        const std::vector<std::string> keys = keys_of(span, head, false);
        for (const std::string& key : keys) {
            if (auto match = ask(predicate, key, "", negated); match && match->fit >= least) return match;
        }
        const std::string genre(knowledge_.genre_of(terms_[head]));
        if (auto match = ask(predicate, "", genre, negated); match && match->fit >= least) return match;
        if (!predicate.empty()) return ask_of_ailment(predicate, span, head, negated);
        const std::vector<std::string> all = keys_of(span, head, true);
        for (std::size_t part = keys.size(); part < all.size(); ++part) {
            if (auto match = ask(predicate, all[part], "", negated); match && match->fit >= least) return match;
        }
        return std::nullopt;
    }

    /// Whatever the table calls an illness can end as the words of the genre do: "my covid is gone".
    [[nodiscard]] std::optional<EventMatch> ask_of_ailment(const std::string& predicate, Span span, std::size_t head,
                                                           bool negated) const {
        const std::optional<EventMatch> ending = ask(predicate, "", "ailment", false);
        if (!ending || ending->fit != Fit::predicate_and_genre || !listed(endings, ending->event)) return std::nullopt;
        for (const std::string& key : keys_of(span, head, false)) {
            const std::optional<EventMatch> named = ask("", key, "", false);
            if (named && listed(ailments, named->event)) return ask(predicate, "", "ailment", negated);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<EventMatch> ask_with(const std::string& predicate, const NounPhrase& phrase,
                                                     bool negated) const {
        if (!phrase.antecedent.empty() && !predicate.empty()) {
            if (auto match = ask_with(predicate, phrase.antecedent, phrase.antecedent.end - 1, negated)) return match;
        }
        return ask_with(predicate, phrase.span, phrase.head, negated);
    }

    bool take_set_phrase() {
        const std::optional<Formula>& formula = statement_.clause.formula;
        const Span span = formula ? formula->span : span_;
        // In "I don't know | what to do", the clause is not all that is said.
        const bool goes_on = !formula && !terms_[span.end - 1].is_break() &&
                             terms_[span.end].is(Tag::wh, Tag::to, Tag::relative, Tag::subordinator);
        if (goes_on || span.end - span.begin > longest_idiom + 4) return false;
        std::string all;
        std::string bare;
        for (std::size_t at = span.begin; at < span.end; ++at) {
            const Term& term = terms_[at];
            if (term.is(Tag::comma, Tag::stop, Tag::coordinator)) continue;
            all += (all.empty() ? "" : " ") + term.word;
            if (!term.is(Tag::interjection, Tag::emoji, Tag::time, Tag::degree) && !term.in("please just now again"))
                bare += (bare.empty() ? "" : " ") + term.word;
        }
        for (const std::string& key : {all, bare}) {
            const std::optional<EventMatch> match = ask(key, std::string(said_alone), "", false);
            // A row for any clause is left to the predicate, which knows its negation.
            if (!match || (match->fit != Fit::predicate_and_word && statement_.predicate != nowhere &&
                           !terms_[span.begin].is_pronoun()))
                continue;
            accept(*match, statement_.clause.chain.empty() ? Ground::hint : Ground::happening);
            if (frame_.predicate.empty()) frame_.predicate = key;
            if (frame_.act == Act::question && frame_.who == Who::other) frame_.who = Who::ghost;
            return true;
        }
        return false;
    }

    /// Adds `stem`, and each longer run of words from it that some row has.
    void add_names(std::vector<Name>& names, std::string stem, bool holds_negation) const {
        const std::size_t first = names.size();
        const auto add = [&](const std::string& key, std::size_t end) {
            if (knowledge_.events.has_predicate(key))
                names.insert(names.begin() + static_cast<std::ptrdiff_t>(first), {key, end, holds_negation});
        };
        const std::size_t next = statement_.predicate + 1;
        add(stem, next);
        if (statement_.particle != nowhere && statement_.particle > next)
            add(stem + ' ' + terms_[statement_.particle].word, next);
        // An object may stand between: "did it well", "threw a plate at me".
        for (std::size_t at = next + 1; at < std::min(span_.end, next + reach); ++at) {
            if (terms_[at].in("well badly poorly wrong")) add(stem + ' ' + terms_[at].word, next);
            if (terms_[at].is(Tag::preposition) && terms_[at + 1].in("me us")) add(stem + ' ' + terms_[at].word, next);
        }
        for (std::size_t at = next; at < next + longest_idiom && !terms_[at].is_break(); ++at) {
            if ((terms_[at].is(Tag::degree, Tag::negator) && !terms_[at].word.ends_with("much")) ||
                terms_[at].in("just still finally already always"))
                continue;
            stem += ' ' + terms_[at].word;
            add(stem, at + 1);
        }
    }

    [[nodiscard]] std::vector<Name> names() const {
        const VerbChain& chain = statement_.clause.chain;
        const Term& predicate = terms_[statement_.predicate];
        std::vector<Name> found;
        if (chain.able && chain.negated) add_names(found, "can not " + predicate.lemma, true);
        if (frame_.mode == Mode::wish && !frame_.negated) add_names(found, "want to " + predicate.lemma, false);
        if (chain.link != nowhere) add_names(found, terms_[chain.link].lemma + ' ' + predicate.word, false);
        if (predicate.word != predicate.lemma &&
            (chain.passive || predicate.is(Tag::adjective) || predicate.form == Form::gerund))
            add_names(found, predicate.word, false);
        add_names(found, predicate.lemma, false);
        std::stable_sort(found.begin(), found.end(), [](const Name& a, const Name& b) {
            return std::pair(a.holds_negation, a.end) > std::pair(b.holds_negation, b.end);
        });
        return found;
    }

    [[nodiscard]] bool is_done_to_someone(const Name& name) const {
        if (statement_.clause.chain.passive)
            return !statement_.subject ||
                   (terms_[statement_.subject->head].is_pronoun() && terms_[statement_.subject->head].word != "it") ||
                   knowledge_.is_animate(terms_[statement_.subject->head]);
        const bool by_speaker = !statement_.subject || terms_[statement_.subject->head].in("i we");
        return std::any_of(statement_.phrases.begin(), statement_.phrases.end(), [&](const NounPhrase& phrase) {
            const Term& head = terms_[phrase.head];
            const bool reached = phrase.preposition == nowhere || phrase.preposition < name.end ||
                                 terms_[phrase.preposition].in("at on to about") ||
                                 (terms_[phrase.preposition].word == "for" && statement_.object);
            if (phrase.role == Phrase::Role::subject || !reached) return false;
            return head.in("me us") || (!by_speaker && phrase.role == Phrase::Role::object &&
                                        terms_[phrase.span.begin].word == "my" && knowledge_.is_animate(head));
        });
    }

    /// The phrases that may complete a name, the closest first. A subject counts only if there is no noun for an
    /// object, or "my dog lost his ball" would be the loss of a dog.
    [[nodiscard]] std::vector<NounPhrase> arguments_of(const Name& name) const {
        std::vector<NounPhrase> arguments;
        const std::optional<NounPhrase>& object = statement_.object;
        if (object && !terms_[object->head].in("me us")) arguments.push_back(*object);
        const bool complete = object && (object->span.end > name.end || terms_[object->head].is_nominal()) &&
                              (terms_[object->head].is_nominal() || terms_[object->head].word == "it");
        const auto add_governed = [&](bool by_name) {
            for (const NounPhrase& phrase : statement_.phrases) {
                if (phrase.preposition == nowhere || (phrase.preposition < name.end) != by_name ||
                    phrase.preposition < statement_.predicate || phrase.role == Phrase::Role::time)
                    continue;
                if (by_name || terms_[phrase.preposition].word == "by" ||
                    (!complete && !knowledge_.is_animate(terms_[phrase.head]) && !terms_[phrase.head].is_pronoun()))
                    arguments.push_back(phrase);
            }
        };
        add_governed(true);
        // "You" in a row with a verb is its object: "love you".
        const bool by_you = statement_.subject && terms_[statement_.subject->head].word == "you" &&
                            terms_[statement_.predicate].lemma_in("love like hate miss need trust");
        if (statement_.subject && !complete && !by_you) arguments.push_back(*statement_.subject);
        add_governed(false);
        return arguments;
    }

    [[nodiscard]] std::optional<EventMatch> match_of(const Name& name, bool negated) {
        const bool suffered = is_done_to_someone(name);
        const std::optional<EventMatch> to_me = suffered ? ask(name.key, "me", "", negated) : std::nullopt;
        const bool fits_me = to_me && to_me->fit == Fit::predicate_and_word;
        for (const NounPhrase& phrase : arguments_of(name)) {
            const bool person = knowledge_.is_animate(terms_[phrase.head]) || terms_[phrase.head].is_pronoun();
            // "My dog hit me" is not about hitting a dog, and "I was bitten" not about biting.
            if (fits_me && person && knowledge_.genre_of(terms_[phrase.head]) != "animal") continue;
            if (auto match = ask_with(name.key, phrase, negated); match && !(fits_me && match->news == 0)) {
                used_ = phrase.span;
                return match;
            }
        }
        if (fits_me) return to_me;
        const std::optional<NounPhrase>& subject = statement_.subject;
        if (subject && knowledge_.genre_of(terms_[subject->head]) == "animal") {
            // What a cat climbs does not make it a climber.
            if (auto match = ask_with(name.key, *subject, negated); match && match->news == 0) return match;
        }
        const bool transitive = statement_.object && terms_[statement_.object->head].is(Tag::noun);
        return ask(name.key, transitive ? "something" : "", "", negated);
    }

    void take_predicate() {
        if (statement_.predicate == nowhere) return;
        const Term& predicate = terms_[statement_.predicate];
        for (const Name& name : names()) {
            const std::optional<EventMatch> match = match_of(name, frame_.negated && !name.holds_negation);
            if (!match) continue;
            const bool own =
                (!statement_.subject && (!statement_.clause.chain.empty() || statement_.phrases.empty())) ||
                (statement_.subject && terms_[statement_.subject->head].in("i we me"));
            const bool judging = predicate.is(Tag::adjective) || predicate.lemma_in("love like hate enjoy suck");
            accept(*match, !judging ? Ground::happening : own ? Ground::feeling : Ground::judgement);
            // "Can't wait" denies nothing.
            if (name.holds_negation && match->news >= 0) frame_.negated = false;
            name_end_ = name.end;
            // A row that makes good news of a whole genre, as of an ailment that is gone, has weighed the noun already.
            exact_ = match->fit == Fit::predicate_and_word || name.end > statement_.predicate + 1 ||
                     (match->fit == Fit::predicate_and_genre && listed(endings, match->event));
            desired_ = name.key.starts_with("want to ");
            if (frame_.mode == Mode::wish) otherwise_ = match_of(name, !frame_.negated);
            return;
        }
    }

    void take_nouns() {
        for (const NounPhrase& phrase : statement_.phrases) {
            if (!terms_[phrase.head].is_nominal() || (exact_ && is_named_by_row(phrase.head))) continue;
            std::optional<EventMatch> match = ask_with("", phrase, false);
            if (!match) continue;
            const bool core = is_core(phrase);
            const bool absent =
                terms_[phrase.span.begin].word == "no" || terms_[phrase.preposition].word == "without" ||
                (frame_.negated && core &&
                 (statement_.predicate == nowhere || terms_[statement_.predicate].lemma_in("have be get feel catch")));
            if (absent) match->news = match->news < 0 ? 1 : -match->news / 2;
            if (frame_.negated && !absent && match->news > 0) match->news = 0;
            const bool open = frame_.news == 0 && !exact_ && !statement_.clause.formula;
            // "She gave me a headache" is no present.
            const bool spoils =
                match->news < 0 && frame_.news > 0 && core && is_light() && phrase.role == Phrase::Role::object;
            if ((match->news == grave && frame_.news != grave) || spoils ||
                (open &&
                 (core || frame_.event.empty() ||
                  (is_light() && phrase.role != Phrase::Role::companion && frame_.event != "did")) &&
                 (match->news != 0 || frame_.event.empty() || (is_light() && !by_noun_)))) {
                accept(*match, Ground::happening);
                by_noun_ = true;
            }
        }
    }

    [[nodiscard]] bool is_named_by_row(std::size_t at) const {
        return (at >= used_.begin && at < used_.end) || (at > statement_.predicate && at < name_end_);
    }

    /// Whether a phrase completes the predicate, as "to a party" does "went out".
    [[nodiscard]] bool is_core(const NounPhrase& phrase) const {
        return phrase.preposition == nowhere || phrase.preposition == statement_.predicate + 1 ||
               phrase.preposition == statement_.particle + 1;
    }

    /// Whether the verb leaves the meaning to its noun.
    [[nodiscard]] bool is_light() const {
        return statement_.predicate == nowhere ||
               terms_[statement_.predicate].lemma_in("have be get go do take make come start give attend");
    }

    void take_adjectives() {
        const bool settled = frame_.news < 0 || (frame_.news > 0 && !by_noun_ && !is_light());
        const NounPhrase* phrase = statement_.phrases.data();
        const NounPhrase* const last = phrase + statement_.phrases.size();
        for (std::size_t at = span_.begin; at < span_.end; ++at) {
            if (!terms_[at].is(Tag::adjective) || at == statement_.predicate ||
                (at > statement_.predicate && at < name_end_))
                continue;
            while (phrase != last && phrase->span.end <= at) ++phrase;
            const bool attributive = phrase != last && phrase->span.begin <= at;
            const bool negated = (frame_.negated && (attributive || terms_[at - 1].in("or nor anything anyone"))) ||
                                 terms_[terms_.skip_adverbs_back(at - 1) + 1].is(Tag::negator);
            const std::string& lemma = terms_[at].lemma;
            std::optional<EventMatch> match = attributive ? ask_with(lemma, *phrase, negated) : std::nullopt;
            // "You are a good friend" says that you are good.
            if (!match && statement_.subject && terms_[statement_.predicate].is(Tag::be))
                match = ask_with(lemma, *statement_.subject, negated);
            if (!match) match = ask(lemma, "", "", negated);
            if (!match || match->news == 0 || frame_.news == grave ||
                (match->news * frame_.news > 0 && match->news != grave))
                continue;
            const bool aside =
                attributive && statement_.predicate != nowhere &&
                (phrase->role == Phrase::Role::subject ? statement_.object.has_value() || match->news > 0
                                                       : !is_core(*phrase) || phrase->role == Phrase::Role::time);
            if (match->news != grave && (settled || aside || frame_.news < 0)) continue;
            if (match->news == grave || frame_.event.empty() || frame_.news != 0 ||
                (is_light() && !by_noun_ && !exact_))
                frame_.event = match->event;
            frame_.news = match->news == grave ? grave : std::clamp(match->news, -1, 1);
            statement_.ground = Ground::judgement;
        }
    }

    /// "Dying" in "dying to go" has made the mode, and a predicate with a row has had its say.
    [[nodiscard]] bool is_settled_verb(std::size_t at) const {
        if (at == statement_.predicate) return statement_.ground != Ground::none;
        return at >= statement_.clause.chain.first && at < statement_.predicate;
    }

    void take_hints() {
        if (frame_.news != 0) return;
        int sum = 0;
        for (std::size_t at = span_.begin; at < span_.end; ++at) {
            const Term& term = terms_[at];
            if (term.is(Tag::interjection, Tag::emoji, Tag::adverb)) {
                const std::optional<EventMatch> match = ask(term.word, std::string(said_alone), "", false);
                if (match && frame_.event.empty() && statement_.predicate == nowhere) frame_.event = match->event;
                if (match) sum += 2 * match->news;
            } else if (term.entry != no_id && !exact_ && !is_settled_verb(at)) {
                // A pleasant thing, such as pizza, is no news by being named.
                const int value = knowledge_.table[term.entry].value;
                if (value <= -2 || value >= 3) sum += frame_.negated ? -value : value;
            }
        }
        if (sum == 0) return;
        frame_.news = sum > 0 ? 1 : -1;
        statement_.ground = Ground::hint;
    }

    /// Of a negated clause: someone cannot, or a thing of the speaker's does not do what it should.
    [[nodiscard]] bool is_failure() const {
        if (statement_.clause.chain.able) return frame_.who != Who::ghost;
        if (!statement_.subject || frame_.who != Who::user || !terms_[statement_.predicate].is(Tag::verb)) return false;
        const Term& subject = terms_[statement_.subject->head];
        return subject.is(Tag::noun) && !knowledge_.is_animate(subject) && frame_.event != "no_problem";
    }

    void weigh_mode() {
        int& news = frame_.news;
        if (news == 0 && frame_.negated && is_failure()) news = -1;
        const bool nearly =
            terms_[statement_.clause.chain.first - 1].in("almost nearly") && frame_.tense == Tense::past;
        if (nearly && news > 0) news = -1;
        if (nearly && news == grave && frame_.event != "self_harm") frame_.event = "near_miss";
        if (frame_.mode == Mode::wish && !desired_) {
            // To hope that someone recovers is to say that they are ill.
            if (otherwise_ && otherwise_->news == grave && news > 0 && !frame_.negated) {
                accept(*otherwise_, Ground::happening);
            } else if (news != grave) {
                const bool unwilling = frame_.negated && terms_[statement_.clause.chain.first].is(Tag::do_) &&
                                       statement_.clause.chain.mode == Mode::wish;
                news = statement_.wished_otherwise || unwilling ? -1 : std::min(news, 0);
            }
        } else if (frame_.mode == Mode::duty && news != grave) {
            const bool regret = terms_[statement_.clause.chain.first].word == "should" && frame_.tense == Tense::past;
            if (regret) frame_.event = "regret";
            news = regret ? -1 : frame_.negated ? 0 : std::min(news, 0);
        }
        if (news == grave && frame_.who == Who::ghost && terms_[statement_.predicate].is(Tag::adjective)) news = -1;
        const bool supposed =
            statement_.clause.link == Link::condition || statement_.clause.chain.attempted ||
            (statement_.clause.is_nonfinite(terms_) && terms_[statement_.clause.chain.first - 1].is(Tag::to));
        if (supposed && news > 0) news = 0;
        if (frame_.mode == Mode::guess) news = std::min(news, 1);
        if (frame_.act == Act::question || frame_.act == Act::request) {
            const bool complaint =
                frame_.act == Act::question && frame_.who == Who::user && news < 0 && frame_.asking == Asking::why;
            const bool idle = frame_.act == Act::question && frame_.who == Who::ghost;
            if (!complaint && (news != grave || idle)) news = 0;
        }
    }

    const Terms& terms_;
    Statement& statement_;
    Frame& frame_;
    Span span_;
    const WordKnowledge& knowledge_;
    Span used_;  ///< The phrase that the predicate's row names.
    std::size_t name_end_ = 0;
    bool exact_ = false;
    bool by_noun_ = false;
    bool desired_ = false;                 ///< The row itself is of a wish.
    std::optional<EventMatch> otherwise_;  ///< If the wish does not come true.
};

}  // namespace

void judge_news(const Terms& terms, Statement& statement, const WordKnowledge& knowledge) {
    Judge(terms, statement, knowledge).run();
}

}  // namespace kibun::english
