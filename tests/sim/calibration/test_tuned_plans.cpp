// Tests how well the shipped plans, the coach and the computer general do under the shipped config.
#include "planner/text/advice.h"
#include "sim/study/coach/search.h"
#include "sim/study/entries.h"
#include "sim/study/findings.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "viewer/text/words.h"
#include <QRegularExpression>

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::scenes;

class TestTunedPlans : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noShippedPlanBeatsAllTheOthersWithEveryArmy()
    {
        Diagnostics diagnostics;
        const Study study = loadTournament(config(), {}, {}, {1, 2}, diagnostics).value();
        QCOMPARE(messages(diagnostics), "");
        QCOMPARE_GE(study.outline.entrants.size(), 8U);
        QCOMPARE_GE(study.outline.armies.size(), 4U);
        QVERIFY(!standingsOf(study.outline, runStudy(study, {}, 2).value()).champion);
    }

    void theCoachImprovesTheFirstBattlesPlanAndConfirmsItOnFreshSeeds()
    {
        Battle first = shipped("battles/first.battle.yaml");
        const Suggestion found = suggest({scenarioOf(first), 0, budgetOfBattles(900), 2, 2}).value();
        QCOMPARE_LT(found.before.winRate(0), 0.35);
        QCOMPARE_GE(found.after().winRate(0), 0.7);
        VERIFY_CONTAINS(adviceText(*scenarioOf(first), found, 0),
                        QRegularExpression("^(Knights|Swordsmen|Archers): .+: \\d+% to \\d+%$"));
        first.sides[0].tactic = found.tactic;
        QCOMPARE_EQ(oddsOf(scenarioOf(first), found.confirmedOn, 2), found.after());
        QCOMPARE_GT(found.confirmedOn.first, 100'000U);
    }

    void theComputerGeneralPlacesAnyArmyAndDoesBetterAtAHigherStrength()
    {
        Army everything;
        for (const ContingentType &type : config()->types)
            everything.contingents.push_back({type.id, 10, {}, {}});
        Diagnostics diagnostics;
        QVERIFY(formBlocks(*config(), everything, plainPlan(*config(), everything), {}, {}, diagnostics));
        QCOMPARE(messages(diagnostics), "");

        const ScenarioPtr scenario =
            scenarioOf(battle(side(troops("spearmen", 1600) + ", " + troops("heavy_cavalry", 660), ""),
                              singleLineSide("spearmen", 2000, "defend", "experience: veteran")));
        const auto rate = [&](Strength strength) {
            return draftPlan({scenario, 0, {}, 2}, strength).value().after().winRate(0);
        };
        QCOMPARE_GT(rate(Strength::Competent), rate(Strength::Novice) + 0.1);
    }
};

ACIES_TEST(TestTunedPlans)
#include "test_tuned_plans.moc"
