// Runs the AI: each block chooses a target, each line decides, and then each block chooses an intent. Every block
// thinks at the start of every round, and at once when it gets an order, meets or loses a foe, or reaches a waypoint.
#pragma once

#include "sim/battle/lines/line_ai.h"

namespace acies {

struct World;

class BlockAi {
public:
    void think(World &world);

private:
    void listDue(World &world);

    std::vector<Block *> m_due;
    std::vector<Intent> m_intents;
    LineAi m_lineAi;
};

} // namespace acies
