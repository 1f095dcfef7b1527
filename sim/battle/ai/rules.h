// Decides which rule each line follows.
#pragma once

namespace acies {

struct World;

/// Gives each block the order of its line's highest-priority rule that applies, using triggers up to the previous tick.
void applyRules(World &world);

} // namespace acies
