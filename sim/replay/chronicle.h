// All of a recorded battle but its frames: who fought, how it ended, and its course in outline.
#pragma once

#include "sim/battle/result.h"
#include "sim/battle/scenario.h"

namespace acies {

/// What never changes about a block.
struct BlockIdentity {
    Side side = 0;
    LinePlace line;
    int slot = 0;
    int contingent = 0;
    int soldiers = 0; ///< At the start.
    bool commander = false;

    bool operator==(const BlockIdentity &) const = default;
};

/// The troops and the ground of a battle, which is all that it takes to draw or name a block.
struct Muster {
    ConfigPtr config;
    Battle battle; ///< With its field's size filled in.
    std::vector<BlockIdentity> blocks;

    const Contingent &contingentOf(BlockId id) const
    {
        return battle.sides[blocks[id].side].army.contingents[blocks[id].contingent];
    }
    const ContingentType &typeOf(BlockId id) const { return entry(config->types, contingentOf(id).type); }
    /// Rule `index` of the block's line, unless there is none or the plan is unknown.
    std::optional<Rule> ruleOf(BlockId id, int index) const
    {
        const std::vector<Rule> rules = rulesAt(battle.sides[blocks[id].side].tactic, blocks[id].line);
        return index >= 0 && index < std::ssize(rules) ? std::optional(rules[index]) : std::nullopt;
    }
};

Muster musterOf(const Scenario &scenario);

/// One army at one moment.
struct Standing {
    int fighting = 0; ///< Soldiers that are neither lost nor in flight.
    int lost = 0;
    float cohesion = 0; ///< The mean over all its soldiers; those who are not fighting count as none.

    bool operator==(const Standing &) const = default;
};

struct Sample {
    Tick tick = 0;
    PerSide<Standing> sides;

    bool operator==(const Sample &) const = default;
};

/// Soldiers who lie where their block stood.
struct Fallen {
    Tick tick = 0;
    BlockId block = noBlock;
    Vec2 position;
    int soldiers = 0;

    bool operator==(const Fallen &) const = default;
};

/// When the event that a rule waits for first happened. A rule whose event never did has none.
struct Firing {
    Side side = 0;
    LinePlace line;
    int rule = 0;
    Tick tick = 0;

    bool operator==(const Firing &) const = default;
};

/// An observer's remark on a moment.
struct Note {
    std::int64_t id = 0;
    Tick tick = 0;
    BlockId block = noBlock;
    std::string author;
    std::string text;

    bool operator==(const Note &) const = default;
};

struct Chronicle {
    Muster muster;
    Result result;
    bool knowsSeed = true;
    PerSide<bool> knowsPlan{true, true}; ///< If not, that side's tactic is blank and its reasons mean nothing.
    std::vector<BattleEvent> events; ///< In time order, as are the next two.
    std::vector<Sample> samples;
    std::vector<Fallen> fallen;
    std::vector<Firing> firings;
};

} // namespace acies
