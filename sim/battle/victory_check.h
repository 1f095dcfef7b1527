// Decides when a battle is over, and who has won.
#pragma once

#include "sim/battle/result.h"

namespace acies {

struct World;

struct Verdict {
    Ending reason;
    std::optional<Side> winner;
};

/// Returns nullopt until the winner is settled.
std::optional<Outcome> outcomeOf(const World &world, const std::optional<Verdict> &verdict);

class VictoryCheck {
public:
    void reset(const World &world);
    std::optional<Verdict> check(const World &world);

private:
    /// How far a block has got from its start, and how near to its destination, since the last harm or timer. Only a
    /// new best counts as progress, so that aimless movement cannot prevent a stalemate.
    struct ProgressMarks {
        Tick since = -1;
        Vec2 start;
        float furthestMetres = 0;
        float nearestMetres = 0;
    };

    void noteProgress(const World &world);

    std::vector<ProgressMarks> m_marks;
    PerSide<std::vector<bool>> m_detouredThrough; ///< By cell.
    Tick m_progressAt = 0;
};

} // namespace acies
