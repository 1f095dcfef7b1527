#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/orders.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

namespace {

constexpr float atPostMetres = 12;

/// Moves the block's post to that of the defender ahead of it, if that one has routed or been destroyed.
void stepIntoGap(const Agent &agent)
{
    const Scenario &scenario = agent.world.scenario;
    const Block *ahead = agent.other(scenario.blocks[agent.block.id].ahead);
    if (ahead == nullptr || ahead->inTheFight() || ahead->order != Order::Defend
        || ahead->stats->category != agent.block.stats->category)
        return;
    const Vec2 place = scenario.deployment.blocks[ahead->id].position;
    const bool nearItsStart =
        distance(agent.ai.post, scenario.deployment.blocks[agent.block.id].position) < blockMetres / 2;
    if (nearItsStart && !agent.block.canShoot() && isVacant(agent, place))
        agent.ai.post = place;
}

/// Returns an attack on an enemy that is fighting a neighbour, if that enemy is within `defend_reach_m` of the post.
std::optional<Intent> helpNeighbour(const Agent &agent)
{
    const Block *target = agent.target();
    if (target == nullptr || !target->engaged() || agent.block.canShoot() || (agent.ai.target.facts & Obstructed) != 0
        || gapBetween(agent.ai.post, target->position) > agent.constants().defendReachMetres)
        return std::nullopt;
    const Block *nearest = agent.other(agent.ai.nearestEnemy);
    if (nearest != nullptr && !nearest->engaged())
        return std::nullopt;
    Intent intent = moveIntent(target->position, Pace::Walk, Activity::HelpingNeighbour, target->id);
    intent.attackTarget = target->id;
    intent.homing = true;
    return intent;
}

/// Returns the nearest enemy or the target if it is within `threat_m` and moving to attack this block or to get round
/// it, or else null.
const Block *threatTo(const Agent &agent)
{
    for (const Block *enemy : {agent.other(agent.ai.nearestEnemy), agent.target()}) {
        if (enemy == nullptr || enemy->isRouting() || enemy->engaged()
            || agent.gapTo(*enemy) > agent.constants().threatMetres)
            continue;
        if ((enemy->intent.attackTarget == agent.block.id && enemy->intent.moves())
            || enemy->intent.activity == Activity::Outflanking)
            return enemy;
    }
    return nullptr;
}

} // namespace

Intent defend(const Agent &agent)
{
    const Block &block = agent.block;
    AiState &ai = agent.ai;
    if (const std::optional<Intent> chasing = chase(agent))
        return *chasing;
    if (const Block *threat = threatTo(agent)) {
        const bool turns = dot(agent.towards(*threat), block.heading) < 0.75F
            || (block.intent.activity == Activity::FacingThreat && block.intent.facing != Vec2{}
                && block.intent.facing != block.heading);
        return withShot(agent,
                        standIntent(Activity::FacingThreat, threat->id, turns ? agent.towards(*threat) : Vec2{}));
    }
    const bool isInSquare = block.formation == Formation::Square;
    if (const std::optional<Intent> helping = isInSquare ? std::nullopt : helpNeighbour(agent))
        return *helping;
    if (const Block *enemy = agent.other(agent.station().helpAgainst); enemy != nullptr && enemy->engaged())
        return closeOnTarget(agent, *enemy, true);
    stepIntoGap(agent);
    if (distance(block.position, ai.post) > atPostMetres) {
        if (isVacant(agent, ai.post) || distance(block.position, ai.post) > 2 * blockMetres)
            return navigate(agent, moveIntent(ai.post, agent.linePace(), Activity::GoingToPost));
        ai.post = block.position;
    }
    // The block turns back to the front once the nearest enemy is in that direction, or no enemy is near.
    const Block *nearest = agent.other(ai.nearestEnemy);
    const Vec2 front = agent.station().unbentPost || isInSquare ? agent.station().postFacing : agent.line().facing;
    const bool facesFront = nearest == nullptr || ai.enemyGapMetres > 2 * agent.constants().threatMetres
        || dot(agent.towards(*nearest), front) > 0.5F;
    if (block.hidden && ai.enemyGapMetres > agent.constants().hiddenMetres)
        return standIntent(Activity::Hiding);
    return withShot(agent, standIntent(Activity::Holding, noBlock, facesFront ? front : Vec2{}));
}

} // namespace acies
