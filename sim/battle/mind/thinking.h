// Lets the blocks that are due choose a target and an intent. A block is due when its attention says so, and at once
// when something that it relied on changes.
#pragma once

#include "sim/battle/block.h"

namespace acies {

struct World;

class Thinking {
public:
    void think(World &world);

private:
    void listDue(World &world);

    std::vector<Block *> m_due;
    std::vector<Intent> m_intents;
    std::vector<BlockId> m_warned; ///< Those that an enemy has just set out for.
};

} // namespace acies
