#include "sim/battle/waypoint.h"

#include "sim/battle/scenario.h"
#include "sim/model/ground_features.h"

namespace acies {
namespace {

std::optional<Vec2> landmarkNamed(const Field &field, const std::string &name)
{
    const auto found =
        std::ranges::find(field.landmarks, normalId(name), [](const Landmark &each) { return normalId(each.name); });
    return found != field.landmarks.end() ? std::optional(found->position()) : std::nullopt;
}

Waypoint waypointOf(const Scenario &scenario, const LineSetup &line, const Place &place, Vec2 from)
{
    using enum Waypoint::Kind;
    if (place.enemy)
        return {Enemy, from, place.offset(), -1, *place.enemy};
    const Vec2 forward = forwardOf(line.side);
    const Vec2 shift = rightOf(forward) * place.rightMetres + forward * place.aheadMetres;
    if (!place.friendName.empty()) {
        const std::optional<LinePlace> named = scenario.battle.sides[line.side].tactic.lineNamed(place.friendName);
        for (int i = 0; i < std::ssize(scenario.lines); ++i)
            if (const LineSetup &other = scenario.lines[i];
                other.side == line.side && other.place == named && other.bit != line.bit)
                return {Friend, startOf(scenario, other) + shift, place.offset(), i};
        return {Missing, from, {}};
    }
    std::optional<Vec2> anchor = startOf(scenario, line);
    if (!place.ground.empty())
        anchor = nearestGround(scenario.deployment.terrain, place.ground, from, line.side);
    else if (!place.landmark.empty())
        anchor = landmarkNamed(scenario.battle.field, place.landmark);
    return anchor ? Waypoint{Fixed, *anchor + shift, {}} : Waypoint{Missing, from, {}};
}

} // namespace

Vec2 startOf(const Scenario &scenario, const LineSetup &line)
{
    Vec2 sum;
    for (BlockId id = line.first; id < line.end; ++id)
        sum += scenario.deployment.blocks[id].position;
    return sum * (1 / static_cast<float>(line.end - line.first));
}

std::vector<Waypoint> waypointsOf(const Scenario &scenario, const LineSetup &line, const std::vector<Place> &places)
{
    std::vector<Waypoint> waypoints;
    waypoints.reserve(places.size());
    for (const Place &place : places)
        waypoints.push_back(
            waypointOf(scenario, line, place, waypoints.empty() ? startOf(scenario, line) : waypoints.back().point));
    return waypoints;
}

} // namespace acies
