// How a ghost's days drive its body, feelings, expectations, episodes and reports, and how those are tied to its mood.
// With AFFECT off, none of it acts.
#pragma once

#include <string>
#include <vector>

#include "mind/mind.h"

namespace kibun {

/// A newborn's if AFFECT is off.
const InnerLife& inner_life_of(const Mind& mind);
/// Within its documented range, and rounded to what a person would read.
double read_gauge(const Mind& mind, Gauge gauge);

/// A boot: the time away heals, old fears fade, and the hour may be a surprise.
void wake_up(Mind& mind, const Turn& turn);
/// One OnMinuteChange.
void live_a_minute(Mind& mind, const Turn& turn);
/// The user did something, so the ghost is not alone.
void notice_attention(Mind& mind);

/// `feel("name", "note")`.
void feel(Mind& mind, const Turn& turn, Id stimulus, const std::string& note);
void feel_heard_words(Mind& mind, const Turn& turn, const std::vector<FoundWord>& found);
/// Sets the mood. Valence moves with it, and never takes the other side of an emotion level.
void move_mood(Mind& mind, std::int64_t mood);
void spend_on_reply(Mind& mind);

// Whether the ghost has a surprise to remark on, or feelings to report. Each is true only once.
bool take_surprise(Mind& mind);
bool take_report(Mind& mind, Time now);

double score_appeal(const Mind& mind, const Appeal& appeal);
/// The chosen variant's effort is spent, and its risk is noted for the success that may follow.
void act_on_appeal(Mind& mind, const Appeal& appeal);

}  // namespace kibun
