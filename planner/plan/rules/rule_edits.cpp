#include "planner/plan/rules/rule_edits.h"

#include <numeric>

namespace acies::planner {
namespace {

/// Returns about how long into a battle the event comes, or nullopt if that depends on the other rules.
std::optional<Seconds> usualTimeOf(Trigger trigger)
{
    switch (trigger) {
    case Trigger::BattleStart: return 0;
    case Trigger::RangedPhase: return 180;
    case Trigger::EnemyNear: return 300;
    case Trigger::MeleePhase: return 400;
    case Trigger::Lull:
    case Trigger::Flanked:
    case Trigger::PushedBack:
    case Trigger::OutOfAmmunition: return 900;
    case Trigger::Losses:
    case Trigger::Wavering:
    case Trigger::FriendlyRetreat:
    case Trigger::EnemyRetreat: return 1500;
    case Trigger::LineAheadBroken:
    case Trigger::SectorWon: return 1800;
    case Trigger::InPlace:
    case Trigger::EnemyAt:
    case Trigger::Signal: break;
    }
    return std::nullopt;
}

std::vector<int> lowestFirst(const Line &line)
{
    std::vector<int> indices(line.rules.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::sort(indices, {}, [&](int index) { return line.rules[index].priority; });
    return indices;
}

void normaliseCondition(Condition &condition)
{
    const TriggerTraits traits = traitsOf(condition.when);
    const bool isAtPlace = condition.when == Trigger::EnemyAt;
    const float usualMetres = condition.when == Trigger::PushedBack ? 30 : 150;
    constexpr float usualPercent = 5;
    condition.distanceMetres = traits.takesDistance || isAtPlace
        ? std::optional(condition.distanceMetres.value_or(usualMetres))
        : std::nullopt;
    condition.percent = traits.takesPercent ? std::optional(condition.percent.value_or(usualPercent)) : std::nullopt;
    condition.at = isAtPlace ? std::optional(condition.at.value_or(Place())) : std::nullopt;
    if (condition.when != Trigger::Signal)
        condition.signalName.clear();
    else if (condition.signalName.empty())
        condition.signalName = "horn";
    if (traits.of == Whose::Nobodys)
        condition.of.clear();
    if (!watchesLines(condition.when))
        condition.in.reset();
    if (!condition.in)
        condition.line.reset();
}

} // namespace

std::vector<int> rulesInOrderOfTime(const Line &line)
{
    std::vector<int> indices = lowestFirst(line);
    std::vector<Seconds> times(indices.size());
    Seconds last = 0;
    for (const int index : indices) {
        const Rule &rule = line.rules[index];
        last = times[index] = usualTimeOf(rule.when).value_or(last + 1) + rule.after;
    }
    std::ranges::stable_sort(indices, {}, [&](int index) { return times[index]; });
    return indices;
}

std::optional<int> earlierWinnerOver(const Line &line, int index)
{
    for (const int other : rulesInOrderOfTime(line)) {
        if (other == index)
            break;
        if (line.rules[other].priority > line.rules[index].priority)
            return other;
    }
    return std::nullopt;
}

int addRule(Line &line, Rule rule)
{
    const std::vector<int> order = lowestFirst(line);
    if (!order.empty()) {
        if (line.rules[order.back()].priority == highestPriority)
            for (int priority = 0; const int index : order)
                line.rules[index].priority = ++priority;
        const Rule &last = line.rules[order.back()];
        rule.priority = last.priority + 1;
        if (rule.order == Order::Withdraw)
            rule.when = traitsOf(last.order).needsMissiles ? Trigger::EnemyNear : Trigger::Wavering;
        else if (traitsOf(last.order).seeksMelee)
            rule.when = last.when == Trigger::SectorWon ? Trigger::EnemyRetreat : Trigger::SectorWon;
        else if (last.hasMove() && last.to.empty() == (last.order == Order::Advance))
            rule.when = Trigger::InPlace;
        else
            rule.when = traitsOf(last.when).precedesMelee ? Trigger::MeleePhase : Trigger::EnemyRetreat;
        rule.of = rule.when == Trigger::SectorWon ? last.target : "";
    }
    normaliseRule(rule);
    line.rules.push_back(rule);
    return static_cast<int>(order.size());
}

void shiftRule(Line &line, int index, int step)
{
    const std::vector<int> order = lowestFirst(line);
    if (const std::ptrdiff_t other = std::ranges::find(order, index) - order.begin() + step;
        other >= 0 && other < std::ssize(order))
        std::swap(line.rules[index].priority, line.rules[order[other]].priority);
}

void normaliseRule(Rule &rule)
{
    forEachCondition(rule, normaliseCondition);
    if (!traitsOf(rule.order).takesDistance)
        rule.moveMetres.reset();
}

} // namespace acies::planner
