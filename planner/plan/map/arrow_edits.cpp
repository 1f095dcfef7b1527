#include "planner/plan/formation/edits.h"
#include "planner/plan/map/map_edits.h"
#include "planner/plan/rules/rule_edits.h"
#include "sim/base/limits.h"
#include "sim/model/ground_features.h"
#include "viewer/text/rule_text.h"

namespace acies::planner {

using namespace viewer;

namespace {

float rounded(float metres) { return 0 + std::round(metres / 10) * 10; }

Place placeWithOffset(Vec2 offset)
{
    Place place;
    place.rightMetres = rounded(offset.x);
    place.aheadMetres = rounded(offset.y);
    return place;
}

Place partOfEnemy(EnemyPart part)
{
    Place place;
    place.enemy = part;
    return place;
}

/// Reads the order that an arrow gives from the thing on which it is dropped.
struct ArrowReader {
    const PlanSketch &sketch;
    const Band &band;
    const ArrowDrop &drop;
    Vec2 from; ///< Where the line will be when the rule starts.
    Tactic &tactic;
    Rule &rule;

    const Band *bandHit(Side side) const
    {
        const Band &nearest = *std::ranges::min_element(
            sketch.bands[side], {}, [&](const Band &each) { return each.extent.distanceTo(drop.point); });
        return nearest.extent.distanceTo(drop.point) <= drop.reachMetres ? &nearest : nullptr;
    }

    bool readsAsAttack()
    {
        constexpr float outsideMetres = 6 * blockMetres;
        const Extent &enemy = sketch.enemy;
        const Vec2 point = drop.point;
        const Band *hit = bandHit(1);
        const float past = std::max(enemy.west - point.x, point.x - enemy.east);
        if (past > -drop.reachMetres / 2 && past < outsideMetres && point.y > enemy.south - blockMetres
            && point.y < enemy.north + outsideMetres / 2) {
            const float hand = point.x > enemy.middle().x ? 1 : -1;
            rule.order = Order::FlankAttack;
            if (hand != sketch.handOf(band, from))
                rule.to = {partOfEnemy(hand > 0 ? EnemyPart::Left : EnemyPart::Right)};
        } else if (hit != nullptr) {
            const bool keepsShooting = traitsOf(rule.order).needsMissiles;
            const bool hasShot = std::ranges::any_of(
                tactic.line(band.place).rules, [](const Rule &each) { return traitsOf(each.order).needsMissiles; });
            rule.order = keepsShooting ? rule.order : band.shoots && !hasShot ? Order::Skirmish : Order::MeleeAttack;
            rule.target =
                std::ranges::count(sketch.bands[1], hit->category, &Band::category) < std::ssize(sketch.bands[1])
                ? hit->category
                : "";
        } else if (past < 0 && point.y > enemy.north && point.y < enemy.north + outsideMetres) {
            rule.order = Order::MeleeAttack;
            rule.to = {partOfEnemy(EnemyPart::Rear)};
        } else {
            return false;
        }
        return true;
    }

    /// Returns the landmark, hilltop or kind of ground at the drop, if the plan could name it.
    std::optional<Place> namedPlace() const
    {
        Place place;
        for (const Landmark &landmark : sketch.scenario->battle.field.landmarks)
            if (distance(landmark.position(), drop.point) <= std::max(1.5F * blockMetres, 3 * drop.reachMetres)) {
                place.landmark = landmark.name;
                return place;
            }
        const Terrain &terrain = sketch.scenario->deployment.terrain;
        const Cell cell = terrain.cellAt(drop.point);
        const GroundKind &ground = terrain.ground(cell);
        const bool isFeature = ground.passable && ground.id != sketch.scenario->config->combat.openGround;
        const std::string own = isGround(terrain, cell, bridgeId) ? std::string(bridgeId) : isFeature ? ground.id : "";
        for (const std::string &id : {own, std::string(hillId)})
            if (const std::optional<Vec2> found =
                    id.empty() ? std::nullopt : nearestGround(terrain, id, band.extent.middle(), 0);
                found && distance(*found, drop.point) <= 3 * blockMetres) {
                place.ground = id;
                return place;
            }
        return std::nullopt;
    }

