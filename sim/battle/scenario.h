// Everything about a battle that does not depend on the seed. It never changes, so threads can share it.
#pragma once

#include "sim/battle/codes.h"
#include "sim/battle/troops.h"
#include "sim/deploy/deployment.h"

namespace acies {

/// Lines of one army, a bit each.
using LineSet = std::uint64_t;

struct RuleSetup {
    Rule rule;
    int index = 0; ///< Among the line's rules in the tactic.
    LineSet watched = 0;
    int targetCategory = -1;
};

struct LineSetup {
    Side side = 0;
    LinePlace place;
    LineSet bit = 0;
    BlockId first = 0;
    BlockId end = 0;
    std::vector<RuleSetup> rules; ///< Highest priority first.
};

struct BlockSetup {
    int type = 0;
    int line = 0;
    int indexInSide = 0;
    BlockId ahead = noBlock; ///< The friend that it stands right behind.
    float worth = 0; ///< The rating of one of its soldiers.
    bool commander = false;
};

struct Scenario {
    ConfigPtr config;
    Battle battle;
    Deployment deployment;
    std::vector<Troops> troops; ///< In the order of the config's types.
    std::vector<LineSetup> lines;
    std::vector<BlockSetup> blocks; ///< In the order of the deployment's.
    PerSide<bool> canSurprise{}; ///< It has troops that are hidden, or arrive late.
    PerSide<float> topSpeed{}; ///< Of each side's fastest troops.

    const Contingent &contingentOf(BlockId id) const
    {
        const DeployedBlock &block = deployment.blocks[id];
        return battle.sides[block.side].army.contingents[block.placed.contingent];
    }
};

using ScenarioPtr = std::shared_ptr<const Scenario>;

/// Null if an army cannot be deployed.
ScenarioPtr prepare(ConfigPtr config, Battle battle, const PerSide<Place> &places, Diagnostics &diagnostics);

} // namespace acies
