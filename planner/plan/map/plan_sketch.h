// The bands and arrows that stand for a plan on the map. The player's army is the first side, so ahead is north.
#pragma once

#include "sim/battle/scenario.h"
#include "viewer/render/field_snapshot.h"

namespace acies::planner {

/// A box on the field, in metres.
struct Extent {
    float west = 0;
    float east = 0;
    float south = 0;
    float north = 0;

    Vec2 middle() const { return {(west + east) / 2, (south + north) / 2}; }
    float width() const { return east - west; }
    Vec2 nearestTo(Vec2 point) const { return {std::clamp(point.x, west, east), std::clamp(point.y, south, north)}; }
    float distanceTo(Vec2 point) const { return distance(point, nearestTo(point)); }
    QRectF scene() const { return {viewer::toScene(Vec2{west, north}), viewer::toScene(Vec2{east, south})}; }
    void include(const Extent &other);
};

struct Band {
    LinePlace place;
    Extent extent;
    QString name; ///< The line's own name, or else that of its largest contingent.
    std::string category; ///< That of its largest contingent.
    int soldiers = 0;
    int blocks = 0;
    bool shoots = false; ///< Its largest contingent has missiles for more than a volley or two.
    bool isMounted = false;

    int rows() const { return static_cast<int>(std::lround((extent.north - extent.south) / blockMetres)); }
    int files() const { return static_cast<int>(std::lround(extent.width() / blockMetres)); }
};

struct OrderArrow {
    LinePlace line;
    int rule = 0; ///< The rule's index in its line.
    Vec2 from; ///< Where the middle of the line is when the rule starts.
    std::vector<Vec2> points; ///< A rule that moves nobody has only one.
    bool isLater = false;
    bool isProminent = false; ///< It is the line's first move, or the plan has few moves.

    /// A line that is not selected shows only its prominent arrows, so that the map stays readable.
    bool isShown(std::optional<LinePlace> selected) const
    {
        return line == selected || isProminent || (!isLater && points.size() == 1);
    }
};

struct PlanSketch {
    ScenarioPtr scenario;
    PerSide<std::vector<Band>> bands;
    Extent enemy; ///< All the enemy's bands.
    std::vector<OrderArrow> arrows;

    const Tactic &tactic() const { return scenario->battle.sides[0].tactic; }
    /// Returns null if the line has no troops.
    const Band *bandAt(LinePlace place) const;
    /// Returns 1 if the line would go round the east end of the enemy by itself, and -1 for the west.
    float handOf(const Band &band, Vec2 from) const;
};

PlanSketch sketchOf(const ScenarioPtr &scenario);
viewer::Arrow drawnArrow(const OrderArrow &arrow, Side colour, double opacity = 1);

} // namespace acies::planner