    /// A guard that is dropped right on its friend takes station beside it, on the side that it comes from.
    Place stationOn(const Band &other)
    {
        Vec2 offset = drop.point - other.extent.middle();
        if (other.extent.distanceTo(drop.point) == 0)
            offset = std::abs(offset.x) < other.extent.width() / 6
                ? Vec2{0, -static_cast<float>(other.rows() + band.rows() + 1) * blockMetres / 2}
                : Vec2{std::copysign((other.extent.width() + band.extent.width() + blockMetres) / 2, offset.x), 0};
        else
            offset += unit(drop.point - other.extent.nearestTo(drop.point))
                * (std::abs(offset.x) > other.extent.width() / 2 ? band.extent.width() / 2 : blockMetres);
        if (tactic.line(other.place).name.empty())
            renameLine(tactic, other.place, other.name.toStdString());
        Place place = placeWithOffset(offset);
        place.friendName = tactic.line(other.place).name;
        return place;
    }

    void read()
    {
        const Place plain = placeWithOffset(drop.point - band.extent.middle());
        if (drop.addsWaypoint) {
            if (std::ssize(rule.to) < limits::waypoints)
                rule.to.push_back(namedPlace().value_or(plain));
            return;
        }
        rule.to.clear();
        rule.target.clear();
        if (readsAsAttack())
            return;
        const Band *other = bandHit(0);
        const bool goesBack = traitsOf(rule.order).takesDistance && rule.order != Order::Advance;
        const Vec2 back = from - drop.point;
        const Order before = std::exchange(rule.order, Order::Defend);
        if (other == &band && from == band.extent.middle())
            return;
        if (const std::optional<Place> named = namedPlace(); named && other == nullptr) {
            rule.to = {*named};
        } else if (other != nullptr && other != &band && tactic.has(other->place) && !goesBack) {
            rule.to = {stationOn(*other)};
        } else if (back.y > 0 && std::abs(back.x) < std::max(band.extent.width() / 2, back.y / 3)) {
            rule.order = goesBack ? before : Order::Withdraw;
            rule.moveMetres = rounded(back.y);
        } else {
            rule.to = {plain};
        }
    }
};

} // namespace

std::optional<MapEdit> droppedArrow(const PlanSketch &sketch, const ArrowDrop &drop)
{
    const Band &band = *sketch.bandAt(drop.line);
    MapEdit edit{sketch.tactic(), drop.line, drop.rule ? Words::tr("Change an order") : Words::tr("Give an order"), {}};
    Line &line = edit.tactic.line(drop.line);
    std::optional<int> index = drop.rule;
    Vec2 from = band.extent.middle();
    for (const OrderArrow &arrow : sketch.arrows) {
        if (arrow.line != drop.line || (drop.rule && arrow.rule != *drop.rule))
            continue;
        const Rule &own = line.rules[arrow.rule];
        from = drop.rule || !own.hasMove() || traitsOf(own.order).seeksMelee ? arrow.from : arrow.points.back();
        index = drop.addsWaypoint ? arrow.rule : index;
    }
    Rule rule = index ? line.rules[*index] : Rule();
    ArrowReader{sketch, band, drop, from, edit.tactic, rule}.read();
    normaliseRule(rule);
    // The arrow replaces an opening order to stand, if it is a march, or if it is the line's first move forward.
    const auto standing = std::ranges::find_if(
        line.rules, [](const Rule &each) { return isOpening(each) && each.order == Order::Defend && !each.hasMove(); });
    if (index) {
        line.rules[*index] = rule;
    } else if (standing != line.rules.end()
               && (rule.order == Order::Defend || (line.rules.size() == 1 && rule.order != Order::Withdraw))) {
        std::tie(standing->to, standing->order, standing->target) = std::tie(rule.to, rule.order, rule.target);
    } else if (std::ssize(line.rules) < limits::rulesPerLine) {
        rule = line.rules[addRule(line, rule)];
    } else {
        return std::nullopt;
    }
    const GameConfig &config = *sketch.scenario->config;
    edit.caption = capitalised(isOpening(rule) ? commandText(config, rule) : ruleText(config, rule));
    return edit;
}

} // namespace acies::planner
