// One block's turn to think. Its parts read the world as the last tick left it, and change only the block's own mind.
#pragma once

#include "sim/battle/world.h"

namespace acies {

struct Agent {
    const World &world;
    const Block &block;
    Mind &mind;

    const OrderConstants &constants() const { return world.combat.orders; }
    const LineState &line() const { return world.lines[block.line]; }
    const Block *other(BlockId id) const { return id == noBlock ? nullptr : &world.blocks[id]; }
    const Block *target() const { return other(mind.target.id); }
    Traveller traveller() const { return {block.position, block.troops->mobility, block.side}; }
    Vec2 forward() const { return forwardOf(block.side); }
    Vec2 towards(const Block &them) const { return unit(them.position - block.position, block.heading); }
    float gapTo(const Block &them) const { return gapBetween(block.position, them.position); }
    bool hurries() const { return line().hurries(); }
    Pace linePace() const { return line().pace(); }
    /// Out of line, horse goes at a trot.
    Pace ownPace() const { return hurries() || block.troops->mobility == Mobility::Horse ? Pace::Run : Pace::Walk; }
};

inline Intent standing(Activity activity, BlockId subject = noBlock, Vec2 facing = {})
{
    Intent intent;
    intent.activity = activity;
    intent.subject = subject;
    intent.facing = facing;
    return intent;
}

inline Intent going(Vec2 goal, Pace pace, Activity activity, BlockId subject = noBlock)
{
    Intent intent = standing(activity, subject);
    intent.goal = goal;
    intent.pace = pace;
    intent.effort = 1;
    return intent;
}

/// The first fallback that applies is the one that is reported.
inline Intent because(Fallback fallback, Intent intent)
{
    intent.fallback = intent.fallback == Fallback::None ? fallback : intent.fallback;
    return intent;
}

/// For a block that cannot shoot.
inline Fallback whyNoMissiles(const Block &block)
{
    return block.troops->missile ? Fallback::OutOfAmmunition : Fallback::NoMissiles;
}

// The orders, in attack.cpp, defence.cpp, shooting.cpp, melee.cpp and withdrawal.cpp.
Intent meleeAttack(const Agent &agent);
Intent flankAttack(const Agent &agent);
Intent defend(const Agent &agent);
Intent advance(const Agent &agent);
Intent rangedAttack(const Agent &agent);
Intent skirmish(const Agent &agent);
Intent fightOn(const Agent &agent);
Intent fallBack(const Agent &agent);
Intent withdraw(const Agent &agent);
Intent feignRetreat(const Agent &agent);
Intent flee(const Agent &agent);

/// Adds shooting to an intent, if the block has a shot that it can take while doing that.
Intent withShot(const Agent &agent, Intent intent);
/// With its line, if it still belongs there and the way ahead is open.
std::optional<Intent> marchInLine(const Agent &agent, const Block &target, Activity activity);
/// For a block with nobody to attack.
Intent search(const Agent &agent);
/// Fixes where a move by the rule's `move_m` ends, the first time, and says whether the block is still on its way.
bool isStillMoving(const Agent &agent, Vec2 direction);

} // namespace acies
