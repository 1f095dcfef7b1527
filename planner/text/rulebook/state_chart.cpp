#include "planner/text/rulebook/state_chart.h"

#include "sim/battle/morale/state_machine.h"
#include "viewer/text/terms.h"

#include <numbers>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr double stateRadius = 36;
constexpr QPointF chartMiddle(255, 158);

QPointF around(QPointF center, double radius, double turns)
{
    return center + QPointF(std::sin(2 * std::numbers::pi * turns), -std::cos(2 * std::numbers::pi * turns)) * radius;
}

QPointF placeOf(State state)
{
    const QPointF offset = around({}, 116, static_cast<double>(state) / countOf<State>);
    return chartMiddle + QPointF(1.6 * offset.x(), offset.y());
}

/// Draws an arrow offset to its right, to leave room for an arrow in the opposite direction.
void drawArrow(Drawing &drawing, QPointF from, QPointF to, const QString &caption)
{
    const QPointF along = (to - from) / std::hypot(to.x() - from.x(), to.y() - from.y());
    const QPointF right(-along.y(), along.x());
    const QPointF start = from + along * (stateRadius + 1) + right * 4;
    const QPointF end = to - along * (stateRadius + 2) + right * 4;
    drawing.strokes.push_back({{start, end}, 0.8, 0.3});
    drawing.strokes.push_back({{end, end - along * 8 + right * 3, end - along * 8 - right * 3, end}, 0.5, 0.3, true});
    drawing.labels.push_back({start + along * 24 + right * 10, caption, 9});
}

QString stateConditionText(StateCondition condition, const CombatConstants &combat)
{
    switch (condition) {
    case StateCondition::Breaks:
        return Words::tr("Its cohesion falls below %1.").arg(decimalText(combat.cohesion.breaksAt));
    case StateCondition::OrderedToRetreat: return Words::tr("Its order is to retreat.");
    case StateCondition::Collides: return Words::tr("A new enemy touches it.");
    case StateCondition::ContactLost: return Words::tr("No enemy touches it.");
    case StateCondition::ShockSpent:
        return Words::tr("The shock has lasted %1 s.").arg(decimalText(combat.shock.seconds));
    case StateCondition::HasShot: return Words::tr("It has a shot that it can take.");
    case StateCondition::HasNoShot: return Words::tr("It has no shot.");
    case StateCondition::Rallies: return Words::tr("It broke, has got clear of the enemy, and rallies.");
    }
    return {};
}

} // namespace

Drawing stateChart()
{
    Drawing drawing{{510, 296}, Words::tr("The states of a block, and what moves it between them"), {}, {}};
    std::map<std::pair<State, State>, QStringList> arrows;
    for (const Transition &transition : transitions)
        arrows[{transition.from, transition.to}] << QString::number(indexOf(transition.on) + 1);
    for (const auto &[ends, conditions] : arrows)
        drawArrow(drawing, placeOf(ends.first), placeOf(ends.second), conditions.join(", "));
    for (const State state : valuesOf<State>()) {
        constexpr int corners = 48;
        Drawing::Stroke &ring = drawing.strokes.emplace_back(Drawing::Stroke{{}, 1.2});
        for (int corner = 0; corner <= corners; ++corner)
            ring.points.push_back(around(placeOf(state), stateRadius, 1.0 * corner / corners));
        drawing.labels.push_back({placeOf(state), nameOf(state), 9});
    }
    return drawing;
}

BookTable stateConditionTable(const CombatConstants &combat)
{
    BookTable table{{"", Words::tr("When")}};
    for (const StateCondition condition : valuesOf<StateCondition>())
        table.push_back({QString::number(indexOf(condition) + 1), stateConditionText(condition, combat)});
    return table;
}

} // namespace acies::planner
