#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/orders.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

Intent advance(const Agent &agent)
{
    if (!isStillMoving(agent, agent.line().facing))
        return withFallback(Fallback::MoveDone, defend(agent));
    Intent intent = moveIntent(agent.ai.post, agent.linePace(), Activity::Advancing);
    intent.speedLimit = agent.line().speed;
    intent.thinksOnArrival = true;
    return withShot(agent, navigate(agent, intent));
}

} // namespace acies
