#include "sim/io/json.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"
#include "viewer/widgets/charts.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::app;
using namespace acies::scenes;

class TestOddsView : public QObject {
    Q_OBJECT

    void start(User &user, int study) const
    {
        user.open(m_folder / "duel.yaml");
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.clickTab("studies", study);
    }

    TempFolder m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        applyTheme(lightTheme());
        m_folder.write("duel.yaml", battleText(hopliteBattle()));
    }

    void theOddsRunAutomaticallyAndLinkToTheirBattles()
    {
        User user;
        start(user, 0);
        const Odds odds = oddsOf(scenarioOf(hopliteBattle()), {}, 2);
        VERIFY_CONTAINS(user.text("chance"), percentText(odds.winRate(0), 1));
        user.answerNextFileDialog(m_folder / "odds.json");
        user.pick("exportFindingsButton", "j");
        QCOMPARE(Json::parse(bytesOf(m_folder / "odds.json"))["win_rate"].get<double>(), odds.winRate(0));
        for (const auto &[name, winner] : {std::pair("watchBest", 0), {"watchWorst", 1}}) {
            user.press(Qt::Key_3, Qt::ControlModifier);
            user.click(name);
            user.wait();
            QCOMPARE(user.loadedReplay()->summary().result.winner, winner);
        }
    }

    void aStudyCanBeCancelledAndKeepsItsFiguresSoFar()
    {
        User user;
        start(user, 0);
        user.find<QSpinBox>("runs").setValue(50'000'000);
        user.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(user.find("odds").findChild<ProgressStrip *>()->isVisible()
                                     && user.window.findChild<OutcomeBar *>("outcomes"),
                                 60'000);
        user.click("odds/cancel");
        VERIFY_CONTAINS(user.text("stale"), "stopped early");
        QVERIFY(user.find("watchTypical").isEnabled());
    }

    void twoPlansOrTwoConfigsAreCompared()
    {
        User user;
        start(user, 1);
        user.answerNextFileDialog(m_folder.write("run.yaml", "center: [" + line(foot, "retreat") + "]"));
        user.click("choosePlan");
        user.click("run");
        user.wait();
        VERIFY_CONTAINS(user.text("difference"), QRegularExpression("by -\\d+.*more than luck"));
        user.answerNextFileDialog(m_folder.write("mod/m.yaml", "weapons: {longbow: {range_m: 10}}").parent_path());
        user.click("chooseMod");
        user.click("run");
        user.wait();
        VERIFY_CONTAINS(user.text("difference"), QRegularExpression("by 0.0 points.*could be luck"));
    }

    void aTournamentRanksThePlayersPlanAmongTheShippedOnes()
    {
        User user;
        start(user, 2);
        user.choose("scope", "Your army on this field");
        user.click("run");
        user.wait();
        const QString ranking = user.find("heatMap").accessibleName();
        VERIFY_CONTAINS(ranking, "(yours)");
        VERIFY_CONTAINS(ranking, "Oblique order");
        user.answerNextFileDialog(m_folder / "league.csv");
        user.pick("exportFindingsButton", "c");
        QCOMPARE(QString::fromStdString(bytesOf(m_folder / "league.csv")).count('\n'), 1 + 9 * 8);
    }

    void theLiveOddsSayWarmerWhileEveryBattleIsLostAndTheOddsViewCarriesOnFromThem()
    {
        User user;
        user.open(
            m_folder.write("lost.yaml",
                           battleText(battle(singleLineSide("swordsmen", 1500, "retreat"),
                                             singleLineSide("swordsmen", 4000, "melee_attack", "experience: elite")))));
        user.walkMenu("View", {"Live odds"});
        user.walkMenu("rule1/order", {"Defend"});
        user.waitForOdds();
        QCOMPARE(user.text("winRate"), "0%");
        QVERIFY(user.find("oddsChange").isVisible());
        QCOMPARE(user.text("oddsChange"), "▲ warmer");
        user.battleDocument.undoStack().undo();
        user.waitForOdds();
        QCOMPARE(user.text("oddsChange"), "▼ colder");

        // Only a view that uses Plan's runs can show these forged victories.
        for (Run &run : user.battleDocument.knownRunsOf(user.battleDocument.battle())->runs | std::views::take(250))
            run.result.winner = 0;
        user.pressAndWait(Qt::Key_3, Qt::ControlModifier);
        VERIFY_CONTAINS(user.text("chance"), "25.0%");
    }

    void theLiveOddsFollowEachEditAndTellTheChange()
    {
        User user;
        user.open(m_folder / "duel.yaml");
        VERIFY_CONTAINS(user.text("oddsDetail"), "off");
        user.walkMenu("View", {"Live odds"});
        user.waitForOdds();
        const QString before = percentText(winRate(hopliteBattle(), 1000));
        QCOMPARE(user.text("winRate"), before);
        user.walkMenu("rule1/order", {"Leave the field"});
        user.waitForOdds();
        QCOMPARE(user.text("winRate"), "0%");
        VERIFY_ENDS_WITH(user.text("oddsDetail"), "1,000 battles; " + before + " before this edit");
        QCOMPARE(user.text("oddsChange"), "▼ " + before.chopped(1));
        user.click("suggestChange");
        user.wait();
        VERIFY_STARTS_WITH(user.text("advice"), "Hoplites: ");
        user.click("applyChange");
        user.waitForOdds();
        QVERIFY(!user.sees("advice"));
        VERIFY_STARTS_WITH(user.text("oddsChange"), "▲");
        user.click("watchTypicalNow");
        user.wait();
        const Study study = oddsStudy(scenarioOf(user.battleDocument.battle()), {});
        QCOMPARE(user.loadedReplay()->summary().result.seed,
                 notableRuns(runStudy(study, {}, 2)->battles[0], {}, 0).typical);
    }

    void aDraftedPlanCanBeTakenAndUndone()
    {
        const Battle uneven =
            battle(singleLineSide("hoplites", 2400, "defend"), singleLineSide("hoplites", 2000, "defend"));
        User user;
        user.open(m_folder.write("uneven.yaml", battleText(uneven)));
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.clickTab("studies", 3);
        user.choose("what", "A new plan by the computer general: competent");
        user.click("run");
        user.wait();
        VERIFY_STARTS_WITH(user.text("advice1"), "Hoplites: ");
        user.click("takePlan");
        QCOMPARE(user.currentView(), "plan");
        QCOMPARE_GT(winRate(user.workspace.battle.battle()), 0.6);
        user.click("undoButton");
        QCOMPARE_EQ(user.workspace.battle.battle(), uneven);
    }
};

ACIES_TEST(TestOddsView)
#include "test_odds_view.moc"
