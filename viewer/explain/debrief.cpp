#include "viewer/explain/debrief.h"

#include "viewer/explain/line_names.h"

namespace acies::viewer {
namespace {

QString timeOf(Tick tick) { return clockText(tick * tickSeconds); }

} // namespace

QString troopsText(const OrderOfBattle &orderOfBattle, const std::vector<BlockId> &blocks)
{
    if (blocks.empty())
        return Words::tr("This army has no troops for this line.");
    std::map<QString, std::int64_t> soldiers;
    for (const BlockId id : blocks)
        soldiers[troopsName(*orderOfBattle.config, orderOfBattle.contingentOf(id))] +=
            orderOfBattle.blocks[id].soldiers;
    QStringList troops;
    for (const auto &[name, count] : soldiers)
        troops << countText(count) + ' ' + name;
    return blocks.size() == 1 ? Words::tr("%1 in one block").arg(listText(troops))
                              : Words::tr("%1 in %2 blocks").arg(listText(troops), countText(std::ssize(blocks)));
}

QString outcomeText(const OrderOfBattle &orderOfBattle, const LineReport &line)
{
    if (line.blocks.empty())
        return {};
    QStringList parts{
        Words::tr("Lost %1 (%2) and felled %3.")
            .arg(countText(line.lost), percentText(1.0 * line.lost / line.soldiers), countText(line.lossesInflicted))};
    if (line.broken == 0)
        parts << (line.goneAt ? Words::tr("Left by order at %1.").arg(timeOf(*line.goneAt))
                              : Words::tr("No block broke."));
    else if (line.broken == std::ssize(line.blocks) && line.goneAt)
        parts << Words::tr("All of it had broken by %1.").arg(timeOf(*line.goneAt));
    else
        parts << Words::tr("%1 of %2 blocks broke.").arg(countText(line.broken), countText(std::ssize(line.blocks)));
    if (line.downfall)
        parts << capitalised(
            Words::tr("%1.").arg(downfallClause(orderOfBattle, groupsOf(orderOfBattle), *line.downfall)));
    else if (line.mainCause)
        parts << Words::tr("What shook it most was %1.").arg(phraseOf(*line.mainCause));
    parts << Words::tr("On average a block was idle for %1 and blocked for %2.")
                 .arg(clockText(line.idle), clockText(line.blocked));
    return parts.join(' ');
}

QString briefOutcomeText(const LineReport &line)
{
    if (line.blocks.empty())
        return {};
    if (line.broken == 0)
        return Words::tr("Last battle: held, lost %1").arg(percentText(1.0 * line.lost / line.soldiers));
    if (line.broken == std::ssize(line.blocks) && line.goneAt)
        return Words::tr("Last battle: broken by %1").arg(timeOf(*line.goneAt));
    return Words::tr("Last battle: %1 of %2 broke").arg(countText(line.broken), countText(std::ssize(line.blocks)));
}

QString headingText(const GameConfig &config, const RuleReport &report)
{
    return Words::tr("Rule %1: %2.").arg(countText(report.rule.priority), ruleText(config, report.rule));
}

QString ruleOutcomeText(const RuleReport &report, Tick lastTick)
{
    using Outcome = RuleReport::Fate;
    switch (report.fate) {
    case Outcome::Applied: break;
    case Outcome::NeverTriggered: return Words::tr("Never applied: its event did not happen.");
    case Outcome::Outranked:
        return Words::tr("Never applied: its event came at %1, but rule %2 outranked it.")
            .arg(timeOf(report.triggeredAt), countText(report.outrankedBy));
    case Outcome::LineGone:
        return Words::tr("Never applied: its event came at %1, but the line was gone before the rule could start.")
            .arg(timeOf(report.triggeredAt));
    case Outcome::BattleOver:
        return Words::tr("Never applied: its event came at %1, but the battle ended during the rule's delay.")
            .arg(timeOf(report.triggeredAt));
    case Outcome::LineAbsent: return Words::tr("Never applied: the line had no troops on the field at the time.");
    }
    constexpr std::size_t mostListed = 3;
    QStringList periods;
    for (const auto &[from, to] : std::span(report.periods).first(std::min(mostListed, report.periods.size())))
        periods
            << (from == to
                    ? Words::tr("at %1").arg(timeOf(from))
                    : Words::tr("from %1 to %2").arg(timeOf(from), to == lastTick ? Words::tr("the end") : timeOf(to)));
    if (report.periods.size() > mostListed)
        periods << Words::tr("again later, %1 times in all").arg(report.periods.size());
    return Words::tr("Applied %1.").arg(listText(periods));
}

QString divergenceText(const OrderOfBattle &orderOfBattle, const Divergence &divergence)
{
    using Kind = Divergence::Kind;
    const QString time = timeOf(divergence.tick);
    const QString who = divergence.block == noBlock ? QString() : blockName(orderOfBattle, divergence.block);
    switch (divergence.kind) {
    case Kind::Never: return Words::tr("The two battles are the same from start to end.");
    case Kind::Troops: return Words::tr("The battles differ from the start: their troops are not drawn up alike.");
    case Kind::Order:
        return Words::tr("The battles diverge at %1: %2 have the order “%3” on the left and “%4” on the right.")
            .arg(time, who, nameOf(divergence.orders[0]), nameOf(divergence.orders[1]));
    case Kind::Position:
        return Words::tr("The battles diverge at %1, when %2 first stand in different places.").arg(time, who);
    case Kind::Harm:
        return Words::tr("The battles diverge at %1, when %2 first suffer different damage.").arg(time, who);
    case Kind::Length: return Words::tr("The battles are the same until one of them ends, at %1.").arg(time);
    }
    return {};
}

} // namespace acies::viewer
