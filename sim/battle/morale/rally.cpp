#include "sim/battle/morale/rally.h"

#include "sim/battle/combat/formulas.h"
#include "sim/battle/world.h"

namespace acies {

namespace {

/// A block that has rallied stands for this long to form up.
constexpr Tick rallyingTicks = ticksIn(90);

bool passesRallyTest(const World &world, const Block &block)
{
    const CohesionConstants &cohesion = world.combat.cohesion;
    const ArmyState &army = world.armies[block.side];
    const RuleSetup *rule = world.ruleOf(block);
    const auto isThreat = [](const Block &other) { return !other.isRouting(); };
    if (army.demoralised || army.blocksInFight == 0 || world.armies[enemyOf(block.side)].blocksInFight == 0
        || (rule != nullptr && rule->rule.order == Order::Retreat) || world.isUnderFire(block)
        || world.anyNear(block.position, cohesion.rallyClearMetres + blockMetres, only(enemyOf(block.side)), isThreat))
        return false;
    const bool isLed = army.commander != noBlock
        && distance(world.blocks[army.commander].position, block.position) <= world.combat.commander.reachMetres;
    const bool hasFriends =
        world.anyNear(block.position, 2 * cohesion.panicMetres, only(block.side), [&](const Block &other) {
            return !other.isRouting() && !other.engaged() && other.cohesion > cohesion.steadyAt;
        });
    const float chance = cohesion.rallyPerMinute * roundMinutes * block.steadiness
        * squared(shareStillTogether(world.combat, block.fledMetres)) * (isLed ? 2.0F : 1.0F)
        * (hasFriends ? 2.0F : 1.0F);
    return world.roll(world.tick, block.rngKey(), RollPurpose::Rally) < chance;
}

} // namespace

void updateMorale(World &world)
{
    // A wavering block must recover this much more than it lost, so that its morale does not flicker.
    constexpr float margin = 0.1F;
    const float waversAt = world.combat.cohesion.waversAt;
    for (Block *block : world.blocksOnField) {
        if (block->isRouting()) {
            block->rallies = block->morale == Morale::Routing && passesRallyTest(world, *block);
            if (block->rallies)
                world.mayChangeState.add(block->id);
        } else if (block->morale == Morale::Rallying) {
            if (block->engaged() || world.tick - block->stateSince >= rallyingTicks)
                block->morale = Morale::Wavering;
        } else if (block->morale == Morale::Steady && block->cohesion < waversAt) {
            block->morale = Morale::Wavering;
            world.logEvent(BattleEventKind::Wavering, *block);
        } else if (block->cohesion > waversAt + margin) {
            block->morale = Morale::Steady;
        }
    }
}

void rally(World &world, Block &block)
{
    const float cohesion = world.combat.cohesion.ralliesWith;
    const RuleSetup *rule = world.ruleOf(block);
    ArmyState &army = world.armies[block.side];
    ++army.blocksInFight;
    army.brokeAt = never;
    army.strengthLost -= world.strengthOf(block, block.soldiers);
    block.rallies = false;
    block.morale = Morale::Rallying;
    block.cohesion = cohesion;
    block.steadiness *= std::sqrt(cohesion);
    block.fledMetres = 0;
    block.order = rule != nullptr ? rule->rule.order : Order::Defend;
    block.ruleIndex = static_cast<std::int16_t>(rule != nullptr ? rule->index : -1);
    block.intent = {};
    block.ai = {};
    block.ai.post = block.ai.lastPosition = block.position;
    block.noEnemyUntil = 0;
    world.thinkNextTick(block);
    world.stations[block.id].unbentPost.reset();
    world.logEvent(BattleEventKind::Rally, block);
    BattleEvent &order = world.logEvent(BattleEventKind::Order, block);
    order.order = block.order;
    if (rule != nullptr)
        order.priority = rule->rule.priority;
}

} // namespace acies
