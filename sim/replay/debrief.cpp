#include "sim/replay/debrief.h"

#include <set>

namespace acies {
namespace {

using LineKey = std::tuple<Side, Sector, int>;

LineKey keyOf(Side side, LinePlace place) { return {side, place.sector, place.index}; }

/// The facts about one line that are collected from the battle's events.
struct LineEvents {
    std::vector<std::pair<Tick, std::optional<int>>> priorities; ///< Each change of the rule in force.
    std::map<BlockId, Tick> dropouts;
    std::set<BlockId> broken; ///< They may have rallied since.

    void add(const BattleEvent &event)
    {
        if (event.kind == BattleEventKind::Order && (priorities.empty() || priorities.back().second != event.priority))
            priorities.emplace_back(event.tick, event.priority);
        if ((event.kind == BattleEventKind::Retreat || event.kind == BattleEventKind::Destroyed)
            && dropouts.emplace(event.block, event.tick).second && !event.byOrder)
            broken.insert(event.block);
        if (event.kind == BattleEventKind::Rally)
            dropouts.erase(event.block);
    }
};

RuleReport reportOf(const Rule &rule, std::optional<Tick> triggeredAt, const LineReport &line, const LineEvents &events,
                    Tick lastTick)
{
    using Fate = RuleReport::Fate;
    RuleReport report{rule, Fate::Applied, {}, triggeredAt.value_or(0)};
    const Tick start = report.triggeredAt + std::max(1, ticksIn(static_cast<float>(rule.after)));
    std::optional<int> inForce;
    for (std::size_t i = 0; i < events.priorities.size(); ++i) {
        const auto &[tick, priority] = events.priorities[i];
        if (priority == rule.priority)
            report.periods.emplace_back(tick,
                                        i + 1 < events.priorities.size() ? events.priorities[i + 1].first
                                                                         : line.goneAt.value_or(lastTick));
        inForce = tick <= start ? priority : inForce;
    }
    report.outrankedBy = inForce.value_or(0);
    if (!report.periods.empty())
        report.fate = Fate::Applied;
    else if (line.blocks.empty())
        report.fate = Fate::LineAbsent;
    else if (!triggeredAt)
        report.fate = Fate::NeverTriggered;
    else if (line.goneAt && *line.goneAt < start)
        report.fate = Fate::LineGone;
    else if (start > lastTick)
        report.fate = Fate::BattleOver;
    else
        report.fate = inForce > rule.priority ? Fate::Outranked : Fate::LineAbsent;
    return report;
}

std::optional<CohesionLossCause> mainCauseOf(const Frame &frame, const std::vector<BlockId> &blocks)
{
    constexpr float leastLossPerBlock = 0.08F;
    std::optional<CohesionLossCause> main;
    float most = leastLossPerBlock * static_cast<float>(blocks.size());
    for (const CohesionLossCause cause : valuesOf<CohesionLossCause>()) {
        float lost = 0;
        for (const BlockId id : blocks)
            lost += frame.blocks[id].cohesionLost[cause];
        if (lost > most) {
            main = cause;
            most = lost;
        }
    }
    return main;
}

void addUp(LineReport &line, const OrderOfBattle &orderOfBattle, const Frame &last)
{
    std::int64_t soldiers = 0;
    std::int64_t lost = 0;
    std::int64_t lossesInflicted = 0;
    std::int64_t idle = 0;
    std::int64_t blocked = 0;
    for (const BlockId id : line.blocks) {
        const BlockFrame &block = last.blocks[id];
        soldiers += orderOfBattle.blocks[id].soldiers;
        lost += block.unseen ? 0 : orderOfBattle.blocks[id].soldiers - block.soldiers;
        lossesInflicted += block.lossesInflicted;
        idle += block.idle;
        blocked += block.blocked;
    }
    const std::int64_t count = std::max<std::int64_t>(1, std::ssize(line.blocks));
    line.soldiers = static_cast<int>(soldiers);
    line.lost = static_cast<int>(lost);
    line.lossesInflicted = static_cast<int>(lossesInflicted);
    line.idle = static_cast<Seconds>(idle / count);
    line.blocked = static_cast<Seconds>(blocked / count);
    line.mainCause = mainCauseOf(last, line.blocks);
}

} // namespace

std::vector<LineReport> debriefOf(const BattleSummary &summary, const Frame &last)
{
    const OrderOfBattle &orderOfBattle = summary.orderOfBattle;
    std::map<LineKey, LineReport> lines;
    for (const Side us : bothSides)
        for (const Sector sector : valuesOf<Sector>())
            for (int index = 0; index < std::ssize(orderOfBattle.battle.sides[us].tactic.sectors[sector]); ++index)
                lines[{us, sector, index}] = {};
    for (BlockId id = 0; const BlockIdentity &block : orderOfBattle.blocks)
        lines[keyOf(block.side, block.line)].blocks.push_back(id++);
    std::map<LineKey, LineEvents> events;
    for (const BattleEvent &event : summary.events)
        events[keyOf(event.side, orderOfBattle.blocks[event.block].line)].add(event);
    std::map<std::pair<LineKey, int>, Tick> firings;
    for (const RuleFiring &firing : summary.firings)
        firings[{keyOf(firing.side, firing.line), firing.rule}] = firing.tick;

    const TroopGroups groups = groupsOf(orderOfBattle);
    const std::vector<std::vector<BrokenSpell>> spells = brokenSpellsOf(groups, summary.events);
    for (int index = 0; const TroopGroup &group : groups.all) {
        const auto isUnordered = [](const BrokenSpell &spell) {
            return !spell.start.byOrder && spell.start.kind != BattleEventKind::LeftField;
        };
        if (std::ranges::any_of(spells[index], isUnordered))
            lines[keyOf(group.side, group.line)].downfall = downfallOf(summary, groups, index, last);
        ++index;
    }

    std::vector<LineReport> all;
    for (auto &[key, line] : lines) {
        std::tie(line.side, line.place.sector, line.place.index) = key;
        addUp(line, orderOfBattle, last);
        const LineEvents &own = events[key];
        line.broken = static_cast<int>(own.broken.size());
        if (own.dropouts.size() == line.blocks.size())
            for (const auto &[block, tick] : own.dropouts)
                line.goneAt = std::max(tick, line.goneAt.value_or(0));
        const std::vector<Rule> rules = rulesAt(orderOfBattle.battle.sides[line.side].tactic, line.place);
        for (int i = 0; summary.knowsPlan[line.side] && i < std::ssize(rules); ++i) {
            const auto fired = firings.find({key, i});
            line.rules.push_back(reportOf(rules[i],
                                          fired == firings.end() ? std::nullopt : std::optional(fired->second), line,
                                          own, summary.result.ticks));
        }
        std::sort(line.rules.begin(), line.rules.end(),
                  [](const RuleReport &a, const RuleReport &b) { return a.rule.priority < b.rule.priority; });
        all.push_back(std::move(line));
    }
    return all;
}

} // namespace acies
