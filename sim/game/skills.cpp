#include "sim/game/skills.h"

namespace acies {

namespace {

bool ruleShows(Skill skill, const Rule &rule)
{
    switch (skill) {
    case Skill::Orders: return rule.order != Order::Defend || rule.hasMove();
    case Skill::Events: return rule.when != Trigger::BattleStart;
    case Skill::Flanks:
        return rule.order == Order::FlankAttack || std::ranges::any_of(rule.to, [](const Place &place) {
                   return place.enemy.value_or(EnemyPart::Center) != EnemyPart::Center;
               });
    case Skill::Skirmishing:
        return rule.order == Order::Skirmish || rule.order == Order::Withdraw || rule.order == Order::FeignRetreat;
    case Skill::Ground: return rule.hasMove();
    case Skill::Places: return !rule.to.empty();
    case Skill::Signals: return rule.when == Trigger::Signal;
    case Skill::Ranks:
    case Skill::Reserves: break;
    }
    return false;
}

} // namespace

bool showsSkill(Skill skill, const Tactic &given, const Tactic &fought, const std::vector<LineReport> &debrief)
{
    return std::ranges::any_of(debrief, [&](const LineReport &report) {
        if (report.side != 0 || report.blocks.empty() || !fought.has(report.place))
            return false;
        const Line &line = fought.line(report.place);
        const Line before = given.has(report.place) ? given.line(report.place) : Line();
        if (skill == Skill::Ranks)
            return line.slots != before.slots;
        if (skill == Skill::Reserves)
            return report.place.index > 0 || line.setbackMetres > before.setbackMetres;
        return (skill == Skill::Ground && line.setbackMetres != before.setbackMetres)
            || std::ranges::any_of(report.rules, [skill](const RuleReport &rule) {
                   return rule.fate == RuleReport::Fate::Applied && ruleShows(skill, rule.rule);
               });
    });
}

} // namespace acies
