#include "sim/battle/lines/line_ai.h"

#include "sim/battle/ai/conditions.h"
#include "sim/battle/lines/body.h"
#include "sim/battle/lines/survey.h"

#include <span>

namespace acies {
namespace {

bool isDue(const World &world, const LineState &line) { return world.roundStarts() || line.orderedAt == world.tick; }

bool isFreeToMarch(const Block &block)
{
    return block.onField() && !block.isRouting() && !block.engaged() && block.morale != Morale::Rallying
        && block.intent.activity != Activity::Recoiling;
}

/// A flank attack goes at the double when it is mounted, when it wheels, and when an enemy may catch it on the march.
/// So do horse that are sent to a part of the enemy, and any troops that form a square.
Pace paceOf(const World &world, const LineSetup &setup, const LineState &line)
{
    const Outflanking::Leg leg = line.outflanking.leg;
    const bool isWheeling = leg == Outflanking::Leg::FirstWheel || leg == Outflanking::Leg::SecondWheel;
    const std::span blocks(&world.blocks[setup.first], static_cast<std::size_t>(setup.end - setup.first));
    const Journey &journey = line.journey;
    if (journey.leads() && journey.passesThrough && journey.stage == Journey::Stage::Forming)
        return Pace::Run;
    const bool ridesRound = (line.order() == Order::FlankAttack || (journey.leads() && journey.outward != Vec2{}))
        && blocks.front().stats->mobility == Mobility::Horse;
    const bool isPressed = leg == Outflanking::Leg::Outward && std::ranges::any_of(blocks, [&](const Block &block) {
                               return block.ai.nearestEnemy != noBlock
                                   && block.ai.enemyGapMetres < 2 * world.combat.orders.threatMetres
                                   && world.blocks[block.ai.nearestEnemy].intent.inLine
                                   && world.blocks[block.ai.nearestEnemy].intent.moves();
                           });
    return line.hurries() || isWheeling || ridesRound || isPressed ? Pace::Run : Pace::Walk;
}

/// Updates what follows from the line's blocks: its position, frontage, morale, speed and whether it is committed.
void takeStock(World &world, const LineSetup &setup, LineState &line)
{
    LineSurvey survey(line.facing);
    line.speed = std::numeric_limits<float>::max();
    line.committed = false;
    line.pace = paceOf(world, setup, line);
    for (BlockId id = setup.first; id < setup.end; ++id) {
        const Block &block = world.blocks[id];
        Station &station = world.stations[id];
        station.goal.reset();
        station.opposite = station.helpAgainst = noBlock;
        if (block.presence != Presence::Coming)
            survey.add(block.position, block.cohesion, block.morale, block.inTheFight());
        if (!block.onField() || block.isRouting())
            continue;
        const Activity activity = block.intent.activity;
        line.committed = line.committed || block.engaged() || block.intent.shoots || activity == Activity::NoClearShot
            || activity == Activity::Waiting || activity == Activity::Recoiling
            || block.ai.enemyGapMetres < blockMetres;
        if (isFreeToMarch(block))
            line.speed = std::min(line.speed, world.speedOf(block, line.pace));
    }
    line.morale = survey.morale(world.combat.cohesion.waversAt);
    if (survey.isInTheFight()) {
        line.position = survey.position();
        line.frontageMetres = survey.frontageMetres();
    }
    if (line.orderedAt == world.tick)
        line.orderedFrom = line.position;
}

/// Returns the line's speed, less what it must give up to stay abreast of the lines that set out beside it.
float speedAbreast(const World &world, std::size_t index)
{
    const LineState &line = world.lines[index];
    const LineSetup &setup = world.scenario.lines[index];
    const auto isMarching = [](const LineState &each) {
        return each.manoeuvre == Manoeuvre::Marching && !each.committed && !each.hurries()
            && each.order() == Order::MeleeAttack && !each.journey.leads();
    };
    const auto progressOf = [](const LineState &each) { return dot(each.position - each.orderedFrom, each.facing); };
    float speed = line.speed;
    for (std::size_t i = 0; i < world.lines.size() && isMarching(line); ++i) {
        const LineState &other = world.lines[i];
        const LineSetup &otherSetup = world.scenario.lines[i];
        if (otherSetup.side != setup.side || otherSetup.place.sector == setup.place.sector || !isMarching(other)
            || other.orderedAt != line.orderedAt || other.facing != line.facing
            || world.blocks[otherSetup.first].stats->mobility != world.blocks[setup.first].stats->mobility)
            continue;
        const Vec2 apart = line.axes().of(other.orderedFrom - line.orderedFrom);
        const float lead = progressOf(line) - progressOf(other);
        if (std::abs(apart.x) < (line.frontageMetres + other.frontageMetres) / 2 + 3 * blockMetres
            && std::abs(apart.y) < 2 * blockMetres && lead < 4 * blockMetres)
            speed = std::min(speed, std::max(line.speed / 4, other.speed - lead / roundSeconds / 2));
    }
    return speed;
}

Objective objectiveOf(const Body &body)
{
    Objective objective;
    for (const Block *block : body.members) {
        const bool chasesFugitives =
            block->ai.target.id == noBlock || !body.world.blocks[block->ai.target.id].inTheFight();
        // Flankers ignore fugitives while any enemy is still fighting.
        const BlockId id = !chasesFugitives      ? block->ai.target.id
            : block->order == Order::FlankAttack ? block->ai.nearestEnemy
                                                 : noBlock;
        if (id == noBlock)
            continue;
        const Block &target = body.world.blocks[id];
        const Vec2 offset = body.line.axes().of(target.position - block->position);
        objective.liesAhead = objective.liesAhead || offset.y > 2 * std::abs(offset.x);
        if (const float gap = length(offset) - blockMetres; objective.nearest == nullptr || gap < objective.gapMetres) {
            objective.nearest = &target;
            objective.gapMetres = gap;
        }
    }
    return objective;
}

bool goesToTheEnemy(Order order) { return traitsOf(order).seeksMelee || traitsOf(order).needsMissiles; }

void attack(const Body &body)
{
    LineState &line = body.line;
    const Objective objective = objectiveOf(body);
    if (objective.nearest == nullptr) {
        const bool pursues = std::ranges::any_of(
            body.members, [](const Block *block) { return block->intent.activity == Activity::Pursuing; });
        line.manoeuvre = pursues ? Manoeuvre::Pursuing : Manoeuvre::Standing;
        line.passage.reset();
    } else if (line.order() != Order::FlankAttack || !goRound(body, objective)) {
        march(body, objective);
        if (line.order() == Order::MeleeAttack && line.committed) {
            keepFront(body);
            shareOutOpenings(body, 2 * body.world.combat.orders.goRoundMetres);
        }
    }
}

void stand(const Body &body)
{
    LineState &line = body.line;
    const auto isUnderway = [](const Block *block) { return block->ai.orderPhase != AiState::OrderPhase::Done; };
    const bool moves = traitsOf(line.order()).takesDistance && std::ranges::any_of(body.members, isUnderway);
    line.manoeuvre = moves ? Manoeuvre::Marching : line.committed ? Manoeuvre::Fighting : Manoeuvre::Standing;
    const auto isStuck = [&](const Block *block) {
        return !isUnderway(block) || block->intent.activity == Activity::Waiting;
    };
    if (traitsOf(line.order()).takesDistance && !line.journey.isHeld && std::ranges::all_of(body.members, isStuck)
        && !std::ranges::all_of(body.members, isUnderway))
        noteInPlace(body.world, body.setup, line);
    std::erase_if(body.members, [&](const Block *block) { return moves && isUnderway(block); });
    if (body.members.empty() || line.morale != Morale::Steady || line.formation == Formation::Square)
        return;
    bendBackEnds(body);
    sendHelp(body);
}

} // namespace

void LineAi::decide(World &world)
{
    const auto forEachDue = [&](auto visit) {
        for (std::size_t i = 0; i < world.lines.size(); ++i)
            if (isDue(world, world.lines[i]))
                visit(i, world.scenario.lines[i], world.lines[i]);
    };
    if (std::ranges::none_of(world.lines, [&](const LineState &line) { return isDue(world, line); }))
        return;
    m_speeds.resize(world.lines.size());
    world.facingsBeforeDeciding.clear();
    for (const LineState &line : world.lines)
        world.facingsBeforeDeciding.push_back(line.facing);
    keepOpenings(world);
    forEachDue([&](std::size_t /*i*/, const LineSetup &setup, LineState &line) { takeStock(world, setup, line); });
    forEachDue([&](std::size_t i, const LineSetup & /*setup*/, LineState & /*line*/) {
        m_speeds[i] = speedAbreast(world, i);
    });
    forEachDue([&](std::size_t i, const LineSetup &setup, LineState &line) {
        line.speed = m_speeds[i];
        m_members.clear();
        for (BlockId id = setup.first; id < setup.end; ++id)
            if (isFreeToMarch(world.blocks[id]))
                m_members.push_back(&world.blocks[id]);
        const Body body{world, setup, line, m_members};
        if (m_members.empty())
            line.manoeuvre = line.committed      ? Manoeuvre::Fighting
                : line.morale == Morale::Routing ? Manoeuvre::Fleeing
                                                 : Manoeuvre::Standing;
        else if (followJourney(body))
            return;
        else if (goesToTheEnemy(line.order()))
            attack(body);
        else
            stand(body);
    });
}

void shareOutFugitives(World &world)
{
    for (Block *block : world.blocksOnField)
        block->pursuer = noBlock;
    for (const Block *block : world.blocksOnField) {
        if (block->intent.activity != Activity::Pursuing)
            continue;
        Block &fugitives = world.blocks[block->intent.attackTarget];
        if (fugitives.pursuer == noBlock
            || distance(block->position, fugitives.position)
                < distance(world.blocks[fugitives.pursuer].position, fugitives.position))
            fugitives.pursuer = block->id;
    }
}

} // namespace acies
