// A player's local view of a board.
#pragma once

#include "sim/hosting/sensor.h"
#include "sim/tabletop/go/board.h"

namespace acies {

/// Their own stones, and those of other teams, allied or not, to which none of their `team`'s `members` is nearer.
/// Numbers and owners are left out, since they would tell of stones that are hidden.
inline std::vector<GoStone> goStonesSeenBy(int player, int team, const std::vector<int> &members,
                                           const std::vector<GoStone> &stones)
{
    Sensor<GoPoint> sensor;
    for (const GoStone &stone : stones)
        if (stone.player == player)
            sensor.addOwn(stone.at);
        else if (std::find(members.begin(), members.end(), stone.player) != members.end())
            sensor.addTeammates(stone.at);
    std::vector<GoStone> seen;
    for (const GoStone &stone : stones)
        if (stone.team == team ? stone.player == player : sensor.sees(stone.at))
            seen.push_back({stone.at, stone.team});
    return seen;
}

} // namespace acies
