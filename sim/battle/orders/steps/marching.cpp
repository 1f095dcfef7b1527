#include "sim/battle/ai/navigation.h"
#include "sim/battle/orders/steps/steps.h"

namespace acies {

namespace {

/// A target within 37 degrees of the line of march lies ahead.
constexpr float aheadCosine = 0.8F;

/// Returns an intent to march straight on with a line that is already fighting elsewhere.
std::optional<Intent> marchOn(const Agent &agent, const Block &target, Activity activity)
{
    const Block &block = agent.block;
    const LineState &line = agent.line();
    // Blocks that extend past the enemy's line march straight on until nearly level with it, and only then turn
    // inwards.
    const float before = dot(target.position - block.position, line.facing);
    const bool goesOn =
        activity == Activity::Marching && before > 2 * blockMetres && dot(block.heading, line.facing) > 0;
    constexpr float strideMetres = 150;
    const Vec2 goal = block.position + line.facing * std::clamp(agent.gapTo(target), blockMetres, strideMetres);
    if ((!goesOn && dot(agent.towards(target), line.facing) < aheadCosine)
        || !agent.world.pathfinder.isOpen(block.position, goal, block.stats->mobility))
        return std::nullopt;
    Intent intent = moveIntent(goal, agent.linePace(), activity, target.id);
    intent.speedLimit = line.speed;
    intent.inLine = true;
    intent.loose = block.order == Order::Skirmish;
    intent.facing = dot(block.heading, line.facing) > 0.9F ? line.facing : Vec2{};
    return navigate(agent, intent, {target.id});
}

} // namespace

std::optional<Intent> keepStation(const Agent &agent, Activity activity, BlockId subject)
{
    const Block &block = agent.block;
    const Station &station = agent.station();
    if (!station.goal || !agent.world.terrain.canStand(*station.goal, block.stats->mobility))
        return std::nullopt;
    const float metres = distance(block.position, *station.goal);
    Intent intent = moveIntent(*station.goal, agent.linePace(), activity, subject);
    intent.inLine = true;
    intent.loose = block.order == Order::Skirmish;
    intent.facing = station.heading;
    intent.speedLimit = metres / roundSeconds;
    if (metres < 0.5F) {
        intent.speedShare = 0;
        return intent;
    }
    // The block looks further than it will go, to see troops in its way in time.
    constexpr float lookMetres = 100;
    if (metres < lookMetres) {
        const Vec2 further = block.position + (*station.goal - block.position) * (lookMetres / metres);
        if (agent.world.pathfinder.isOpen(block.position, further, block.stats->mobility))
            intent.goal = further;
    }
    return navigate(agent, intent,
                    activity == Activity::Outflanking
                        ? NavigationOptions{noBlock, true, 2 * agent.constants().goRoundMetres}
                        : NavigationOptions{subject});
}

Intent goWithLine(const Agent &agent)
{
    const Journey &journey = agent.line().journey;
    const Activity activity = journey.isEscorting  ? Activity::Escorting
        : journey.stage == Journey::Stage::Forming ? Activity::Forming
                                                   : Activity::GoingToPlace;
    const float metres = distance(agent.block.position, agent.ai.post);
    std::optional<Intent> intent =
        journey.passesThrough && metres > 5 ? std::nullopt : keepStation(agent, activity, noBlock);
    if (!intent) {
        intent = moveIntent(agent.ai.post, agent.linePace(), activity);
        intent->loose =
            journey.passesThrough && (activity != Activity::GoingToPlace || agent.world.tick < agent.line().formedAt);
        intent = navigate(agent, *intent);
    }
    if (!intent->moves() && intent->activity == Activity::Escorting)
        intent->activity = Activity::Holding;
    intent->remainingMetres = metres;
    return withShot(agent, *intent);
}

std::optional<Intent> marchInLine(const Agent &agent, const Block &target, Activity activity)
{
    const bool hasLane = agent.line().passage && agent.station().goal;
    if (target.isRouting() || (!hasLane && !agent.world.pathfinder.goesStraight(agent.pathQuery(), target.position)))
        return std::nullopt;
    std::optional<Intent> intent =
        agent.station().goal ? keepStation(agent, activity, target.id) : marchOn(agent, target, activity);
    if (intent) {
        intent->attackTarget = target.id;
        intent->remainingMetres = distance(agent.block.position, target.position);
    }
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
    intent.speedLimit = agent.line().speed;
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
