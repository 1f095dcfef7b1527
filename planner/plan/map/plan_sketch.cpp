#include "planner/plan/map/plan_sketch.h"

#include "planner/plan/rules/rule_edits.h"
#include "viewer/text/terms.h"

namespace acies::planner {

using namespace viewer;

namespace {

/// How far an arrow keeps from the troops that it goes round.
constexpr float clearanceMetres = 170;

Band bandOf(const Scenario &scenario, const LineSetup &line)
{
    Band band;
    band.place = line.place;
    band.blocks = line.end - line.first;
    std::map<int, int> soldiers;
    BlockId largest = line.first;
    for (BlockId id = line.first; id < line.end; ++id) {
        const DeployedBlock &block = scenario.deployment.blocks[id];
        const Vec2 at = block.position;
        const Extent own{at.x - blockMetres / 2, at.x + blockMetres / 2, at.y - blockMetres / 2,
                         at.y + blockMetres / 2};
        if (id == line.first)
            band.extent = own;
        band.extent.include(own);
        band.soldiers += block.placed.soldiers;
        soldiers[block.placed.contingent] += block.placed.soldiers;
        if (soldiers[block.placed.contingent] > soldiers[scenario.deployment.blocks[largest].placed.contingent])
            largest = id;
    }
    const Tactic &tactic = scenario.battle.sides[line.side].tactic;
    const UnitStats &stats = scenario.unitStats[scenario.blocks[largest].type];
    band.category = stats.type.category;
    band.shoots = isShooter(*scenario.config, stats.type);
    band.isMounted = stats.type.mounted;
    band.name = tactic.has(line.place) && tactic.line(line.place).name.empty()
        ? capitalised(troopsName(*scenario.config, scenario.contingentOf(largest))) + (soldiers.size() > 1 ? " +" : "")
        : lineName(tactic, line.place);
    if (tactic.sectors[line.place.sector].empty())
        band.name = Words::tr("Not yet placed");
    return band;
}

/// Follows one line from rule to rule, as if nothing stopped it.
class ArrowMaker {
public:
    ArrowMaker(const PlanSketch &sketch, const Band &band) : m_sketch(sketch), m_band(band), m_at(band.extent.middle())
    {
    }

    OrderArrow arrowOf(const RuleSetup &setup)
    {
        const Rule &rule = setup.rule;
        OrderArrow arrow{m_band.place, setup.index, m_at, {}, !isOpening(rule)};
        m_points = {m_at};
        m_hand = m_sketch.handOf(m_band, m_at);
        for (const Waypoint &waypoint : setup.waypoints)
            goTo(waypoint, rule);
        const Vec2 place = m_points.back();
        carryOut(rule);
        // Where an attack ends cannot be known, so the next arrow starts where this one's march did end.
        m_at = traitsOf(rule.order).takesDistance ? m_points.back() : place;
        if (m_points.size() > 1) {
            arrow.isProminent = !std::exchange(m_hasMoved, true);
            startAtTheEdge();
        }
        arrow.points = m_points;
        return arrow;
    }

private:
    /// Returns the x at which an arrow passes one end of the enemy. It keeps closer where the ground is shut.
    float laneRound(float hand) const
    {
        const Extent &enemy = m_sketch.enemy;
        Vec2 point{hand > 0 ? enemy.east : enemy.west, enemy.middle().y};
        constexpr int steps = 8;
        const Vec2 step{hand * clearanceMetres / steps, 0};
        for (int i = 0;
             i < steps && (i < 2 || m_sketch.scenario->deployment.terrain.canStand(point + step, Mobility::Foot)); ++i)
            point += step;
        return point.x;
    }

    void goTo(const Waypoint &waypoint, const Rule &rule)
    {
        const Extent &enemy = m_sketch.enemy;
        if (waypoint.kind == Waypoint::Kind::Fixed || waypoint.kind == Waypoint::Kind::Friend) {
            m_points.push_back(waypoint.point);
        } else if (waypoint.kind == Waypoint::Kind::Enemy && waypoint.part == EnemyPart::Rear) {
            const float lane = laneRound(m_points.back().x >= enemy.middle().x ? 1 : -1);
            m_points.insert(m_points.end(),
                            {{lane, enemy.south - clearanceMetres / 2},
                             {lane, enemy.north + clearanceMetres},
                             Vec2{enemy.middle().x, enemy.north + clearanceMetres} + waypoint.offset});
        } else if (waypoint.kind == Waypoint::Kind::Enemy) {
            const float hand = waypoint.part == EnemyPart::Center ? 0.0F
                : waypoint.part == EnemyPart::Left                ? 1.0F
                                                                  : -1.0F;
            m_hand = hand != 0 ? hand : m_hand;
            if (rule.order != Order::FlankAttack)
                m_points.push_back(Vec2{enemy.middle().x + hand * enemy.width() / 3, enemy.south - clearanceMetres / 2}
                                   + waypoint.offset);
        }
    }

