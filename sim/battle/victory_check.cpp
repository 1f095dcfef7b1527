#include "sim/battle/victory_check.h"

#include "sim/battle/world.h"

namespace acies {
namespace {

/// Returns a verdict once no beaten army has a block left on the field. The army that broke later, or never, wins.
std::optional<Verdict> fieldCleared(const World &world)
{
    for (const Block *block : world.blocksOnField)
        if (world.armies[block->side].blocksInFight == 0)
            return std::nullopt;
    const Tick south = world.armies[0].brokeAt;
    const Tick north = world.armies[1].brokeAt;
    return Verdict{Ending::FieldCleared, south == north ? std::nullopt : std::optional<Side>(south > north ? 0 : 1)};
}

std::optional<Side> aheadAtNightfall(const World &world)
{
    PerSide<float> all{};
    PerSide<float> left{};
    for (const Block &block : world.blocks) {
        all[block.side] += static_cast<float>(block.fullStrength);
        left[block.side] += block.inTheFight() ? static_cast<float>(block.soldiers) : 0;
    }
    if (world.armies[0].brokeAt != world.armies[1].brokeAt)
        return world.armies[0].brokeAt > world.armies[1].brokeAt ? 0 : 1;
    const float lead = left[0] / all[0] - left[1] / all[1];
    if (std::abs(lead) <= world.combat.ending.nightfallMargin)
        return std::nullopt;
    return lead > 0 ? 0 : 1;
}

/// Gives the battle to the side that holds more objectives, if neither army has broken.
Verdict orByObjectives(const World &world, const Verdict &otherwise)
{
    PerSide<int> held{};
    for (const Landmark &landmark : world.scenario.battle.field.landmarks) {
        if (!landmark.heldBy)
            continue;
        PerSide<int> near{};
        for (const Block *block : world.blocksOnField)
            if (block->inTheFight() && distance(block->position, landmark.position()) <= objectiveMetres)
                near[block->side] += block->soldiers;
        const Side challenger = enemyOf(*landmark.heldBy);
        ++held[near[challenger] > near[*landmark.heldBy] ? challenger : *landmark.heldBy];
    }
    if (held[0] == held[1] || world.armies[0].brokeAt != world.armies[1].brokeAt)
        return otherwise;
    return {Ending::Objective, held[0] > held[1] ? 0 : 1};
}

} // namespace

std::optional<Outcome> outcomeOf(const World &world, const std::optional<Verdict> &verdict)
{
    const Tick south = world.armies[0].brokeAt;
    const Tick north = world.armies[1].brokeAt;
    if (!verdict && south == north)
        return std::nullopt;
    PerSide<double> all{};
    PerSide<double> left{};
    for (const Block &block : world.blocks) {
        all[block.side] += block.fullStrength;
        left[block.side] += block.inTheFight() ? static_cast<double>(block.cohesion) * block.soldiers : 0;
    }
    // An army that has broken never rallies, so it has lost.
    return Outcome{verdict ? verdict->winner : std::optional<Side>(south > north ? 0 : 1),
                   static_cast<int>(std::lround(Outcome::widestMargin * (left[0] / all[0] - left[1] / all[1])))};
}

void VictoryCheck::reset(const World &world)
{
    m_marks.assign(world.blocks.size(), {});
    m_progressAt = 0;
    for (std::vector<bool> &cells : m_detouredThrough)
        cells.assign(
            world.terrain.isUniform() ? 0 : static_cast<std::size_t>(world.terrain.columns()) * world.terrain.rows(),
            false);
}

void VictoryCheck::noteProgress(const World &world)
{
    constexpr float stepMetres = 10;
    const Tick lastActivityAt = std::max(world.lastHarmAt, std::min(world.lastTimerAt, world.tick));
    m_progressAt = std::max(m_progressAt, lastActivityAt);
    if (lastActivityAt == world.tick)
        return;
    for (const Block *block : world.blocksOnField) {
        if (block->isRouting())
            m_progressAt = world.tick;
        if (!block->intent.moves())
            continue;
        // A winding way may lead back towards the start for a long time, but it always leads over new ground.
        if (block->intent.activity == Activity::FindingWay || world.lines[block->lineIndex].passage) {
            auto &&isKnown = m_detouredThrough[block->side][world.grid.cellOf(block->id)];
            m_progressAt = isKnown ? m_progressAt : world.tick;
            isKnown = true;
        }
        ProgressMarks &marks = m_marks[block->id];
        if (marks.since < lastActivityAt)
            marks = {world.tick, block->position, 0, block->intent.remainingMetres};
        if (const float metres = distance(block->position, marks.start); metres > marks.furthestMetres + stepMetres) {
            marks.furthestMetres = metres;
            // A detour leads away from the goal, and the way back from it is progress too.
            marks.nearestMetres = block->intent.remainingMetres;
            m_progressAt = world.tick;
        }
        if (block->intent.remainingMetres < marks.nearestMetres - stepMetres) {
            marks.nearestMetres = block->intent.remainingMetres;
            m_progressAt = world.tick;
        }
    }
}

std::optional<Verdict> VictoryCheck::check(const World &world)
{
    if (world.armies[0].blocksInFight == 0 || world.armies[1].blocksInFight == 0)
        if (const std::optional<Verdict> verdict = fieldCleared(world))
            return verdict;
    if (world.tick * tickSeconds >= world.scenario.battle.timeLimit)
        return orByObjectives(world, {Ending::Nightfall, aheadAtNightfall(world)});
    if (!world.roundEnds())
        return std::nullopt;
    noteProgress(world);
    if (world.tick - m_progressAt >= ticksIn(world.combat.ending.stalemateSeconds))
        return orByObjectives(world, {Ending::Stalemate, std::nullopt});
    return std::nullopt;
}

} // namespace acies
