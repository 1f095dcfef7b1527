#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

namespace {

Intent pursue(const Agent &agent, const Block &fugitives)
{
    const World &world = agent.world;
    const bool outrun = world.speedOf(agent.block, Pace::Run) < world.flightSpeedOf(fugitives)
        && fugitives.intent.activity != Activity::CutOff;
    if (outrun && agent.gapTo(fugitives) > agent.constants().pursueMetres)
        return standIntent(Activity::LettingGo, fugitives.id);
    Intent intent = moveIntent(fugitives.position, Pace::Run, Activity::Pursuing, fugitives.id);
    intent.attackTarget = fugitives.id;
    intent.homing = true;
    return navigate(agent, intent, {fugitives.id});
}

/// Returns the point beside the target's flank to head for, if the target's front is engaged and that flank is free.
std::optional<Vec2> openFlank(const Agent &agent, const Block &target, bool wantsFlank)
{
    constexpr float offFlankMetres = 76;
    const Vec2 offset = agent.block.position - target.position;
    const float aside = dot(offset, rightOf(target.heading));
    const bool isInFront = dot(offset, target.heading) > 0.4F * std::abs(aside);
    if (!isInFront || target.contacts.countOn(Face::Front) == 0 || (!wantsFlank && std::abs(aside) < 38))
        return std::nullopt;
    const Vec2 point = target.position + rightOf(target.heading) * std::copysign(offFlankMetres, aside);
    if (!isVacant(agent, point) || !agent.world.terrain.canStand(point, agent.block.stats->mobility))
        return std::nullopt;
    return point;
}

} // namespace

std::optional<Intent> support(const Agent &agent)
{
    const Block *leader = agent.other(agent.station().ahead);
    if (leader == nullptr || !leader->onField() || leader->isRouting())
        return std::nullopt;
    const Activity doing = leader->intent.activity;
    const bool attacks = doing == Activity::Closing || doing == Activity::Charging || doing == Activity::SeekingFlank;
    const Vec2 place = leader->position - leader->heading * (blockMetres + 1);
    if (!(leader->engaged() || attacks || doing == Activity::Supporting)
        || distance(leader->position, agent.block.position) > followingMetres)
        return std::nullopt;
    // The block leaves its file for a free enemy who is close.
    const Block *enemy = agent.other(agent.ai.nearestEnemy);
    if (enemy != nullptr && agent.ai.enemyGapMetres < blockMetres && !enemy->engaged()
        && enemy->id != leader->intent.attackTarget)
        return std::nullopt;
    Intent intent = standIntent(Activity::Supporting, leader->id, leader->heading);
    if (const Vec2 goal = place + leader->velocity * roundSeconds;
        distance(goal, agent.block.position) > 4 && agent.block.stuckCount == 0) {
        intent.goal = goal;
        intent.pace = leader->engaged() ? Pace::Walk : agent.ownPace();
        intent.speedShare = 1;
    }
    return intent;
}

std::optional<Intent> strikeAtOpening(const Agent &agent)
{
    const std::optional<Opening> &opening = agent.station().opening;
    if (!opening || !agent.world.blocks[opening->enemy].inTheFight())
        return std::nullopt;
    constexpr float runUpMetres = 80;
    const Block &enemy = agent.world.blocks[opening->enemy];
    const Vec2 start = enemy.position + opening->direction * runUpMetres;
    const Intent &last = agent.block.intent;
    const bool isClosing =
        last.attackTarget == enemy.id && (last.activity == Activity::Closing || last.activity == Activity::Charging);
    if (dot(-agent.towards(enemy), opening->direction) > (isClosing ? 0.4F : 0.75F)
        || !agent.world.terrain.canStand(start, agent.block.stats->mobility))
        return closeOnTarget(agent, enemy, false);
    Intent intent = moveIntent(start, agent.ownPace(), Activity::SeekingFlank, enemy.id);
    intent.attackTarget = enemy.id;
    intent.thinksOnArrival = true;
    if (distance(start, agent.block.position) < blockMetres && dot(agent.block.heading, opening->direction) < -0.5F)
        intent.facing = -opening->direction;
    return navigate(agent, intent, {noBlock, true, 2 * agent.constants().goRoundMetres});
}

Intent closeOnTarget(const Agent &agent, const Block &target, bool wantsFlank)
{
    if (target.isRouting())
        return pursue(agent, target);
    NavigationOptions options{target.id};
    if (wantsFlank)
        options.roundFightsMetres = 2 * agent.constants().goRoundMetres;
    const std::optional<Vec2> flank = openFlank(agent, target, wantsFlank);
    Intent intent = moveIntent(flank.value_or(target.position), agent.ownPace(),
                               flank ? Activity::SeekingFlank : Activity::Closing, target.id);
    intent.attackTarget = target.id;
    intent.thinksOnArrival = true;
    intent.homing = !flank;
    if (!flank && agent.gapTo(target) <= agent.block.stats->speeds[Pace::Charge] * agent.constants().chargeSeconds) {
        intent.pace = Pace::Charge;
        intent.activity = Activity::Charging;
    }
    // When meeting front to front, the block stays square to the enemy's line instead of veering to the target's
    // centre.
    const Vec2 offset = target.position - agent.block.position;
    const Vec2 square = -target.heading;
    if (!flank && dot(square, agent.block.heading) > 0.9F && dot(offset, square) > 0
        && std::abs(dot(offset, rightOf(square))) < 38) {
        const Vec2 goal = agent.block.position + square * dot(offset, square);
        if (agent.world.pathfinder.isOpen(agent.block.position, goal, agent.block.stats->mobility)) {
            intent.goal = goal;
            intent.homing = false;
        }
    }
    return navigate(agent, intent, options);
}

} // namespace acies
