#include "viewer/explain/outcomes.h"

namespace acies::viewer {

QString verdictText(const Battle &battle, const Result &result)
{
    const QString time = clockText(result.duration());
    if (result.winner) {
        const QString pattern = result.reason == Ending::Nightfall
            ? Words::tr("%1 has the upper hand at nightfall, after %2")
            : result.reason == Ending::Objective ? Words::tr("%1 holds the ground, and wins after %2")
                                                 : Words::tr("%1 wins after %2");
        return pattern.arg(sideName(battle, *result.winner), time);
    }
    switch (result.reason) {
    case Ending::FieldCleared: return Words::tr("A draw after %1: both armies broke together").arg(time);
    case Ending::Objective:
    case Ending::Stalemate: return Words::tr("A stalemate after %1").arg(time);
    case Ending::Nightfall: return Words::tr("A draw at nightfall, after %1").arg(time);
    }
    return {};
}

QStringList briefLossesText(const Battle &battle, const Result &result)
{
    QStringList losses;
    for (const Side us : bothSides) {
        const SideResult &side = result.sides[us];
        losses << Words::tr("%1 lost %2 of %3 (%4).")
                      .arg(capitalised(withArticle(sideName(battle, us))), countText(side.lost),
                           countText(side.soldiers), percentText(side.lostShare()));
    }
    return losses;
}

QString lossesText(const Battle &battle, const Result &result, Side us)
{
    const SideResult &side = result.sides[us];
    return Words::tr("%1: of %2 soldiers, %3 lost (%4; %5 of them in flight), %6 fled, %7 still on the field")
        .arg(sideName(battle, us), countText(side.soldiers), countText(side.lost), percentText(side.lostShare(), 1),
             countText(side.lostInRout), countText(side.fled), countText(side.standing));
}

QString summaryText(const BattleSummary &summary)
{
    QStringList parts{translatedText(summary.orderOfBattle.battle.sides[0].tactic.name),
                      summary.knowsSeed ? Words::tr("seed %1").arg(summary.result.seed) : QString(),
                      verdictText(summary.orderOfBattle.battle, summary.result)};
    parts.removeAll(QString(""));
    return parts.join(" • ");
}

} // namespace acies::viewer