    /// Returns the point just before the nearest enemy of the rule's category. Lines that stand one behind another aim
    /// a little apart.
    Vec2 aimFor(const Rule &rule) const
    {
        constexpr float shortMetres = 10;
        const float aside = static_cast<float>((m_band.place.index + 1) % 3 - 1) * m_band.extent.width() / 4;
        const Vec2 from = m_points.back() + Vec2{m_points.size() == 1 ? aside : 0, 0};
        const Band &target = std::ranges::min(m_sketch.bands[1], {}, [&](const Band &band) {
            return std::pair(band.category != rule.target, band.extent.distanceTo(from));
        });
        Extent inner = target.extent;
        inner.west += blockMetres / 2;
        inner.east -= blockMetres / 2;
        const Vec2 point = inner.nearestTo(from);
        return point - unit(point - from) * shortMetres;
    }

    void carryOut(const Rule &rule)
    {
        const Extent &enemy = m_sketch.enemy;
        const Vec2 from = m_points.back();
        const Vec2 move = directionOf(rule.face.value_or(Facing::Ahead), 0)
            * rule.moveMetres.value_or(m_sketch.scenario->config->combat.orders.moveMetres);
        const float end = m_hand > 0 ? enemy.east : enemy.west;
        switch (rule.order) {
        case Order::Defend: break;
        case Order::MeleeAttack: return m_points.push_back(aimFor(rule));
        case Order::RangedAttack:
        case Order::Skirmish: return m_points.push_back(from + (aimFor(rule) - from) * 0.6F);
        case Order::Advance: return m_points.push_back(from + move);
        case Order::Retreat: return m_points.push_back(from - Vec2{0, 6 * blockMetres});
        case Order::FallBack:
        case Order::Withdraw:
        case Order::FeignRetreat: return m_points.push_back(from - move);
        case Order::FlankAttack: {
            const float lane = m_hand * std::max(m_hand * from.x, m_hand * laneRound(m_hand));
            m_points.insert(
                m_points.end(),
                {{lane, (from.y + enemy.south) / 2}, {lane, enemy.middle().y}, {end + m_hand * 10, enemy.middle().y}});
        }
        }
    }

    void startAtTheEdge()
    {
        Vec2 &start = m_points.front();
        if (m_band.extent.distanceTo(start) > 0 || m_band.extent.distanceTo(m_points[1]) == 0)
            return;
        const bool isStraight = m_points[1].x > m_band.extent.west && m_points[1].x < m_band.extent.east;
        start = m_band.extent.nearestTo(
            isStraight ? m_points[1] : Vec2{(start.x + m_band.extent.nearestTo(m_points[1]).x) / 2, m_points[1].y});
    }

    const PlanSketch &m_sketch;
    const Band &m_band;
    Vec2 m_at;
    float m_hand = 1;
    bool m_hasMoved = false;
    std::vector<Vec2> m_points;
};

} // namespace

void Extent::include(const Extent &other)
{
    *this = {std::min(west, other.west), std::max(east, other.east), std::min(south, other.south),
             std::max(north, other.north)};
}

const Band *PlanSketch::bandAt(LinePlace place) const
{
    const auto found = std::ranges::find(bands[0], place, &Band::place);
    return found != bands[0].end() ? &*found : nullptr;
}

float PlanSketch::handOf(const Band &band, Vec2 from) const
{
    return (band.place.sector == Sector::Center ? from.x >= enemy.middle().x : band.place.sector == Sector::Right) ? 1
                                                                                                                   : -1;
}

PlanSketch sketchOf(const ScenarioPtr &scenario)
{
    PlanSketch sketch;
    sketch.scenario = scenario;
    for (const LineSetup &line : scenario->lines)
        sketch.bands[line.side].push_back(bandOf(*scenario, line));
    sketch.enemy = sketch.bands[1].front().extent;
    for (const Band &band : sketch.bands[1])
        sketch.enemy.include(band.extent);
    for (std::size_t i = 0; i < sketch.bands[0].size(); ++i) {
        const LineSetup &line = scenario->lines[i];
        if (!sketch.tactic().has(line.place))
            continue;
        ArrowMaker maker(sketch, sketch.bands[0][i]);
        for (const int index : rulesInOrderOfTime(sketch.tactic().line(line.place)))
            sketch.arrows.push_back(maker.arrowOf(*std::ranges::find(line.rules, index, &RuleSetup::index)));
    }
    constexpr int fewArrows = 6;
    if (std::ranges::count_if(sketch.arrows, [](const OrderArrow &arrow) { return arrow.points.size() > 1; })
        <= fewArrows)
        for (OrderArrow &arrow : sketch.arrows)
            arrow.isProminent = arrow.points.size() > 1;
    return sketch;
}

Arrow drawnArrow(const OrderArrow &arrow, Side colour, double opacity)
{
    Arrow drawn{{}, colour, arrow.isLater, opacity};
    for (const Vec2 point : arrow.points)
        drawn.points << toScene(point);
    return drawn;
}

} // namespace acies::planner
