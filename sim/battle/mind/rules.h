// Events and rules: which of its rules each line follows.
#pragma once

namespace acies {

struct World;

/// Gives each block the order of the highest rule of its line that applies, going by the events up to the last tick.
void obeyRules(World &world);
/// Notes which lines met an event in this tick.
void noteEvents(World &world);

} // namespace acies
