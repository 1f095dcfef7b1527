#include "sim/battle/lines/body.h"

namespace acies {
namespace {

/// An objective within 37 degrees of the line's facing needs no wheel.
constexpr float straightOnCosine = 0.8F;

bool isOnTheMove(Manoeuvre manoeuvre)
{
    using enum Manoeuvre;
    return manoeuvre == Marching || manoeuvre == Wheeling || manoeuvre == Crossing;
}

/// Returns the nearest formed enemy in the strip of ground before the block, if he is not fighting already.
BlockId oppositeOf(const Body &body, const Block &block)
{
    constexpr float stripMetres = 75;
    const float reach = 3 * body.world.combat.orders.goRoundMetres;
    const Box strip = boxAlong(block.position, body.line.facing, reach, stripMetres);
    const auto offsetOf = [axes = body.line.axes(), from = block.position](Vec2 at) { return axes.of(at - from); };
    const auto isInStrip = [=](Vec2 at) {
        const Vec2 offset = offsetOf(at);
        return std::min(stripMetres - std::abs(offset.x), std::min(offset.y, reach - offset.y)) > 0;
    };
    Nearest<1> nearest;
    body.world.armies[enemyOf(block.side)].fightingIndex.forEachIn(
        strip.low.x, strip.high.x, isInStrip, [&](const NearestIndex::Entry &entry) {
            const Vec2 offset = offsetOf(entry.position);
            const Block &other = body.world.blocks[entry.id];
            const bool isBeside = other.engaged() && std::abs(offset.x) > blockMetres / 2;
            if (other.inTheFight() && !other.loose && !isBeside)
                nearest.offer(entry.id, lengthSquared(offset));
        });
    return nearest.isFull() && !body.world.blocks[nearest[0]].engaged() ? nearest[0] : noBlock;
}

} // namespace

void keepFront(const Body &body)
{
    std::erase_if(body.members, [&](const Block *block) {
        Station &station = body.stationOf(*block);
        const bool wouldTurn = block->ai.target.id != noBlock && body.world.blocks[block->ai.target.id].engaged()
            && !station.opening && dot(block->heading, body.line.facing) > 0.7F;
        station.opposite = wouldTurn ? oppositeOf(body, *block) : noBlock;
        return station.opposite != noBlock;
    });
}

void march(const Body &body, const Objective &objective)
{
    LineState &line = body.line;
    const Manoeuvre before = line.manoeuvre;
    if (line.committed) {
        line.manoeuvre = Manoeuvre::Fighting;
        if (line.passage)
            crossPassage(body, objective.nearest->position);
        return;
    }
    const Vec2 forward = forwardOf(body.setup.side);
    const Vec2 bearing = unit(objective.nearest->position - body.middle(), line.facing);
    const Vec2 wanted = dot(bearing, forward) >= straightOnCosine ? forward : bearing;
    const bool goesOn = (objective.liesAhead || dot(bearing, line.facing) >= straightOnCosine)
        && (before != Manoeuvre::Wheeling || objective.liesAhead);
    if (!line.passage && !goesOn && dot(bearing, line.facing) < -0.7F)
        formRanks(body, -line.facing);
    else if (!isOnTheMove(before) && isScattered(body))
        formRanks(body, goesOn ? line.facing : wanted);

    // A long line that has no room to wheel turns each block instead, and marches to its flank.
    const bool hasRoom = line.frontageMetres * distance(wanted, line.facing) < objective.gapMetres + 4 * blockMetres;
    line.manoeuvre = Manoeuvre::Marching;
    if ((goesOn || line.passage) && crossPassage(body, objective.nearest->position))
        line.manoeuvre = Manoeuvre::Crossing;
    else if (goesOn || !hasRoom)
        stepTogether(body, goesOn ? line.facing : bearing);
    else if (!wheelTowards(body, wanted))
        line.manoeuvre = Manoeuvre::Wheeling;
}

} // namespace acies
