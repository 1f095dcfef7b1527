// The steps that several orders share.
#pragma once

#include "sim/battle/orders/agent.h"

namespace acies {

// marching.cpp

/// Returns an intent to go where the line sends the block in this round, or nullopt if it sends it nowhere or the
/// ground is in the way.
std::optional<Intent> keepStation(const Agent &agent, Activity activity, BlockId subject);
/// Returns the intent of a block whose line is on its way to a rule's place, or is forming up there.
Intent goWithLine(const Agent &agent);
/// Returns an intent to march with the line, or nullopt if the block should leave the line or the ground is in the way.
std::optional<Intent> marchInLine(const Agent &agent, const Block &target, Activity activity);

/// Returns the intent for a block that has no target: it moves forward to look for the enemy.
Intent search(const Agent &agent);

/// Returns whether the block is still on its way to the end of the rule's `move_m`. The first call under an order sets
/// that destination.
bool isStillMoving(const Agent &agent, Vec2 direction);

/// Runs to the block's post in loose order, through friends and round enemies.
Intent runBack(const Agent &agent, Activity activity);

// closing.cpp

/// Returns an intent to stay behind the block ahead in a deep line, while that one attacks, fights or supports.
std::optional<Intent> support(const Agent &agent);
/// Returns an intent to go to the opening that the line has given the block and to strike from there, if it has one.
std::optional<Intent> strikeAtOpening(const Agent &agent);
/// Rash troops may chase a fleeing enemy against orders. They roll at most once in twice `chase_s`, and keep to the
/// result.
std::optional<Intent> chase(const Agent &agent);
/// Returns the intent of a block that is told not to pursue, if it has an enemy to let go.
std::optional<Intent> standFast(const Agent &agent);
/// Moves into contact with the target, charging over the last stretch. A routing target is pursued.
Intent closeOnTarget(const Agent &agent, const Block &target, bool wantsFlank);

// shooting.cpp

/// Returns how far the block can shoot at the target, in metres.
float rangeAgainst(const Agent &agent, const Block &target);

/// Adds shooting to an intent, if the block has a shot that is compatible with that intent.
Intent withShot(const Agent &agent, Intent intent);

/// Moves to within useful range of the target, then stands and shoots.
Intent closeAndShoot(const Agent &agent, const Block &target);

// melee.cpp

Intent continueMelee(const Agent &agent);

/// Returns the move by which a mounted block pulls back from foot that it has failed to shake, or nullopt if it has no
/// reason to.
std::optional<Intent> recoil(const Agent &agent);

/// Continues the melee, and notes that it keeps the block from following its order.
Intent heldInMelee(const Agent &agent);

} // namespace acies
