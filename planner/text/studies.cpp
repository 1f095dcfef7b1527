#include "planner/text/studies.h"

#include "viewer/text/csv.h"

namespace acies::planner {

using namespace viewer;

namespace {

QString pointsText(double share) { return (share > 0 ? "+" : "") + percentText(share, 1).chopped(1); }

QString barOf(double share)
{
    constexpr int width = 40;
    return QString(static_cast<int>(std::lround(share * width)), u'█').leftJustified(width, u'·');
}

QStringList oddsLines(const Outline &outline, const BattleTally &tally, Side us)
{
    const Odds &odds = tally.odds;
    QStringList lines{chanceText(outline, odds, us)};
    for (const auto &[count, name] : {std::pair(odds.wins[us], Words::tr("won")),
                                      {odds.draws(), Words::tr("drawn")},
                                      {odds.wins[enemyOf(us)], Words::tr("lost")}})
        lines << "  " + barOf(1.0 * count / odds.runs) + ' ' + countText(count) + ' ' + name;
    const NotableRuns runs = notableRuns(tally, outline.seeds, us);
    return lines << spreadText(outline, tally, 0) << spreadText(outline, tally, 1)
                 << Words::tr("Seeds to watch: %1 is typical, %2 the best and %3 the worst.")
                        .arg(runs.typical)
                        .arg(runs.best)
                        .arg(runs.worst);
}

QStringList standingsLines(const Outline &outline, const Tally &tally)
{
    const Standings standings = standingsOf(outline, tally);
    qsizetype longest = 0;
    QString numbers;
    for (int place = 0; const std::string &plan : outline.entrants) {
        longest = std::max(longest, translatedText(plan).size());
        numbers += QString::number(++place).rightJustified(5);
    }
    QStringList lines{
        Words::tr("The share of its battles that each row's plan won against each column's, with a draw as half:"),
        QString(longest + 4, ' ') + Words::tr("All").rightJustified(5) + ' ' + numbers};
    for (int place = 0; const int plan : standings.ranking) {
        QString line = QString::number(++place).rightJustified(2) + "  "
            + translatedText(outline.entrants[plan]).leftJustified(longest)
            + percentText(standings.scores[plan]).rightJustified(5) + ' ';
        for (const int other : standings.ranking) {
            const double score = standings.overall[plan][other];
            const QChar shade = QStringView(u" ░▒▓█")[static_cast<int>(std::lround(4 * score))];
            line += other == plan ? QString(5, ' ')
                                  : ' ' + QString::number(std::lround(100 * score)).rightJustified(3) + shade;
        }
        lines << line;
    }
    for (std::size_t army = 0; army < outline.armies.size(); ++army)
        lines << Words::tr("Best with %1: %2.")
                     .arg(translatedText(outline.armies[army]),
                          translatedText(outline.entrants[standings.bestByArmy[army]]));
    return lines << championText(outline, standings);
}

} // namespace

QString chanceText(const Outline &outline, const Odds &odds, Side us)
{
    const Interval interval = odds.interval(us);
    return Words::tr("%1 wins %2 of %5 battles (95% interval %3 to %4).")
        .arg(sideName(outline.sides[us], us), percentText(odds.winRate(us), 1), percentText(interval.low, 1),
             percentText(interval.high, 1), countText(odds.runs));
}

QString spreadText(const Outline &outline, const BattleTally &tally, Side us)
{
    const LossSpread spread = spreadOf(tally, us);
    return Words::tr("%1 loses %2 of its soldiers at the median, and from %3 to %4 in nine battles of ten.")
        .arg(sideName(outline.sides[us], us), percentText(spread.median, 1), percentText(spread.low, 1),
             percentText(spread.high, 1));
}

QString differenceText(const Outline &outline, const Tally &tally)
{
    const Difference difference = differenceOf(tally);
    const QString chance =
        difference.pValue < 0.001 ? Words::tr("p < 0.001") : Words::tr("p = %1").arg(decimalText(difference.pValue, 3));
    QString margin;
    if (const std::optional<MarginChange> &change = difference.margin) {
        margin = ' '
            + Words::tr("The margin of victory changes by %1 points (95% interval %2 to %3).")
                  .arg(pointsText(change->value), pointsText(change->interval.low), pointsText(change->interval.high));
        if (change->trend != 0 && !difference.isMoreThanLuck())
            margin += ' ' + (change->trend > 0 ? Words::tr("So B is warmer.") : Words::tr("So B is colder."));
    }
    return Words::tr("On the same seeds, B changes the chances of %1 by %2 points (95% interval %3 to %4).")
               .arg(sideName(outline.sides[outline.side], outline.side), pointsText(difference.value),
                    pointsText(difference.interval.low), pointsText(difference.interval.high))
        + ' '
        + (difference.isMoreThanLuck() ? Words::tr("That is more than luck (%1).")
                                       : Words::tr("That could be luck (%1)."))
              .arg(chance)
        + margin;
}

QString championText(const Outline &outline, const Standings &standings)
{
    return standings.champion ? Words::tr("%1 beats every other plan with every army.")
                                    .arg(translatedText(outline.entrants[*standings.champion]))
                              : Words::tr("No plan beats all the others with every army.");
}

QString studyText(const Outline &outline, const Tally &tally)
{
    if (outline.kind != StudyKind::Compare)
        return (outline.kind == StudyKind::Odds ? oddsLines(outline, tally.battles[0], 0)
                                                : standingsLines(outline, tally))
            .join('\n');
    QStringList lines;
    for (const int which : {0, 1})
        lines << (which == 0 ? "A: " : "B: ") + translatedText(outline.entrants[which])
              << oddsLines(outline, tally.battles[which], outline.side) << QString();
    return (lines << differenceText(outline, tally)).join('\n');
}

std::string studyCsv(const Outline &outline, const Tally &tally)
{
    const std::vector<Pairing> pairings = pairingsOf(outline);
    std::string text = outline.kind == StudyKind::Tournament ? "army,field,plan_0,plan_1,"
        : outline.kind == StudyKind::Compare                 ? "name,sole_wins,"
                                                             : "";
    text += "runs,wins_0,wins_1,draws,win_rate_0,low,high,lost_0_p5,lost_0_median,lost_0_p95,lost_1_p5,lost_1_median,"
            "lost_1_p95\r\n";
    for (std::size_t i = 0; i < tally.battles.size(); ++i) {
        CsvRow cells;
        if (outline.kind == StudyKind::Tournament)
            cells << outline.armies[pairings[i].army] << outline.fields[pairings[i].field]
                  << outline.entrants[pairings[i].plans[0]] << outline.entrants[pairings[i].plans[1]];
        else if (outline.kind == StudyKind::Compare)
            cells << outline.entrants[i] << tally.soleWins[i];
        const Odds &odds = tally.battles[i].odds;
        cells << odds.runs << odds.wins[0] << odds.wins[1] << odds.draws() << odds.winRate(0) << odds.interval(0).low
              << odds.interval(0).high;
        for (const Side us : bothSides) {
            const LossSpread spread = spreadOf(tally.battles[i], us);
            cells << spread.low << spread.median << spread.high;
        }
        text += cells.text();
    }
    return text;
}

std::string resultCsvHeading() { return "seed,winner,reason,duration_s,lost_0,fled_0,lost_1,fled_1\r\n"; }

std::string resultCsv(const Result &result)
{
    return std::to_string(result.seed) + ','
        + (CsvRow() << result.winner << idOf(result.reason) << result.duration() << result.sides[0].lost
                    << result.sides[0].fled << result.sides[1].lost << result.sides[1].fled)
              .text();
}

} // namespace acies::planner
