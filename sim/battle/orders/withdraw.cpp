#include "sim/battle/orders/orders.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

Intent withdraw(const Agent &agent)
{
    if (isStillMoving(agent, -agent.line().facing))
        return runBack(agent, Activity::Withdrawing);
    return withFallback(Fallback::MoveDone, agent.block.engaged() ? continueMelee(agent) : defend(agent));
}

} // namespace acies
