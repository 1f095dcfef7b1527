#include "sim/study/episodes.h"
#include "sim/study/runs.h"
#include "sim/study/scorecard.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

namespace {

Battle withEpisodes(std::vector<Text> episodes)
{
    for (Text &episode : episodes)
        episode.insert(0, "{text: x, ").append("}");
    Diagnostics diagnostics;
    return readBattleText(
               "sides: [" + singleLineSide("knights", 800, "melee_attack") + ", "
                   + singleLineSide("slingers", 1200, "defend", "experience: veteran")
                   + "]\nhistory: {winner: 0, losses: [{least: 0, most: 0.05}, {least: 0.1, most: 1}], course: ["
                   + joined(episodes) + "]}",
               *config(), diagnostics)
        .value();
}

} // namespace

class TestStudy : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theIntervalIsWilsons()
    {
        const Interval interval = wilsonInterval(81, 263);
        QCOMPARE_LT(std::abs(interval.low - 0.2553), 1e-4);
        QCOMPARE_LT(std::abs(interval.high - 0.3662), 1e-4);
        QCOMPARE(wilsonInterval(0, 20).low, 0.0);
        QCOMPARE(wilsonInterval(20, 20).high, 1.0);
    }

    void manyBattlesCanBeCancelled()
    {
        QCOMPARE(fightMany(scenarioOf(mirrorMatch()), {1, 1'000'000}, 2,
                           [](const Result &result) { return result.seed < 5; })
                     .runs,
                 5);
    }

    void aWorkersFailureReachesTheCaller()
    {
        const auto failing = [] {
            return [](std::int64_t index, const std::stop_token &) { return std::vector<int>(500).at(index); };
        };
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, runInOrder(1000, 3, failing, [](int) { return true; }));
    }

    void anEpisodeHoldsOnlyInTheOrderThatItStates()
    {
        const Battle rout = withEpisodes(
            {"happens: [{event: shock, side: 0}], then: [{event: retreat, side: 1, share: 1}]",
             "happens: [{event: shock, side: 0, other: slingers, faces: [front]}], before: [{event: retreat, side: 1}]",
             "happens: [{event: retreat, side: 1}], before: [{event: shock, side: 0}]",
             "happens: [{event: left_field, side: 1, share: 1}], then: [{event: shock, side: 0}]",
             "happens: [{event: shock, side: 0, by_s: 10}]",
             "never: [{event: retreat, side: 1, sector: center, line: 1}]", "never: [{event: retreat, side: 0}]"});
        const FoughtBattle fought = fight(rout);
        std::vector<bool> shown;
        for (const Episode &episode : rout.history->episodes)
            shown.push_back(EpisodeMatcher(fought.summary.orderOfBattle, episode).isShownBy(fought.summary.events));
        QCOMPARE(shown, (std::vector{true, true, false, false, false, false, true}));
    }

    void aScoreCountsBothEndsOfTheFieldForTheSameSide()
    {
        const Battle rout =
            withEpisodes({"happens: [{event: retreat, side: 1}]", "happens: [{event: retreat, side: 0}]"});
        Diagnostics diagnostics;
        const Score found = score(prepareReenactment(config(), rout, {}, {}, diagnostics).value(), {1, 5}, 2).value();
        QCOMPARE(found.odds.wins[0], 10);
        QCOMPARE(found.episodeCounts, (std::vector{10, 0}));
        ScoreTotals totals;
        totals.add(found, *rout.history);
        QCOMPARE_EQ(totals.winners, 1);
        QCOMPARE_EQ(totals.losses, 1);
        QCOMPARE_EQ(totals.episodesShown, 1);
        QCOMPARE_EQ(totals.episodes, 2);
    }

    void anEpisodeAboutTroopsThatAreNotThereIsAnError()
    {
        Diagnostics diagnostics;
        QVERIFY(!prepareReenactment(config(), withEpisodes({"never: [{event: retreat, side: 0, troops: knigths}]"}), {},
                                    {}, diagnostics));
        VERIFY_CONTAINS(messages(diagnostics), "names troops that are not in the battle");
    }
};

ACIES_TEST(TestStudy)
#include "test_study.moc"
