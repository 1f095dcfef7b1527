// Everything about a battle that does not depend on the seed. It never changes, so threads can share it.
#pragma once

#include "sim/battle/codes.h"
#include "sim/battle/unit_stats.h"
#include "sim/battle/waypoint.h"
#include "sim/deploy/deployment.h"

namespace acies {

/// A set of one army's lines, with one bit for each line.
using LineSet = std::uint64_t;

/// No line has this bit. It stands for the whole army.
inline constexpr LineSet anywhere = LineSet{1} << 63U;

struct ConditionSetup {
    Condition condition;
    LineSet watched = 0;
    int category = -1;
    int signal = -1; ///< The index among the tactic's signals, or -1 if no rule gives it.
    /// For `in_place` in the rule's own line: the index in the tactic of the rule whose move must end, or -1.
    int awaitedRule = -1;
    Waypoint at;
};

struct RuleSetup {
    Rule rule;
    int index = 0; ///< The rule's index among the line's rules in the tactic.
    ConditionSetup when;
    std::optional<ConditionSetup> until;
    std::vector<Waypoint> waypoints;
    int signal = -1;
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
    BlockId ahead = noBlock; ///< The friend that is deployed right in front of this block.
    float soldierRating = 0; ///< The rating of one of its soldiers.
    bool commander = false;
};

struct Scenario {
    ConfigPtr config;
    Battle battle;
    Deployment deployment;
    std::vector<UnitStats> unitStats; ///< In the order of the config's types.
    std::vector<LineSetup> lines;
    std::vector<BlockSetup> blocks; ///< In the same order as the deployment's blocks.
    PerSide<int> signalCounts{};
    PerSide<bool> canSurprise{}; ///< Whether the side has troops that are hidden or arrive late.
    PerSide<float> topSpeed{}; ///< The speed of each side's fastest troops, in metres per second.

    const Contingent &contingentOf(BlockId id) const
    {
        const DeployedBlock &block = deployment.blocks[id];
        return battle.sides[block.side].army.contingents[block.placed.contingent];
    }
};

using ScenarioPtr = std::shared_ptr<const Scenario>;

/// Deploys both armies and builds the scenario. Returns null if an army cannot be deployed.
ScenarioPtr prepareScenario(ConfigPtr config, Battle battle, const PerSide<SourceLocation> &locations,
                            Diagnostics &diagnostics);

} // namespace acies
