// Hears every decision as it is made, so that a reply can be explained. This base class ignores them all.
//
// Numbers refer to the dictionary that is loaded at the time.
#pragma once

#include <cstdint>
#include <string_view>

#include "dictionary/dictionary.h"
#include "hearing/utterance.h"
#include "mind/word_picker.h"

namespace kibun {

/// The gate that stopped a variant.
enum class Gate { none, off, once, cooldown, nobody_there, keys, secondary_keys, question, condition, chance };

struct Verdict {
    Gate stopped_by = Gate::none;
    int score = 0;   ///< How many of its keys were found.
    Location where;  ///< Of the `@if` that failed.

    explicit operator bool() const { return stopped_by == Gate::none; }
};

enum class Appointing { next_talk, expectation, timer, cancelled };

enum class WordSource { heard, slot, literal };

/// What composed the answer to a message.
enum class Answer {
    nothing,
    first,
    expectation,
    entry,
    eliza_key,
    understanding,
    farewell,
    voice,
    memory,
    keyless_entry,
    xnone
};

class Tracer {
public:
    Tracer() = default;
    virtual ~Tracer() = default;
    Tracer(const Tracer&) = delete;
    Tracer& operator=(const Tracer&) = delete;

    /// True makes a choice test every variant's gates, and not only as many as it needs. The choice is the same.
    [[nodiscard]] virtual bool wants_verdicts() const { return false; }

    virtual void verdict(Id /*variant*/, const Verdict& /*verdict*/) {}
    /// It was drawn by weight, with this share of the chances.
    virtual void weighed(Id /*variant*/, double /*share*/) {}
    virtual void scored(Id /*variant*/, double /*score*/) {}
    /// A variant of a block or an ELIZA reply is about to run, at this emotion level.
    virtual void fired(Id /*variant*/, int /*level*/) {}
    /// While on, what runs is for a memory or a prompt, and its words move no mood.
    virtual void preparing(bool /*on*/) {}
    virtual void assigned(std::string_view /*name*/, const Value& /*value*/) {}
    virtual void bound(Location /*local*/, const Value& /*value*/) {}
    virtual void toggled(Id /*id*/, bool /*on*/) {}

    /// `fact` is null if it was forgotten.
    virtual void remembered(std::string_view /*key*/, const Fact* /*fact*/) {}
    virtual void appointed(Appointing /*how*/, const Appointment& /*appointment*/) {}
    /// The `if` at the end of a line.
    virtual void line_tested(Location /*where*/, bool /*held*/) {}
    virtual void repeated(Location /*where*/, std::size_t /*times*/) {}
    virtual void option_chosen(Location /*where*/, std::size_t /*number*/, std::size_t /*count*/) {}
    virtual void computed(Id /*function*/, std::span<const Value> /*arguments*/, const Value& /*result*/) {}
    virtual void captured(std::span<const std::string> /*groups*/) {}
    virtual void header_set(std::string_view /*name*/, std::string_view /*value*/) {}
    virtual void restyled(const Style& /*style*/, std::string_view /*from*/, std::string_view /*to*/) {}

    virtual void heard(const Utterance& /*utterance*/) {}
    virtual void word_picked(const Pool& /*pool*/, const Pick& /*pick*/) {}
    /// `value` is already flipped if the word was negated.
    virtual void word_valued(WordSource /*source*/, Id /*word*/, int /*value*/, bool /*negated*/) {}
    virtual void mood_moved(int /*before*/, std::int64_t /*words*/, int /*adjustment*/, int /*after*/) {}

    virtual void eliza_tried(const ElizaKey& /*key*/, std::string_view /*clause*/) {}
    virtual void eliza_matched(const ElizaKey& /*key*/, const ElizaPattern& /*pattern*/) {}
    virtual void answered(Answer /*answer*/) {}
    /// A limit has ended the request, and its changes are taken back.
    virtual void refused() {}

    /// A stimulus, or a word or a surprise that acts as one.
    virtual void felt(std::string_view /*cause*/, const Gauges& /*before*/, const Gauges& /*after*/) {}
};

}  // namespace kibun
