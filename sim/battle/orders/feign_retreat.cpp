#include "sim/battle/orders/orders.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

Intent feignRetreat(const Agent &agent)
{
    if (isStillMoving(agent, -agent.line().facing))
        return runBack(agent, Activity::Feigning);
    if (agent.block.engaged())
        return continueMelee(agent);
    // After the feint the block attacks its pursuers, or defends where it is if the enemy did not follow.
    const Block *target = agent.target();
    const bool followed = target != nullptr && agent.gapTo(*target) < 2 * agent.constants().threatMetres
        && (target->intent.moves() || target->engaged() || target->isRouting());
    return withFallback(Fallback::MoveDone, followed ? meleeAttack(agent) : defend(agent));
}

} // namespace acies
