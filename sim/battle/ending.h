// Decides when a battle is over, and who has won.
#pragma once

#include "sim/battle/result.h"

namespace acies {

struct World;

struct Verdict {
    Ending reason;
    std::optional<Side> winner;
};

class Umpire {
public:
    void reset(const World &world);
    std::optional<Verdict> judge(const World &world);

private:
    /// A block's bests since the last blow or timer. Only a new best is progress, so that milling about cannot keep
    /// a battle alive.
    struct Records {
        Tick since = -1;
        Vec2 start;
        float furthestMetres = 0;
        float nearestMetres = 0;
    };

    void noteProgress(const World &world);

    std::vector<Records> m_records;
    Tick m_progressAt = 0;
};

} // namespace acies
