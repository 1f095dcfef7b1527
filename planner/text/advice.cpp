#include "planner/text/advice.h"

#include "viewer/text/csv.h"

#include <set>

namespace acies::planner {

using namespace viewer;

namespace {

QString postText(Placement post)
{
    switch (post) {
    case Placement::Front: return Words::tr("stand in front of the center");
    case Placement::Behind: return Words::tr("stand behind the center");
    case Placement::Wings: return Words::tr("stand on both wings");
    case Placement::LeftWing: return Words::tr("all stand on the left");
    case Placement::RightWing: return Words::tr("all stand on the right");
    case Placement::WholeWidth: return Words::tr("stand in front, across all three sectors");
    }
    return {};
}

QString orderText(const GameConfig &config, const Rule &rule)
{
    QString order = commandText(config, rule);
    if (!rule.target.empty())
        order = Words::tr("%1 on their %2").arg(order, uncapitalised(categoryName(config, rule.target)));
    if (rule.when == Trigger::BattleStart)
        return Words::tr("%1 from the start").arg(order);
    return rule.after > 0
        ? Words::tr("%1 %2 min after %3").arg(order, countText(rule.after / 60), conditionText(config, rule))
        : Words::tr("%1 when %2").arg(order, conditionText(config, rule));
}

QString changeText(const GameConfig &config, const Edit &edit)
{
    switch (edit.kind) {
    case Edit::Kind::Orders: return orderText(config, edit.rule);
    case Edit::Kind::ExtraRule: return Words::tr("as now, then %1").arg(orderText(config, edit.rule));
    case Edit::Kind::Move: return postText(edit.placement);
    case Edit::Kind::Setback:
        return edit.amount > 0 ? Words::tr("stand %1 m back").arg(countText(std::lround(edit.amount)))
                               : Words::tr("stand level with the rest");
    case Edit::Kind::Depth:
        return edit.amount > 1 ? Words::tr("form %1 blocks deep").arg(countText(std::lround(edit.amount)))
                               : Words::tr("form one block deep");
    case Edit::Kind::Spread:
        return edit.amount > 1 ? Words::tr("spread out, in thinner blocks") : Words::tr("close up, in full blocks");
    case Edit::Kind::Formation: return Words::tr("as now, but form %1").arg(phraseOf(edit.rule.formation));
    case Edit::Kind::NoPursuit: return Words::tr("as now, but do not pursue");
    }
    return {};
}

} // namespace

QString editText(const Scenario &scenario, Side us, const Edit &edit)
{
    const GameConfig &config = *scenario.config;
    const Tactic &tactic = scenario.battle.sides[us].tactic;
    QStringList lines;
    for (const LinePlace place : tactic.places())
        if (holds(tactic.line(place), edit.category))
            lines << translatedText(tactic.line(place).name);
    constexpr int mostNamed = 4;
    if (!lines.isEmpty() && lines.size() <= mostNamed && !lines.contains(QString()))
        return Words::tr("%1: %2").arg(lines.join(", "), changeText(config, edit));
    std::set<std::string> types;
    for (const Contingent &contingent : scenario.battle.sides[us].army.contingents)
        if (const ContingentType &type = entry(config.types, contingent.type); type.category == edit.category)
            types.insert(type.name);
    return Words::tr("%1: %2").arg(types.size() == 1 ? translatedText(*types.begin())
                                                     : categoryName(config, edit.category),
                                   changeText(config, edit));
}

QString adviceText(const Scenario &scenario, const Suggestion &suggestion, std::size_t step)
{
    const Side us = suggestion.side;
    const Odds &before = step == 0 ? suggestion.before : suggestion.steps[step - 1].odds;
    return Words::tr("%1: %2 to %3")
        .arg(editText(scenario, us, suggestion.steps[step].edit), percentText(before.winRate(us)),
             percentText(suggestion.steps[step].odds.winRate(us)));
}

QString confirmationText(const Scenario &scenario, const Suggestion &suggestion)
{
    const Side us = suggestion.side;
    const Interval interval = suggestion.after().interval(us);
    const QString pattern = suggestion.steps.empty()
        ? Words::tr("With this plan %1 wins %2 (95% interval %3 to %4), over %5 seeds.")
        : Words::tr("With these edits %1 wins %2 (95% interval %3 to %4), over %5 seeds that the search did not use.");
    const QString odds =
        pattern.arg(sideName(scenario.battle, us), percentText(suggestion.after().winRate(us)),
                    percentText(interval.low), percentText(interval.high), countText(suggestion.confirmedOn.count));
    if (!suggestion.isFinished)
        return odds + ' ' + unfinishedText(suggestion);
    if (suggestion.editsTried == 0)
        return Words::tr("No edits were tried.") + ' ' + odds;
    return suggestion.steps.empty() ? Words::tr("No edit was found to help.") + ' ' + odds : odds;
}

QString unfinishedText(const Suggestion &suggestion)
{
    const QString pattern = suggestion.editsTried < suggestion.editsAvailable
        ? Words::tr("The search is not finished: it has tried %1 of %2 edits, in %3 battles.")
        : Words::tr(
              "The search is not finished: it has tried %1 of %2 edits, but %3 battles are too few to rank them.");
    return pattern.arg(countText(suggestion.editsTried), countText(suggestion.editsAvailable),
                       countText(suggestion.battles));
}

std::string suggestionCsv(const Scenario &scenario, const Suggestion &suggestion)
{
    std::string text = "step,edit,runs,win_rate,low,high\r\n";
    for (int step = 0; step <= std::ssize(suggestion.steps); ++step) {
        const Odds &odds = step == 0 ? suggestion.before : suggestion.steps[step - 1].odds;
        const Interval interval = odds.interval(suggestion.side);
        text +=
            (CsvRow() << step
                      << (step == 0 ? QString() : editText(scenario, suggestion.side, suggestion.steps[step - 1].edit))
                      << odds.runs << odds.winRate(suggestion.side) << interval.low << interval.high)
                .text();
    }
    return text;
}

QString flawText(const GameConfig &config, const RuleWarning &flaw, const Rule &rule)
{
    using Kind = RuleWarning::Kind;
    switch (flaw.kind) {
    case Kind::Outranked: return Words::tr("Never applies: rule %1 starts no later, and wins over it.").arg(flaw.other);
    case Kind::AlreadyGone:
        return Words::tr("Never applies: rule %1 has taken the line off the field.").arg(flaw.other);
    case Kind::NobodyWatched: return Words::tr("Never applies: there are no troops in the place that it watches.");
    case Kind::NoLineAhead: return Words::tr("Never applies: there is no line ahead.");
    case Kind::NobodyShoots:
        return rule.when == Trigger::RangedPhase
            ? Words::tr("Never applies: neither army has missiles.")
            : Words::tr("Never applies: the troops that it watches have no missiles.");
    case Kind::AfterNightfall: return Words::tr("Never applies: night falls before its delay is over.");
    case Kind::NoSignal: return Words::tr("Never applies: no rule gives this signal.");
    case Kind::NoMove: return Words::tr("Never applies: no earlier rule sends this line anywhere.");
    case Kind::NoSuchTroops: return Words::tr("Never applies: there are no troops of the kind that it watches.");
    case Kind::NothingThere: return Words::tr("Never applies: this battle lacks the place that it watches.");
    case Kind::NoSuchPlace:
        return Words::tr("This battle lacks a place: %1. The line will skip it, and follow its order.")
            .arg(placeText(config, rule.to[flaw.other]));
    case Kind::NoWayThere:
        return Words::tr("There is no way to %1. The line will skip it, and follow its order.")
            .arg(placeText(config, rule.to[flaw.other]));
    case Kind::NoMissiles:
        return rule.order == Order::Skirmish
            ? Words::tr("These troops have no missiles. They will only keep away.")
            : Words::tr("These troops have no missiles. They will attack hand to hand.");
    case Kind::NoSuchTarget: return Words::tr("The enemy has no troops of the kind that this rule targets.");
    }
    return {};
}

QString strengthText(Strength strength)
{
    switch (strength) {
    case Strength::Novice: return Words::tr("Novice");
    case Strength::Competent: return Words::tr("Competent");
    case Strength::Master: return Words::tr("Master");
    }
    return {};
}

} // namespace acies::planner
