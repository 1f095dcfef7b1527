#include "planner/tactic/edits.h"

#include <numeric>

namespace acies {

Line newLine(const GameConfig &config, const General &general, Sector sector)
{
    std::map<std::string, double> need;
    for (const Contingent &contingent : general.army.contingents) {
        const ContingentType &type = entry(config.types, contingent.type);
        need[type.category] += 1.0 * contingent.soldiers / type.blockSize;
    }
    std::map<std::string, int> slotCounts;
    for (const std::vector<Line> &lines : general.tactic.sectors.values)
        for (const Line &line : lines)
            for (const Slot &slot : line.slots)
                ++slotCounts[slot.category];
    Slot slot;
    double most = -1;
    for (const auto &[category, blocks] : need)
        if (const double crowding = blocks / (slotCounts[category] + 0.001); crowding > most) {
            most = crowding;
            slot.category = category;
        }
    Line line;
    line.slots.assign(slotsPerLine(sector), slot);
    line.rules.emplace_back();
    return line;
}

void removeLine(Tactic &tactic, LinePlace place)
{
    std::vector<Line> &lines = tactic.sectors[place.sector];
    lines.erase(lines.begin() + place.index);
    for (const Sector sector : valuesOf<Sector>())
        for (Line &line : tactic.sectors[sector])
            for (Rule &rule : line.rules) {
                if (!rule.line || !rule.in || sectorOf(*rule.in, sector) != place.sector || *rule.line <= place.index)
                    continue;
                rule.line = *rule.line == place.index + 1 ? std::nullopt : std::optional(*rule.line - 1);
            }
}

std::vector<int> rulesByPriority(const Line &line)
{
    std::vector<int> indices(line.rules.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::sort(indices.begin(), indices.end(),
              [&](int a, int b) { return line.rules[a].priority > line.rules[b].priority; });
    return indices;
}

void addRule(Line &line)
{
    const std::vector<int> order = rulesByPriority(line);
    Rule rule;
    if (!order.empty()) {
        if (line.rules[order.front()].priority == highestPriority)
            for (int priority = static_cast<int>(order.size()); const int index : order)
                line.rules[index].priority = priority--;
        const Rule &top = line.rules[order.front()];
        rule.priority = top.priority + 1;
        rule.when = top.when < Event::MeleePhase ? Event::MeleePhase : Event::EnemyRetreat;
        rule.order = top.order == Order::MeleeAttack ? Order::FlankAttack : Order::MeleeAttack;
    }
    line.rules.push_back(rule);
}

void shiftRule(Line &line, int index, int step)
{
    const std::vector<int> order = rulesByPriority(line);
    if (const std::ptrdiff_t other = std::find(order.begin(), order.end(), index) - order.begin() - step;
        other >= 0 && other < std::ssize(order))
        std::swap(line.rules[index].priority, line.rules[order[other]].priority);
}

void tidy(Rule &rule)
{
    const float usualMetres = rule.when == Event::EnemyNear ? 150 : 30;
    constexpr float usualPercent = 5;
    rule.distanceMetres =
        takesDistance(rule.when) ? std::optional(rule.distanceMetres.value_or(usualMetres)) : std::nullopt;
    rule.percent = rule.when == Event::Losses ? std::optional(rule.percent.value_or(usualPercent)) : std::nullopt;
    if (!takesDistance(rule.order))
        rule.moveMetres.reset();
    if (!rule.in)
        rule.line.reset();
}

} // namespace acies
