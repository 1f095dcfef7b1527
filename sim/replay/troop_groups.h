// Groups a battle's blocks by line. The story, the tags on the field and the camera all speak of these groups.
#pragma once

#include "sim/replay/battle_summary.h"

namespace acies {

/// The blocks of one line.
struct TroopGroup {
    Side side = 0;
    LinePlace line;
    std::vector<BlockId> blocks;
    std::vector<int> contingents; ///< The largest, and also the next largest if the first is under 70% of the line.
    int soldiers = 0;
    float share = 0; ///< The group's share of its army's strength.

    /// A line counts as broken while at least half of its blocks are in flight or gone.
    bool isBrokenWith(std::size_t blocksOut) const { return 2 * blocksOut >= blocks.size(); }
};

struct TroopGroups {
    std::vector<TroopGroup> all;
    std::vector<int> indexOf; ///< Each block's index into `all`.

    const TroopGroup &of(BlockId id) const { return all[indexOf[id]]; }
};

TroopGroups groupsOf(const OrderOfBattle &orderOfBattle);

/// A time during which a line was broken.
struct BrokenSpell {
    BattleEvent start; ///< The event that took the line's deciding block out of the fight.
    std::optional<BattleEvent> end; ///< The rally that brought the line back, if there was one.

    bool covers(Tick tick) const { return tick >= start.tick && (!end || tick < end->tick); }
};

/// Returns each group's spells, in time order.
std::vector<std::vector<BrokenSpell>> brokenSpellsOf(const TroopGroups &groups, const std::vector<BattleEvent> &events);

} // namespace acies
