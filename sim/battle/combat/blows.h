// One round of shooting, melee and pursuit.
#pragma once

#include "sim/battle/block.h"

namespace acies {

struct World;

class Blows {
public:
    void strike(World &world);

private:
    /// One block's round of melee, in cohesion before its own frailty.
    struct Tally {
        float taken = 0;
        float outflanked = 0;
        float frailty = 0; ///< With the support of the blocks behind it.
        float support = 1;
        float heightMetres = 0;
        float dealt = 0; ///< After the foes' frailty.
    };

    struct Hunt {
        BlockId pursuer;
        float square; ///< Of the distance.
        BlockId fugitives;

        auto operator<=>(const Hunt &) const = default;
    };

    void fightMelees(World &world);
    void pursue(World &world);

    std::vector<Block *> m_engaged;
    std::vector<Tally> m_tallies;
    std::vector<Hunt> m_hunts;
};

} // namespace acies
