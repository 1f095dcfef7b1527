#include "sim/study/coach/review.h"

#include "sim/battle/movement/pathfinder.h"
#include "sim/model/ground_features.h"

namespace acies {
namespace {

bool anyShoots(const Scenario &scenario, const LineSetup &line)
{
    return std::any_of(scenario.blocks.begin() + line.first, scenario.blocks.begin() + line.end,
                       [&](const BlockSetup &block) { return scenario.unitStats[block.type].missile.has_value(); });
}

/// Returns true if, in every battle, rule `a` starts no later than rule `b`.
bool startsNoLater(const RuleSetup &a, const RuleSetup &b)
{
    const bool seesAsMuch =
        traitsOf(b.rule.when).isCollective ? a.when.watched == b.when.watched : (b.when.watched & ~a.when.watched) == 0;
    const bool isSameEvent = a.rule.when == b.rule.when && a.rule.of == b.rule.of && a.rule.at == b.rule.at
        && a.when.signal == b.when.signal
        && (a.rule.when != Trigger::InPlace || a.when.awaitedRule == b.when.awaitedRule);
    const bool needsNoMore = a.rule.when == Trigger::EnemyNear || a.rule.when == Trigger::EnemyAt
        ? a.rule.distanceMetres >= b.rule.distanceMetres
        : a.rule.distanceMetres <= b.rule.distanceMetres && a.rule.percent <= b.rule.percent;
    return a.rule.after <= b.rule.after
        && (a.rule.when == Trigger::BattleStart || (isSameEvent && seesAsMuch && needsNoMore));
}

bool armyHas(const Scenario &scenario, Side side, const std::string &category)
{
    return std::ranges::any_of(scenario.battle.sides[side].army.contingents, [&](const Contingent &contingent) {
        return entry(scenario.config->types, contingent.type).category == category;
    });
}

std::optional<RuleWarning::Kind> whyNeverTriggered(const Scenario &scenario, Side us, const RuleSetup &setup)
{
    const Rule &rule = setup.rule;
    if (rule.after >= scenario.battle.timeLimit)
        return RuleWarning::Kind::AfterNightfall;
    if (rule.when == Trigger::Signal && setup.when.signal < 0)
        return RuleWarning::Kind::NoSignal;
    if (rule.when == Trigger::InPlace && !rule.in && setup.when.awaitedRule < 0)
        return RuleWarning::Kind::NoMove;
    if (setup.when.at.kind == Waypoint::Kind::Missing)
        return RuleWarning::Kind::NothingThere;
    if (!rule.of.empty() && !armyHas(scenario, traitsOf(rule.when).of == Whose::Ours ? us : enemyOf(us), rule.of))
        return RuleWarning::Kind::NoSuchTroops;
    if (setup.when.watched == 0 && watchesLines(rule.when))
        return rule.when == Trigger::LineAheadBroken && !rule.line ? RuleWarning::Kind::NoLineAhead
                                                                   : RuleWarning::Kind::NobodyWatched;
    const bool someoneShoots = std::any_of(scenario.lines.begin(), scenario.lines.end(), [&](const LineSetup &line) {
        return (rule.when == Trigger::RangedPhase || (line.side == us && (line.bit & setup.when.watched) != 0))
            && anyShoots(scenario, line);
    });
    if (traitsOf(rule.when).needsMissiles && !someoneShoots)
        return RuleWarning::Kind::NobodyShoots;
    return std::nullopt;
}

bool canReach(const Scenario &scenario, const LineSetup &line, Vec2 point)
{
    const Terrain &terrain = scenario.deployment.terrain;
    const Mobility mobility = scenario.unitStats[scenario.blocks[line.first].type].mobility;
    const std::optional<Vec2> goal = nearestFooting(terrain, point, mobility, line.side);
    const PathQuery query{scenario.deployment.blocks[line.first].position, mobility, line.side};
    return goal && Pathfinder(terrain).route(query, *goal).kind != Route::Kind::None;
}

std::optional<RuleWarning> ruleWarningOf(const Scenario &scenario, const LineSetup &line, const RuleSetup &setup)
{
    const Rule &rule = setup.rule;
    const auto found = [&](RuleWarning::Kind kind, int other = 0) {
        return RuleWarning{line.place, setup.index, kind, other};
    };
    if (const std::optional<RuleWarning::Kind> kind = whyNeverTriggered(scenario, line.side, setup))
        return found(*kind);
    for (const RuleSetup &other : line.rules)
        if (other.rule.priority > rule.priority && !other.rule.lasts && !other.rule.until
            && startsNoLater(other, setup))
            return found(RuleWarning::Kind::Outranked, other.rule.priority);
    const auto opening =
        std::find_if(line.rules.begin(), line.rules.end(), [](const RuleSetup &each) { return isOpening(each.rule); });
    if (opening != line.rules.end() && opening->index != setup.index && opening->rule.order == Order::Retreat
        && !opening->rule.hasMove())
        return found(RuleWarning::Kind::AlreadyGone, opening->rule.priority);
    if (traitsOf(rule.order).needsMissiles && !anyShoots(scenario, line))
        return found(RuleWarning::Kind::NoMissiles);
    if (!rule.target.empty() && !armyHas(scenario, enemyOf(line.side), rule.target))
        return found(RuleWarning::Kind::NoSuchTarget);
    for (int i = 0; i < std::ssize(setup.waypoints); ++i) {
        const Waypoint &waypoint = setup.waypoints[i];
        if (waypoint.kind == Waypoint::Kind::Missing)
            return found(RuleWarning::Kind::NoSuchPlace, i);
        if (waypoint.kind == Waypoint::Kind::Fixed && !canReach(scenario, line, waypoint.point))
            return found(RuleWarning::Kind::NoWayThere, i);
    }
    return std::nullopt;
}

} // namespace

std::vector<RuleWarning> ruleWarningsOf(const Scenario &scenario, Side us)
{
    std::vector<RuleWarning> warnings;
    for (const LineSetup &line : scenario.lines)
        if (line.side == us && scenario.battle.sides[us].tactic.has(line.place))
            for (const RuleSetup &setup : line.rules)
                if (const std::optional<RuleWarning> warning = ruleWarningOf(scenario, line, setup))
                    warnings.push_back(*warning);
    return warnings;
}

} // namespace acies
