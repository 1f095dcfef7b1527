#include "planner/text/advice.h"
#include "sim/study/coach/race.h"
#include "sim/study/coach/search.h"
#include "sim/study/entries.h"
#include "sim/study/findings.h"
#include "sim/study/runs.h"
#include "sim/study/shards.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"

#include "sim/battle/simulation.h"
#include "tests/support/test.h"
#include "viewer/text/words.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::scenes;

namespace {

Study smallTournament()
{
    const auto planTo = [](const Text &order) {
        return battle(singleLineSide("hoplites", 1, order), singleLineSide("hoplites", 1, order)).sides[0].tactic;
    };
    Diagnostics diagnostics;
    return tournament(
               config(), {planTo("retreat"), planTo("melee_attack")},
               {hopliteBattle().sides[0].army,
                battle(singleLineSide("warband", 900, "defend"), singleLineSide("warband", 1, "defend")).sides[0].army},
               {hopliteBattle()}, {1, 3}, diagnostics)
        .value();
}

Text shardOf(const Study &study, Shard shard)
{
    return shardText(study, shard, runStudy(study, shard, 1).value(), {"test", {}}, "shard.json");
}

} // namespace

class TestFindings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNotableRunsAreWhatTheyClaim()
    {
        const ScenarioPtr scenario = scenarioOf(hopliteBattle());
        const Seeds seeds{10, 60};
        const BattleTally tally = runStudy(oddsStudy(scenario, seeds), {}, 2).value().battles[0];
        QCOMPARE_EQ(tally.odds, oddsOf(scenario, seeds, 1));
        const NotableRuns runs = notableRuns(tally, seeds, 0);
        QCOMPARE(Simulation(scenario).fight(runs.best).winner, 0);
        QCOMPARE(Simulation(scenario).fight(runs.worst).winner, 1);
        QCOMPARE(Simulation(scenario).fight(runs.typical).winner, tally.odds.wins[0] > tally.odds.wins[1] ? 0 : 1);
        QCOMPARE(notableRuns(tally, seeds, 1).best, runs.worst);
        const LossSpread spread = spreadOf(tally, 0);
        QCOMPARE_LT(spread.low, spread.median);
        QCOMPARE_LT(spread.median, spread.high);
    }

    void aComparisonTellsADifferenceFromLuck()
    {
        Battle better = hopliteBattle();
        better.sides[0].army.contingents[0].experience = Experience::Elite;
        const auto difference = [](const Battle &other) {
            return differenceOf(
                runStudy(comparison({scenarioOf(hopliteBattle()), scenarioOf(other)}, {}, 0, {1, 60}), {}, 2).value());
        };
        QCOMPARE_EQ(difference(hopliteBattle()).value, 0);
        QVERIFY(!difference(hopliteBattle()).isMoreThanLuck());
        QCOMPARE_GT(difference(better).interval.low, 0.2);
        QVERIFY(difference(better).isMoreThanLuck());

        Tally known{std::vector<BattleTally>(2), {1, 9}};
        known.battles[0].odds.runs = 50;
        QCOMPARE_LT(std::abs(differenceOf(known).pValue - 22.0 / 1024), 1e-9);
        QCOMPARE(differenceOf(known).value, 0.16);
    }

    void theMarginShowsProgressWhileEveryBattleIsLost()
    {
        const auto against4000 = [](int soldiers) {
            return scenarioOf(battle(singleLineSide("swordsmen", soldiers, "melee_attack"),
                                     singleLineSide("swordsmen", 4000, "melee_attack", "experience: elite")));
        };
        const auto difference = [&](int soldiers, Side us) {
            return differenceOf(
                runStudy(comparison({against4000(1000), against4000(soldiers)}, {}, us, {1, 20}), {}, 2).value());
        };
        QCOMPARE_EQ(difference(2000, 0).value, 0);
        QCOMPARE(difference(2000, 0).margin.value().trend, 1);
        QCOMPARE(difference(2000, 1).margin.value().trend, -1);
        QCOMPARE(difference(1000, 0).margin.value().trend, 0);
    }

    void aStudyCarriesOnFromKnownRuns()
    {
        Study study = oddsStudy(scenarioOf(hopliteBattle()), {1, 10});
        const Tally whole = runStudy(study, {}, 2).value();
        Fighter fighter(study.scenarios[0]);
        for (Seed seed = 1; seed <= 6; ++seed)
            study.known.push_back(fighter.fight(seed, {}));
        QCOMPARE_EQ(runStudy(study, {}, 2), whole);
        study.known[5].result.winner.reset();
        QCOMPARE(runStudy(study, {}, 2).value().battles[0].odds.draws(), whole.battles[0].odds.draws() + 1);
    }

    void aRaceFindsTheBestPlanWithAFewBattlesForEach()
    {
        // Every plan always loses. Its merit is that of its seed, its own, and a little chance.
        const auto race = [](int meritOfUnedited, int &battles) {
            std::vector<Candidate> candidates{{Edit{{}, {}, {}, {}, static_cast<float>(meritOfUnedited)}, {}, {}}};
            for (int merit = 0; merit < 60; ++merit)
                candidates.push_back({Edit{{}, {}, {}, {}, static_cast<float>(merit == 41 ? 300 : merit)}, {}, {}});
            return winnerOfRace(candidates, 0, [&](std::vector<Candidate> &left, int runs) {
                for (Candidate &each : left)
                    for (; each.runs() < runs; ++battles)
                        each.outcomes.push_back({1,
                                                 static_cast<int>(each.edit.value().amount) - 900
                                                     + each.runs() % 3 * 200
                                                     + static_cast<int>(scramble(battles) % 100)});
            });
        };
        int battles = 0;
        QCOMPARE(race(0, battles).value().edit.value().amount, 300.0F);
        QCOMPARE_LT(battles, 3 * 60);
        QVERIFY(!race(400, battles));
    }

    void aTournamentFindsAChampionWhereThereIsOne()
    {
        const Study study = smallTournament();
        const Standings standings = standingsOf(study.outline, runStudy(study, {}, 2).value());
        QCOMPARE(standings.champion, 1);
        QCOMPARE(standings.ranking.front(), 1);
        QCOMPARE(standings.overall[1][0], 1.0);
        QCOMPARE(standings.overall[0][1], 0.0);
    }

    void shardsAddUpToExactlyTheWhole()
    {
        for (const Study &study :
             {oddsStudy(scenarioOf(hopliteBattle()), {5, 11}),
              comparison({scenarioOf(hopliteBattle()), scenarioOf(mirrorMatch())}, {"a", "b"}, 1, {1, 7}),
              smallTournament()})
            for (const int count : {1, 4, 13}) {
                const TempFolder folder;
                std::vector<Path> paths;
                for (int index = count; index >= 1; --index)
                    paths.push_back(folder.write(std::to_string(index), shardOf(study, {index, count})));
                Diagnostics diagnostics;
                const StudyResult merged = mergeShards(paths, diagnostics).value();
                QCOMPARE_EQ(merged.outline, study.outline);
                QCOMPARE_EQ(merged.tally, runStudy(study, {}, 2));
            }
    }

    void aMissingRepeatedOrMismatchedShardIsNamed()
    {
        const TempFolder folder;
        const Study study = oddsStudy(scenarioOf(hopliteBattle()), {1, 8});
        const Text first = shardOf(study, {1, 4});
        Diagnostics diagnostics;
        QVERIFY(!mergeShards({folder.write("a", first), folder.write("again", first),
                              folder.write("half", first.substr(0, 90)),
                              folder.write("other", shardOf(oddsStudy(scenarioOf(mirrorMatch()), {1, 8}), {2, 4})),
                              folder.write("d", shardOf(study, {4, 4})),
                              folder.write("edited", replaced(first, "\"runs\":8", "\"runs\":80"))},
                             diagnostics));
        for (const char *words : {"again: error: shard 1 is given twice", "half: error: this is not a whole shard",
                                  "other: error: this shard is not of the same study",
                                  "edited: error: this is not a whole shard", "are missing: 2/4, 3/4"})
            QVERIFY2(has(messages(diagnostics), words), words);
    }

    void shardsFromBuildsThatSimulateDifferentlyAreNotMerged()
    {
        const TempFolder folder;
        const Study study = oddsStudy(scenarioOf(hopliteBattle()), {1, 4});
        const Text other = replaced(shardOf(study, {2, 2}), R"("first_hash":")", R"("first_hash":"0)");
        Diagnostics diagnostics;
        QVERIFY(!mergeShards({folder.write("a", shardOf(study, {1, 2})), folder.write("b", other)}, diagnostics));
        VERIFY_CONTAINS(messages(diagnostics), "its 'first_hash' differs");
    }

    void theSearchIsTheSameOnAnyNumberOfThreadsAndCanBeCancelled()
    {
        const auto search = [](int jobs) {
            return suggest({scenarioOf(hopliteBattle()), 1, budgetOfBattles(300), jobs}).value();
        };
        QCOMPARE_EQ(search(1).tactic, search(3).tactic);
        QCOMPARE_EQ(search(1).after(), search(3).after());
        QVERIFY(!suggest(
            {scenarioOf(hopliteBattle()), 0, budgetOfBattles(1'000'000, [](double spent) { return spent < 1e-5; })}));
    }

    void aSearchThatRanOutOfBudgetSaysSoAndGoesOnWhereItStopped()
    {
        Battle even = shipped("battles/first.battle.yaml");
        even.sides[0].army = even.sides[1].army;
        SearchRequest request{scenarioOf(even), 0, budgetOfBattles(60), 2, 1};
        request.cache = std::make_shared<SearchCache>();
        const Suggestion first = suggest(request).value();
        QVERIFY(!first.isFinished);
        QCOMPARE_GT(first.editsTried, 0);
        QCOMPARE_LT(first.editsTried, first.editsAvailable);
        QCOMPARE_GT(suggest(request)->editsTried, first.editsTried);

        request.budget = budgetOfBattles(3000);
        const Suggestion last = suggest(request).value();
        QVERIFY(last.isFinished);
        QCOMPARE_EQ(last.editsTried, last.editsAvailable);
        QCOMPARE_GT(last.after().winRate(0), 0.9);
    }

    void sharesOfAWholeAddUpToAHundred()
    {
        QCOMPARE(percentTexts({1, 0, 7}), (QStringList{"13%", "0%", "87%"}));
        QCOMPARE(percentTexts({335, 335, 330}), (QStringList{"34%", "33%", "33%"}));
    }

    void everyEditLeavesATacticThatLoads()
    {
        const Battle first = shipped("battles/first.battle.yaml");
        const std::vector<Edit> edits = editsFor(*scenarioOf(first), 0);
        QCOMPARE_GT(edits.size(), 50U);
        Tactic tactic = first.sides[0].tactic;
        for (const Edit &edit : edits) {
            tactic = applied(tactic, edit);
            Diagnostics diagnostics;
            QVERIFY2(readTacticText(tacticText(tactic), *config(), diagnostics) == tactic,
                     messages(diagnostics).c_str());
        }
    }
};

ACIES_TEST(TestFindings)
#include "test_findings.moc"
