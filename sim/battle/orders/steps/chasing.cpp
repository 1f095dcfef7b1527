#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {
namespace {

bool seemsToFlee(const Block *enemy)
{
    return enemy != nullptr && enemy->onField() && (enemy->isRouting() || enemy->intent.activity == Activity::Feigning);
}

} // namespace

std::optional<Intent> chase(const Agent &agent)
{
    const World &world = agent.world;
    const Block &block = agent.block;
    AiState &ai = agent.ai;
    const Tick chaseTicks = ticksIn(agent.constants().chaseSeconds);
    if (world.tick - ai.chaseRolledAt >= chaseTicks)
        ai.chased = noBlock;
    const Block *foe = agent.other(block.lastAttacker);
    const Block *fleeing = seemsToFlee(foe) ? foe : agent.target();
    if (seemsToFlee(fleeing) && agent.gapTo(*fleeing) < agent.constants().threatMetres && !block.canShoot()
        && world.tick - ai.chaseRolledAt >= 2 * chaseTicks) {
        ai.chaseRolledAt = world.tick;
        const float rashness = world.combat.experience[world.scenario.contingentOf(block.id).experience].rashness
            * (traitsOf(block.order).seeksMelee ? block.stats->type.impetuosity : 1);
        if (world.roll(world.tick, block.rngKey(), RollPurpose::Rashness) < rashness)
            ai.chased = fleeing->id;
    }
    const Block *chased = agent.other(ai.chased);
    if (chased == nullptr || !chased->onField())
        return std::nullopt;
    Intent intent = moveIntent(chased->position, Pace::Run, Activity::Pursuing, chased->id);
    intent.attackTarget = chased->id;
    intent.homing = intent.loose = true;
    return withFallback(Fallback::Rash, navigate(agent, intent, {chased->id}));
}

std::optional<Intent> standFast(const Agent &agent)
{
    const OrderTraits order = traitsOf(agent.block.order);
    if (!order.seeksMelee && !order.needsMissiles)
        return std::nullopt;
    if (const std::optional<Intent> chasing = chase(agent))
        return chasing;
    const Block *target = agent.target() != nullptr ? agent.target() : agent.other(agent.block.lastAttacker);
    if (!seemsToFlee(target))
        return std::nullopt;
    return withShot(agent, standIntent(Activity::StandingFast, target->id));
}

} // namespace acies
