// The context in which one block's AI decides. A decision reads the world as the last tick left it, and changes only
// the block's own `AiState`.
#pragma once

#include "sim/battle/world.h"

namespace acies {

struct Agent {
    const World &world;
    const Block &block;
    AiState &ai;

    const OrderConstants &constants() const { return world.combat.orders; }
    const LineState &line() const { return world.lines[block.lineIndex]; }
    const Station &station() const { return world.stations[block.id]; }
    const Block *other(BlockId id) const { return id == noBlock ? nullptr : &world.blocks[id]; }
    const Block *target() const { return other(ai.target.id); }
    PathQuery pathQuery() const { return {block.position, block.stats->mobility, block.side}; }
    Vec2 forward() const { return forwardOf(block.side); }
    Vec2 towards(const Block &them) const { return unit(them.position - block.position, block.heading); }
    float gapTo(const Block &them) const { return gapBetween(block.position, them.position); }
    bool hurries() const { return line().hurries(); }
    Pace linePace() const { return line().pace; }
    /// Returns the pace of a block that moves independently of its line. Horse then runs even if the rule does not
    /// hurry.
    Pace ownPace() const { return hurries() || block.stats->mobility == Mobility::Horse ? Pace::Run : Pace::Walk; }
};

inline Intent standIntent(Activity activity, BlockId subject = noBlock, Vec2 facing = {})
{
    Intent intent;
    intent.activity = activity;
    intent.subject = subject;
    intent.facing = facing;
    return intent;
}

inline Intent moveIntent(Vec2 goal, Pace pace, Activity activity, BlockId subject = noBlock)
{
    Intent intent = standIntent(activity, subject);
    intent.goal = goal;
    intent.pace = pace;
    intent.speedShare = 1;
    return intent;
}

/// Marks an intent with the reason why the order is not followed. A reason that is already set is kept.
inline Intent withFallback(Fallback fallback, Intent intent)
{
    intent.fallback = intent.fallback == Fallback::None ? fallback : intent.fallback;
    return intent;
}

/// Returns the fallback reason for a block that cannot shoot.
inline Fallback whyNoMissiles(const Block &block)
{
    return block.stats->missile ? Fallback::OutOfAmmunition : Fallback::NoMissiles;
}

} // namespace acies
