// Tells whether the events that start and end rules have happened.
#pragma once

#include "sim/battle/world.h"

namespace acies {

/// `line` is the line whose rule it is. Only what happened up to the previous tick counts.
bool hasHappened(const World &world, Side us, const LineState &line, const ConditionSetup &setup);

/// Notes the triggers that occurred for each line in this tick.
void noteTriggers(World &world);
/// Notes that a line has finished the move of the rule in force.
void noteInPlace(World &world, const LineSetup &setup, LineState &line);

} // namespace acies
