#include "sim/battle/orders/orders.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

Intent meleeAttack(const Agent &agent)
{
    const Block *opposite = agent.other(agent.station().opposite);
    const Block *target = opposite != nullptr && opposite->inTheFight() ? opposite : agent.target();
    if (target == nullptr)
        return search(agent);
    if (const std::optional<Intent> striking = strikeAtOpening(agent))
        return withShot(agent, *striking);
    if (const std::optional<Intent> supporting = support(agent))
        return *supporting;
    const ByEnum<Pace, float> &speeds = agent.block.stats->speeds;
    // A line keeps formation instead of charging skirmishers that it cannot catch.
    const bool elusive = target->order == Order::Skirmish && !target->engaged()
        && target->intent.activity != Activity::Cornered && target->stats->speeds[Pace::Run] > speeds[Pace::Charge];
    if (elusive || agent.gapTo(*target) > speeds[Pace::Charge] * agent.constants().lastStretchSeconds)
        if (const std::optional<Intent> marching = marchInLine(agent, *target, Activity::Marching))
            return withShot(agent, *marching);
    Intent intent = closeOnTarget(agent, *target, false);
    if (elusive && intent.activity == Activity::Charging) {
        intent.pace = agent.ownPace();
        intent.activity = Activity::Closing;
    }
    return withShot(agent, intent);
}

} // namespace acies
