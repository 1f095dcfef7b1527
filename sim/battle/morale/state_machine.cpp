#include "sim/battle/morale/state_machine.h"

#include "sim/battle/morale/cohesion.h"
#include "sim/battle/morale/rally.h"
#include "sim/battle/world.h"

namespace acies {
namespace {

/// The conditions that lead out of each state, so that most blocks can skip the search of `transitions`.
constexpr ByEnum<State, StateConditions> exitConditions = [] {
    ByEnum<State, StateConditions> all;
    for (const Transition &transition : transitions)
        all[transition.from] |= bitOf(transition.on);
    return all;
}();

StateConditions conditionsOf(const World &world, const Block &block, Tick shockTicks)
{
    return bitOf(StateCondition::Breaks, block.cohesion < world.combat.cohesion.breaksAt)
        | bitOf(StateCondition::OrderedToRetreat,
                block.order == Order::Retreat && !world.lines[block.lineIndex].journey.leads())
        | bitOf(StateCondition::Rallies, block.rallies) | bitOf(StateCondition::Collides, block.collided)
        | bitOf(StateCondition::ContactLost, !block.engaged())
        | bitOf(StateCondition::ShockSpent, world.tick - block.stateSince >= shockTicks)
        | bitOf(block.intent.shoots ? StateCondition::HasShot : StateCondition::HasNoShot);
}

void startRetreat(World &world, Block &block)
{
    const bool byOrder = block.cohesion >= world.combat.cohesion.breaksAt;
    world.logEvent(BattleEventKind::Retreat, block, block.lastAttacker).byOrder = byOrder;
    world.endContacts(block);
    world.thinkNextTick(block);
    block.morale = byOrder ? block.morale : Morale::Routing;
    block.loose = true;
    block.hidden = false;
    block.formation = Formation::Line;
    block.stakes.reset();
    block.intent = {};
    block.intent.activity = Activity::Fleeing;
    block.intent.fallback = byOrder ? Fallback::None : Fallback::Broken;
    block.ai.target = block.ai.runnerUp = {};
    removeFromFight(world, block);
}

} // namespace

void changeStates(World &world)
{
    const Tick shockTicks = ticksIn(world.combat.shock.seconds);
    bool anyRouting = false;
    world.mayChangeState.retainIf([&](BlockId id) {
        Block &block = world.blocks[id];
        if (!block.onField())
            return false;
        const StateConditions conditions = conditionsOf(world, block, shockTicks) & exitConditions[block.state];
        block.collided = false;
        if (conditions != 0) {
            block.state = nextState(block.state, conditions);
            block.stateSince = world.tick;
            anyRouting = anyRouting || block.isRouting();
        }
        // Only a block that just changed state, or is in shock, is checked again next tick. Any other condition arises
        // when a block thinks, changes contacts or loses cohesion, which adds it to the set again.
        return conditions != 0 || block.state == State::Shock;
    });
    if (world.roundEnds())
        for (Block *block : world.blocksOnField)
            if (block->rallies)
                rally(world, *block);
    // Retreats start in a second pass, since they end contacts that the conditions of other blocks depend on.
    if (anyRouting)
        for (Block *block : world.blocksOnField)
            if (block->isRouting() && block->stateSince == world.tick)
                startRetreat(world, *block);
}

} // namespace acies
