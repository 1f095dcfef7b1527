// Finds what undid a line that broke: the situation that it was in, and the enemy that put it there.
#pragma once

#include "sim/replay/frame.h"
#include "sim/replay/troop_groups.h"

namespace acies {

struct Downfall {
    enum class Kind : std::uint8_t {
        ChargedSpears,
        Missiles,
        Flanked,
        Charged,
        Outclassed,
        Outnumbered,
        WornDown,
        Panic,
        DayLost,
        Leaderless,
        Ground,
        Terror,
    };
    Kind kind = Kind::WornDown;
    int enemyGroup = -1; ///< The enemy line that did most of it, or -1 if none is known.
};

/// `last` is the battle's last frame.
Downfall downfallOf(const BattleSummary &summary, const TroopGroups &groups, int group, const Frame &last);

} // namespace acies
