// The computer's play in a duel. Both sides choose at once, so any fixed choice could be read and punished: it mixes
// its manoeuvres as the equilibrium of the next two turns does.
#pragma once

#include "sim/tabletop/duel/bout.h"

namespace acies {

/// A function of these alone, so it cannot know what the other side has chosen.
int rivalsChoice(const DuelBooks &books, const Bout &bout, Side us, Seed seed);

} // namespace acies
