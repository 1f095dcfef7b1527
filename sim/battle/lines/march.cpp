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

} // namespace

void march(const Body &body, const Objective &objective)
{
    LineState &line = body.line;
    const Manoeuvre before = line.manoeuvre;
    if (line.committed) {
        line.manoeuvre = Manoeuvre::Fighting;
        if (line.passage)
            crossPassage(body, *objective.nearest);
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
    if ((goesOn || line.passage) && crossPassage(body, *objective.nearest))
        line.manoeuvre = Manoeuvre::Crossing;
    else if (goesOn || !hasRoom)
        stepTogether(body, goesOn ? line.facing : bearing);
    else if (!wheelTowards(body, wanted))
        line.manoeuvre = Manoeuvre::Wheeling;
}

} // namespace acies
