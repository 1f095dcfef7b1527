#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/orders.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {
namespace {

bool isGoingRound(const Agent &agent)
{
    return agent.line().manoeuvre == Manoeuvre::GoingRound && agent.station().goal;
}

/// Goes round with the line. A block whose station lies on impassable ground makes for the middle of the line.
Intent outflank(const Agent &agent)
{
    const LineState &line = agent.line();
    const Block &end = agent.world.blocks[line.outflanking.enemyEnd];
    std::optional<Intent> intent = keepStation(agent, Activity::Outflanking, end.id);
    const Vec2 beside = end.position + line.outflanking.outward * (0.65F * agent.constants().flankRoomMetres);
    if (!intent)
        intent = navigate(agent, moveIntent(beside, agent.ownPace(), Activity::Outflanking, end.id), {noBlock, true});
    intent->remainingMetres = distance(agent.block.position, beside);
    return *intent;
}

} // namespace

Intent flankAttack(const Agent &agent)
{
    const Block *target = agent.target();
    if (target == nullptr)
        return search(agent);
    // Flankers ignore fugitives while any enemy is still fighting.
    if (target->isRouting() && agent.ai.nearestEnemy != noBlock)
        target = agent.other(agent.ai.nearestEnemy);
    if (isGoingRound(agent))
        return withShot(agent, outflank(agent));
    if (agent.line().outflanking.leg == Outflanking::Leg::Failed)
        return withFallback(Fallback::NoWayRound, meleeAttack(agent));
    if (const std::optional<Intent> striking = strikeAtOpening(agent))
        return withShot(agent, *striking);
    if (const std::optional<Intent> supporting = support(agent))
        return *supporting;
    if (agent.line().committed && target->engaged() && agent.gapTo(*target) < agent.constants().threatMetres)
        return withShot(agent, standIntent(Activity::Waiting, target->contacts.begin()->foe));
    const float lastStretch = agent.block.stats->speeds[Pace::Charge] * agent.constants().lastStretchSeconds;
    if (agent.station().goal && agent.gapTo(*target) > lastStretch)
        if (const std::optional<Intent> marching = marchInLine(agent, *target, Activity::Marching))
            return withShot(agent, *marching);
    return withShot(agent, closeOnTarget(agent, *target, true));
}

Intent flankAttackInMelee(const Agent &agent)
{
    const bool isInFront = dot(agent.towards(*agent.target()), agent.forward()) > 0.7F;
    return isInFront ? heldInMelee(agent) : continueMelee(agent);
}

} // namespace acies
