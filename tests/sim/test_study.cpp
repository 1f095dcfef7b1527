#include "sim/study/course.h"
#include "sim/study/runs.h"
#include "sim/study/scorecard.h"
#include "tests/support/folder.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace acies;
using namespace acies::scenes;

namespace {

Battle withCourse(std::vector<Text> episodes)
{
    for (Text &episode : episodes)
        episode.insert(0, "{text: x, ").append("}");
    Diagnostics diagnostics;
    return readBattleText(
               "sides: [" + host("knights", 800, "melee_attack") + ", " + host("slingers", 600, "defend")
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
        const Interval interval = likelyChance(81, 263);
        QVERIFY(std::abs(interval.low - 0.2553) < 1e-4 && std::abs(interval.high - 0.3662) < 1e-4);
        QCOMPARE(likelyChance(0, 20).low, 0.0);
        QCOMPARE(likelyChance(20, 20).high, 1.0);
    }

    void manyBattlesCanBeCancelled()
    {
        QCOMPARE(
            fightMany(ready(mirrorMatch()), {1, 1'000'000}, 2, [](const Result &result) { return result.seed < 5; })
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
        const Battle rout = withCourse(
            {"happens: [{event: shock, side: 0}], then: [{event: retreat, side: 1, share: 1}]",
             "happens: [{event: shock, side: 0, other: slingers, faces: [front]}], before: [{event: retreat, side: 1}]",
             "happens: [{event: retreat, side: 1}], before: [{event: shock, side: 0}]",
             "happens: [{event: left_field, side: 1, share: 1}], then: [{event: shock, side: 0}]",
             "happens: [{event: shock, side: 0, by_s: 10}]",
             "never: [{event: retreat, side: 1, sector: center, line: 1}]", "never: [{event: retreat, side: 0}]"});
        const Fought fought = fight(rout);
        std::vector<bool> shown;
        for (const Episode &episode : rout.history->course)
            shown.push_back(EpisodeTest(*ready(rout), episode).isShownBy(fought.chronicle.events));
        QCOMPARE(shown, (std::vector{true, true, false, false, false, false, true}));
    }

    void aScoreCountsBothEndsOfTheFieldForTheSameSide()
    {
        const Battle rout =
            withCourse({"happens: [{event: retreat, side: 1}]", "happens: [{event: retreat, side: 0}]"});
        Diagnostics diagnostics;
        const Score found = score(prepareReenactment(config(), rout, {}, {}, diagnostics).value(), {1, 5}, 2).value();
        QCOMPARE(found.odds.wins[0], 10);
        QCOMPARE(found.episodeCounts, (std::vector{10, 0}));
        Marks marks;
        marks.add(found, *rout.history);
        QVERIFY(marks.winners == 1 && marks.losses == 1 && marks.episodesShown == 1 && marks.episodes == 2);
    }

    void anEpisodeAboutTroopsThatAreNotThereIsAnError()
    {
        Diagnostics diagnostics;
        QVERIFY(!prepareReenactment(config(), withCourse({"never: [{event: retreat, side: 0, troops: knigths}]"}), {},
                                    {}, diagnostics));
        QVERIFY(has(messages(diagnostics), "names troops that are not in the battle"));
    }
};

QTEST_GUILESS_MAIN(TestStudy)
#include "test_study.moc"
