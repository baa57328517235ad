// Gives every term its part of speech and its lemma.
#pragma once

#include <optional>
#include <vector>

#include "hearing/english/term.h"
#include "hearing/english/word_knowledge.h"

namespace kibun::english {

class Tagger {
public:
    Tagger(Terms& terms, const WordKnowledge& knowledge);

    void run();

private:
    [[nodiscard]] const Term& previous() const { return terms_[at_ - 1]; }
    [[nodiscard]] const Term& next() const { return terms_[at_ + 1]; }
    [[nodiscard]] std::size_t anchor() const { return terms_.skip_adverbs_back(at_ - 1); }
    [[nodiscard]] const Readings& readings(std::size_t at) const {
        return at < readings_.size() ? readings_[at] : none_;
    }

    [[nodiscard]] bool at_start(std::size_t before) const {
        return terms_[before].is_break() || terms_[before].is(Tag::interjection, Tag::coordinator, Tag::subordinator);
    }
    /// Whether an untagged term could be part of a noun phrase.
    [[nodiscard]] bool is_content(std::size_t at) const {
        return terms_[at].is(Tag::open, Tag::noun, Tag::adjective, Tag::number, Tag::name);
    }
    [[nodiscard]] bool starts_object(std::size_t at) const {
        return terms_[at].opens_phrase() || terms_[at].is(Tag::object, Tag::pronoun);
    }
    [[nodiscard]] bool looks_finite(std::size_t at) const;
    [[nodiscard]] bool clause_at(std::size_t at) const;
    [[nodiscard]] bool subject_and_verb_at(std::size_t at) const;
    [[nodiscard]] bool is_address() const;
    void settle(Term& term, Tag tag) const;
    static void become(Term& term, std::string_view word, Tag tag);
    void follow(Term& term);

    // tagger_closed.cpp
    void retag(Term& term);
    void retag_content(Term& term);
    void retag_clitic(Term& term) const;
    void retag_determiner(Term& term) const;
    void retag_preposition(Term& term);
    [[nodiscard]] bool infinitive_follows() const;
    [[nodiscard]] bool has_subject_before_comma(const Term& wh) const;
    void retag_wh(Term& term) const;
    void retag_degree(Term& term);

    // tagger_open.cpp
    [[nodiscard]] Tag open_tag() const;
    [[nodiscard]] bool is_named() const;
    [[nodiscard]] Tag noun_or_name() const;
    [[nodiscard]] Tag in_phrase() const;
    [[nodiscard]] Tag after_link(const Term& link) const;
    [[nodiscard]] Tag after_verb(const Term& verb) const;
    [[nodiscard]] std::optional<Tag> awaited() const;
    [[nodiscard]] Tag after_pronoun(const Term& pronoun) const;
    [[nodiscard]] Tag after_noun(const Term& noun) const;
    [[nodiscard]] bool opened_by_determiner() const;
    [[nodiscard]] Tag after_adjective(const Term& adjective) const;
    [[nodiscard]] Tag at_opening() const;

    Terms& terms_;
    const WordKnowledge& knowledge_;
    std::vector<Readings> readings_;
    Readings none_;
    std::size_t at_ = 0;
    bool has_verb_ = false;
    bool asking_ = false;
    const Term* verb_ = nullptr;     ///< The last one.
    const Term* waiting_ = nullptr;  ///< An auxiliary that stands before its subject.
};

}  // namespace kibun::english
