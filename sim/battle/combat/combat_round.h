// Resolves one round of shooting, melee and pursuit.
#pragma once

#include "sim/battle/block.h"

namespace acies {

struct World;

class CombatRound {
public:
    void resolve(World &world);

private:
    /// One block's totals for a round of melee. `taken` and `outflanked` are cohesion losses before `lossFactor`
    /// applies.
    struct MeleeTally {
        float taken = 0;
        float outflanked = 0;
        float lossFactor = 0; ///< The block's `cohesionLossFactor`, divided by `support`.
        /// `pressed` and `pressing` are the cohesion that blows take and deal in an ordinary bout, without luck or
        /// lulls.
        float pressed = 0;
        float pressing = 0;
        float coveredSides = 1;
        float supporters = 0;
        float support = 1;
        float heightMetres = 0;
        float dealt = 0; ///< Cohesion losses inflicted, after each foe's `lossFactor`.
    };

    /// The luck of one block in one bout.
    struct BoutLuck {
        Seed seed = 0;
        Tick bout = -1;
        float factor = 1;
    };

    struct Pursuit {
        BlockId pursuer;
        float distanceSquared;
        BlockId fugitives;

        auto operator<=>(const Pursuit &) const = default;
    };

    void fightMelees(World &world);
    float luckOf(const World &world, const Block &block, Tick bout);
    void pursue(World &world);

    std::vector<Block *> m_engaged;
    std::vector<MeleeTally> m_tallies;
    std::vector<BoutLuck> m_luck; ///< By block. A bout lasts many rounds, and its luck is rolled once.
    std::vector<Pursuit> m_pursuits;
};

} // namespace acies
