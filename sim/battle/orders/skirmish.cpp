#include "sim/battle/orders/orders.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

namespace {

/// Moves away from a threat and towards the army's own edge, or as close to that direction as the ground allows.
Intent evade(const Agent &agent, const Block &threat, float metres)
{
    const Block &block = agent.block;
    const Vec2 away = -agent.towards(threat);
    Vec2 direction = dot(away, agent.forward()) < 0.3F ? unit(away - agent.forward() * 0.5F) : away;
    // With the edge of the field at its back, the block slips sideways, to whichever side has room.
    constexpr float roomMetres = 500;
    const auto hasRoom = [&](Vec2 way) { return agent.world.terrain.contains(block.position + way * roomMetres); };
    if (!hasRoom(direction)) {
        const Vec2 right = rightOf(away);
        const Vec2 aside =
            (hasRoom(right) != hasRoom(-right) ? hasRoom(right) : dot(right, block.heading) >= 0) ? right : -right;
        direction = unit(aside + away * 0.25F);
    }
    const bool atTheEdge = !agent.world.terrain.contains(block.position + direction * (blockMetres / 2));
    for (const float aside : {0.0F, 1.0F, -1.0F, 3.0F, -3.0F}) {
        const Vec2 way = unit(direction + rightOf(direction) * aside);
        if (atTheEdge
            || !agent.world.pathfinder.isOpen(block.position, block.position + way * (blockMetres / 2),
                                              block.stats->mobility))
            continue;
        Intent intent = moveIntent(
            agent.world.pathfinder.furthestOpen(block.position, block.position + way * metres, block.stats->mobility),
            Pace::Run, Activity::Evading, threat.id);
        intent.thinksOnArrival = true;
        return intent;
    }
    return standIntent(Activity::Cornered, threat.id, agent.towards(threat));
}

/// Returns an evasion if the nearest enemy is free to attack and is too close, or soon will be.
std::optional<Intent> keepAway(const Agent &agent)
{
    const Block &block = agent.block;
    const Block *threat = agent.other(agent.ai.nearestEnemy);
    if (threat == nullptr || (threat->engaged() && !block.engaged()))
        return std::nullopt;
    // A shooter stays close to a standing enemy that it could not see from further off.
    if (block.canShoot() && !threat->intent.moves() && !block.engaged()
        && !agent.world.terrain.isInSight(block.position - agent.towards(*threat) * blockMetres, threat->position))
        return std::nullopt;
    const OrderConstants &constants = agent.constants();
    const float useful =
        block.canShoot() ? rangeAgainst(agent, *threat) * constants.usefulRange : 1.5F * constants.keepAwayMetres;
    const float closing = std::max(0.0F, -dot(threat->velocity, agent.towards(*threat)));
    const float least = std::min(constants.keepAwayMetres, 0.6F * useful) + closing * constants.evadeSeconds;
    const float gap = agent.gapTo(*threat);
    // Troops that cannot shoot on the move fall back all the way to their useful range before they stop.
    const bool haltsToShoot = !block.stats->type.shootsMoving || !block.canShoot();
    const float wanted = haltsToShoot ? std::max(least + 10, useful) : least + 4;
    if (gap >= (block.intent.activity == Activity::Evading && block.intent.moves() ? wanted - 2 : least))
        return std::nullopt;
    return evade(agent, *threat, wanted - gap + closing * roundSeconds / 2);
}

} // namespace

Intent skirmish(const Agent &agent)
{
    const Block &block = agent.block;
    const Block *target = agent.target();
    Intent intent;
    if (const std::optional<Intent> evading = keepAway(agent))
        intent = withShot(agent, *evading);
    else if (!block.canShoot())
        intent = standIntent(Activity::KeepingAway, agent.ai.nearestEnemy);
    else
        intent = target != nullptr ? closeAndShoot(agent, *target) : search(agent);
    intent.loose = true;

    // The block thinks again in the next tick if the nearest enemy could reach it within a round.
    if (const Block *threat = agent.other(agent.ai.nearestEnemy);
        threat != nullptr && !threat->engaged() && threat->intent.moves()) {
        const float closing = threat->stats->speeds[threat->intent.pace]
            + (intent.activity == Activity::ClosingToRange ? block.stats->speeds[intent.pace] : 0);
        intent.isWatchful = agent.ai.enemyGapMetres - 12 < closing * roundSeconds;
    }
    return block.canShoot() ? intent : withFallback(whyNoMissiles(block), intent);
}

/// Skirmishers break off from a foe that they can outrun, unless they have nowhere to go.
Intent skirmishInMelee(const Agent &agent)
{
    const Block &block = agent.block;
    if (agent.world.speedOf(block, Pace::Run) > agent.world.speedOf(*agent.target(), Pace::Run))
        if (const Intent evading = skirmish(agent); evading.activity == Activity::Evading && block.stuckCount == 0)
            return evading;
    return heldInMelee(agent);
}

} // namespace acies
