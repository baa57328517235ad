// How a ghost's days drive the five layers, and how those are tied to its mood. With AFFECT off, none of it acts.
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
void wake_up(Mind& mind, Turn& turn);
/// One OnMinuteChange.
void live_a_minute(Mind& mind, Turn& turn);
/// The user did something, so the ghost is not alone.
void notice_attention(Mind& mind);

/// `feel("name", "note")`.
void feel(Mind& mind, Turn& turn, Id stimulus, const std::string& note);
void feel_heard_words(Mind& mind, Turn& turn, const std::vector<FoundWord>& found);
/// Valence moves with the mood, and never takes the other side of an emotion level.
void follow_mood(Mind& mind, int mood_change);
void spend_on_reply(Mind& mind);

double score_appeal(const Mind& mind, const Appeal& appeal);
/// The chosen variant's effort is spent, and its risk is noted for the success that may follow.
void act_on_appeal(Mind& mind, Turn& turn, const Appeal& appeal);

}  // namespace kibun
