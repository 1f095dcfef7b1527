// Lets each line decide what it does as a body, before its blocks decide. A line decides at the start of every round,
// and at once when it gets a new order.
#pragma once

#include "sim/battle/block.h"

#include <vector>

namespace acies {

struct World;

class LineAi {
public:
    /// The blocks must have chosen their targets.
    void decide(World &world);

private:
    std::vector<Block *> m_members;
    std::vector<float> m_speeds; ///< By line.
};

/// Gives each routing block the nearest of its pursuers, so that the others look for different fugitives.
void shareOutFugitives(World &world);

} // namespace acies
