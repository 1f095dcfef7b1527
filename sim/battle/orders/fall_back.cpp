#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/orders.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

Intent fallBack(const Agent &agent)
{
    const Block &block = agent.block;
    if (!isStillMoving(agent, -agent.line().facing))
        return withFallback(Fallback::MoveDone, block.engaged() ? continueMelee(agent) : defend(agent));
    if (block.contacts.countOn(Face::Flank) + block.contacts.countOn(Face::Rear) > 0)
        return heldInMelee(agent);
    const BlockId foe = block.engaged() ? agent.ai.target.id : noBlock;
    Intent intent = moveIntent(agent.world.pathfinder.route(agent.pathQuery(), agent.ai.post).next, Pace::Walk,
                               Activity::FallingBack, foe);
    intent.attackTarget = foe;
    intent.speedShare = agent.constants().fallBackSpeed;
    intent.facing = block.engaged() ? block.heading : agent.line().facing;
    intent.remainingMetres = distance(block.position, agent.ai.post);
    intent.thinksOnArrival = true;
    if (!block.engaged() && (block.stuckCount > 0 || block.loose || block.intent.activity == Activity::GoingRound)) {
        intent.remainingMetres = 0;
        intent = navigate(agent, intent);
    }
    return withShot(agent, intent);
}

} // namespace acies
