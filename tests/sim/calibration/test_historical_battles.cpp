// Fights the shipped historical battles from both ends of their fields. The results depend on the tuning of the config.
#include "sim/formats/library.h"
#include "sim/study/runs.h"
#include "sim/study/scorecard.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

namespace {

ScoreTotals totalsOf(const Text &name)
{
    Diagnostics diagnostics;
    const LoadedBattle loaded =
        loadBattle(shippedPath("history/" + name + '/' + name + ".battle.yaml"), {}, diagnostics).value();
    const Reenactment reenactment =
        prepareReenactment(loaded.config, loaded.battle, std::nullopt, loaded.sidePlaces, diagnostics).value();
    ScoreTotals totals;
    totals.add(score(reenactment, {1, 10}, defaultJobs()).value(), loaded.battle.history.value());
    return totals;
}

} // namespace

class TestHistoricalBattles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inAFittedBattleTheRealWinnerWinsMostRunsAndTheKnownEpisodesHappen_data()
    {
        QTest::addColumn<Text>("name");
        for (const char *name : {"marathon", "leuctra", "gaugamela", "cannae", "cynoscephalae", "carrhae", "hastings",
                                 "arsuf", "courtrai", "crecy", "nicopolis", "agincourt"})
            QTest::newRow(name) << Text(name);
    }

    void inAFittedBattleTheRealWinnerWinsMostRunsAndTheKnownEpisodesHappen()
    {
        QFETCH(Text, name);
        const ScoreTotals totals = totalsOf(name);
        QCOMPARE(totals.winners, 1);
        QCOMPARE(totals.episodesShown, totals.episodes);
    }

    void theRealWinnerWinsAtLeastHalfOfThePredictedBattles()
    {
        int winners = 0;
        for (const char *name :
             {"mantinea", "issus", "hydaspes", "pydna", "strasbourg", "dorylaeum", "patay", "towton"})
            winners += totalsOf(name).winners;
        QCOMPARE_GE(winners, 4);
    }
};

ACIES_TEST(TestHistoricalBattles)
#include "test_historical_battles.moc"
