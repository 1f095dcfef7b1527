#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

namespace {

/// A target within 37 degrees of the line of march lies ahead.
constexpr float aheadCosine = 0.8F;

} // namespace

std::optional<Intent> marchInLine(const Agent &agent, const Block &target, Activity activity)
{
    const Block &block = agent.block;
    const LineState &line = agent.line();
    // Blocks that extend past the enemy's line march straight on until nearly level with it, and only then turn
    // inwards.
    const float before = dot(target.position - block.position, line.direction);
    const bool goesOn =
        activity == Activity::Marching && before > 2 * blockMetres && dot(block.heading, line.direction) > 0;
    if (target.isRouting() || line.isSplit
        || (line.committed && !goesOn && dot(agent.towards(target), line.direction) < aheadCosine))
        return std::nullopt;
    constexpr float strideMetres = 150;
    const Vec2 goal = block.position + line.direction * std::clamp(agent.gapTo(target), blockMetres, strideMetres);
    if (!agent.world.pathfinder.isOpen(block.position, goal, block.stats->mobility)
        || !agent.world.pathfinder.goesStraight(agent.pathQuery(), target.position))
        return std::nullopt;
    Intent intent = moveIntent(goal, agent.linePace(), activity, target.id);
    intent.inLine = intent.thinksOnArrival = true;
    intent.loose = block.order == Order::Skirmish;
    intent.longLived = activity == Activity::Marching && block.stats->mobility == Mobility::Foot && !agent.hurries();
    intent.attackTarget = target.id;
    intent.facing = dot(block.heading, line.direction) > 0.9F ? line.direction : Vec2{};
    intent = navigate(agent, intent, {target.id});
    intent.remainingMetres = distance(block.position, target.position);
    return intent;
}

Intent search(const Agent &agent)
{
    const Block &block = agent.block;
    if (agent.world.armies[enemyOf(block.side)].blocksInFight == 0)
        return standIntent(Activity::Holding);
    const Vec2 goal = agent.world.pathfinder.furthestOpen(
        block.position, block.position + agent.forward() * (3 * blockMetres), block.stats->mobility);
    if (distance(goal, block.position) < blockMetres)
        return standIntent(Activity::Holding);
    Intent intent = moveIntent(goal, agent.linePace(), Activity::Searching);
    intent.inLine = true;
    return navigate(agent, intent);
}

bool isStillMoving(const Agent &agent, Vec2 direction)
{
    const Block &block = agent.block;
    AiState &ai = agent.ai;
    if (ai.orderPhase == AiState::OrderPhase::Starting) {
        const float metres = agent.line().ruleInForce->rule.moveMetres.value_or(agent.constants().moveMetres);
        const Vec2 goal = block.position + direction * metres;
        const Mobility mobility = block.stats->mobility;
        const bool canGetThere = agent.world.terrain.canStand(goal, mobility)
            && agent.world.pathfinder.route(agent.pathQuery(), goal).kind != Route::Kind::None;
        ai.post = canGetThere ? goal : agent.world.pathfinder.furthestOpen(block.position, goal, mobility);
        ai.orderPhase = AiState::OrderPhase::Underway;
    }
    if (ai.orderPhase == AiState::OrderPhase::Underway) {
        const float metres = distance(block.position, ai.post);
        if (metres < 1
            || (metres < 1.5F * blockMetres && !block.loose && !block.engaged() && block.velocity == Vec2{}
                && isTaken(agent, ai.post))) {
            ai.orderPhase = AiState::OrderPhase::Done;
            ai.post = block.position;
        }
    }
    return ai.orderPhase == AiState::OrderPhase::Underway;
}

Intent runBack(const Agent &agent, Activity activity)
{
    Intent intent = moveIntent(agent.ai.post, Pace::Run, activity);
    intent.loose = intent.thinksOnArrival = true;
    intent = navigate(agent, intent, {noBlock, true});
    intent.activity = activity;
    return withShot(agent, intent);
}

} // namespace acies
