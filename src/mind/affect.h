// The arithmetic of the body, the feelings and choice. It knows nothing of ghosts or of time.
#pragma once

#include <string_view>

#include "dictionary/entry.h"
#include "dictionary/feelings.h"

namespace kibun {

/// Full of energy, half curious, and with no history.
Gauges newborn_gauges();

/// Costs energy, and adds three tenths as much fatigue.
void spend_energy(Gauges& gauges, double cost);

/// What low energy and high fatigue do to the feelings in one step.
void feel_body(Gauges& gauges);

/// Brings valence and arousal back within -1 to 1. Stimuli may carry them past that in between.
void settle(Gauges& gauges);

/// Adds a stimulus to the body and the feelings. What it does to character is `learn_from`'s business.
void stimulate(Gauges& gauges, const Gauges& change, double scale = 1);

/// Every feeling fades at its own rate.
void decay(Gauges& gauges, int steps = 1);

/// The higher, the more the ghost wants it.
double appeal_score(const Gauges& gauges, const Appeal& appeal);

/// The lasting part of a stimulus: its change to fear_weight, safe_preference and energy_caution.
void learn_from(Gauges& gauges, const Gauges& change);

/// What one boot forgets.
void forget_a_little(Gauges& gauges);

/// How much is going on in the body and the feelings together.
double activity(const Gauges& gauges);

/// Its English name; empty if none stands out.
std::string_view strongest_feeling(const Gauges& gauges);

}  // namespace kibun
