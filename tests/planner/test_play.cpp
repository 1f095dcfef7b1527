#include "planner/play/play_page.h"
#include "sim/formats/library.h"
#include "sim/game/skills.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

#include <csignal>
#include <fstream>

using namespace acies;
using namespace acies::planner;
using namespace acies::scenes;

class TestPlay : public QObject {
    Q_OBJECT

    static const SoloGame &gameOf(const User &user) { return user.workspace.page<PlayPage>().session().game(); }

    static void clickAndWait(User &user, const QString &path)
    {
        user.click(path);
        user.wait();
    }

    /// Fights, skips the showing, and goes back to the game.
    static void fightTheRound(User &user)
    {
        clickAndWait(user, "commit");
        QCOMPARE(user.currentView(), "watch");
        QVERIFY(user.watchView().hidesResult());
        QCOMPARE(user.find<QPushButton>("changeThePlanButton").text(), "Go on with the game");
        user.click("skipToTheResult");
        user.click("endChangeThePlan");
        QCOMPARE(user.currentView(), "play");
    }

    /// A designer's campaign, with armies small enough to fight quickly and an enemy weak enough to beat.
    static Path campaignFile(const Path &folder)
    {
        Text yaml = "name: Raid\npoints: 260\npay: 30\nplaces: {hills: [Tor], woods: [Holt], rivers: [Beck]}\n"
                    "ours: {name: Us, troops: [{type: swordsmen, least: 0.5}, {type: knights, after_wins: 1}]}\n"
                    "theirs: {name: Them, troops: [{type: levy_spearmen}]}\nstages:\n";
        for (int stage = 0; stage < 5; ++stage)
            yaml += "  - fields: [{name: Farm, enemy_points: 70, reward_points: 40}, {name: Fold, enemy_points: 70, "
                    "defends: true, reward_troops: {type: archers, soldiers: 400}}]\n";
        std::ofstream(folder / "raid.campaign.yaml") << yaml;
        return folder / "raid.campaign.yaml";
    }

    TempFolder m_folder;

private Q_SLOTS:
    void aGameHasTheEditorsKeysAndMenuAndTakesAndSavesPlans()
    {
        User user({1280, 720});
        const Battle outside = user.battleDocument.battle();
        user.open(campaignFile(m_folder.path()));
        user.click("firstField");
        clickAndWait(user, "march");
        const auto plan = [&] { return gameOf(user).battle->sides[0].tactic; };
        const Tactic offered = plan();
        user.click("center1");
        user.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(plan().places().size(), offered.places().size() + 1);
        const Tactic split = plan();
        user.answerNextFileDialog(m_folder.path() / "mine.tactic.yaml");
        user.walkMenu("gamePlans", {"Save this plan…"});
        user.click("gameUndo");
        QCOMPARE_EQ(plan(), offered);
        user.walkMenu("gamePlans", {"Shield wall"});
        QCOMPARE(plan().name, "Shield wall");
        user.answerNextFileDialog(m_folder.path() / "mine.tactic.yaml");
        user.walkMenu("gamePlans", {"From a file…"});
        QCOMPARE_EQ(plan(), split);

        auto &edit = *user.window.findChild<QMenu *>("editMenu");
        edit.popup({});
        User::walkOpenMenu({"Start from an empty plan"});
        QVERIFY(plan().places().empty());
        QVERIFY(!user.window.findChild<QAction *>("takePlan")->isEnabled());
        QCOMPARE_EQ(user.battleDocument.battle(), outside);
    }

    void aWholeCampaignIsPlayedAndResumesAfterAKill()
    {
        if (const std::optional<std::string> home = childArgument()) {
            User user({1280, 720}, *home);
            user.open(campaignFile(*home));
            user.click("firstField");
            QVERIFY(!user.sees("knights"));
            clickAndWait(user, "march");
            fightTheRound(user);
            QCOMPARE(user.text("gameHeading"), "★ Victory without help");
            VERIFY_CONTAINS(user.text("gameText"), "You can now raise knights.");
            clickAndWait(user, "nextRound");
            user.click("otherField");
            QVERIFY(user.sees("knights"));
            clickAndWait(user, "march");
            user.enter("depth", "2");
            std::ofstream(Path(*home) / "at-the-kill") << gameText({gameOf(user), config()});
            QCOMPARE(std::raise(SIGKILL), 0);
        }
        const TempFolder home;
        const ProgramResult killed = runThisTestInChild(home.path().string());
        QVERIFY2(killed.status == -1, qPrintable(killed.out));
        User user({1280, 720}, home.path());
        clickAndWait(user, "continue");
        QCOMPARE(gameText({gameOf(user), config()}), bytesOf(home / "at-the-kill"));
        QCOMPARE(gameOf(user).battle->sides[0].tactic.line({}).depth, 2);
        user.walkMenu("gamePlans", {"Your last plan"});
        QCOMPARE_EQ(gameOf(user).battle->sides[0].tactic, gameOf(user).rounds[0].plan);
        user.answerNextMessageBox(QMessageBox::Yes);
        user.click("decline");
        QCOMPARE(user.text("gameHeading"), "You marched away");
        while (!isOver(gameOf(user))) {
            clickAndWait(user, "nextRound");
            user.click("firstField");
            clickAndWait(user, "march");
            fightTheRound(user);
        }
        QCOMPARE(gameOf(user).rounds.size(), 5U);
        QCOMPARE(user.text("gameHeading"), "The campaign is won");
        user.clickView("start");
        QVERIFY(!user.sees("continue"));
    }

    void aMatchHidesTheEnemysPlanAndRationsHelp()
    {
        User user;
        user.press(Qt::Key_G, Qt::ControlModifier);
        user.choose("opponent", "Competent");
        user.workspace.page<PlayPage>().start(SoloGame::Mode::Match, 5);
        const int given = gameOf(user).bought[0];
        const QString card = QString::fromStdString(gameOf(user).offers[0].type);
        QVERIFY(!user.find(card + "/more").isEnabled());
        user.click(card + "/fewer");
        QCOMPARE_LT(gameOf(user).bought[0], given);
        clickAndWait(user, "march");
        const Tactic shown = user.find<PlanMap>("field").sketch().scenario->battle.sides[1].tactic;
        for (const LinePlace place : shown.places())
            QCOMPARE_EQ(shown.line(place).rules, std::vector<Rule>(1));
        QVERIFY(!user.sees("rehearse"));

        clickAndWait(user, "ownGuess");
        user.enter("depth", "3");
        clickAndWait(user, "ownGuess");
        for (int reading = 0; reading < readingsPerRound; ++reading)
            clickAndWait(user, "readOdds");
        QVERIFY(!user.find("readOdds").isEnabled());
        QVERIFY(gameOf(user).ownGuess.value().winPercent && gameOf(user).ownGuess->tactic.line({}).depth == 3);
        VERIFY_CONTAINS(user.text("guessRemark"), "worst case");
        clickAndWait(user, "askAdvice");
        QVERIFY(user.sees("gameAdvice"));

        for (fightTheRound(user); !isOver(gameOf(user)); fightTheRound(user))
            clickAndWait(user, "nextRound");
        QVERIFY(gameOf(user).rounds[0].wasHelped && !gameOf(user).rounds[1].wasHelped);
        VERIFY_STARTS_WITH(user.text("gameHeading"), "The match is");
    }

    void aFriendAnswersAChallengeAndItsAuthorChecksTheAnswer()
    {
        {
            User author;
            author.answerNextFileDialog(m_folder / "mine.challenge.yaml");
            author.walkMenu("Battle", {"Export as a challenge…"});
            VERIFY_CONTAINS(author.text("message"), "anyone who reads the file can see it");
        }
        {
            User guest;
            guest.open(m_folder / "mine.challenge.yaml");
            clickAndWait(guest, "march");
            QVERIFY(!guest.sees("readOdds"));
            fightTheRound(guest);
            clickAndWait(guest, "nextRound");
            guest.click("archers/fewer");
            clickAndWait(guest, "march");
            fightTheRound(guest);
            VERIFY_CONTAINS(guest.text("gameText"),
                            QRegularExpression("First attempt: \\d+ wins of 20.*\nBest, attempt . of 2"));
            guest.answerNextFileDialog(m_folder / "theirs.answer.yaml");
            clickAndWait(guest, "exportGame");
        }
        User author;
        author.open(m_folder / "theirs.answer.yaml");
        VERIFY_CONTAINS(author.text("message"), "is true. First attempt");
    }

    void aHistoricalBattleStatesAGoalAndKeepsAttempts()
    {
        User user;
        user.openFiles({shippedPath("history/marathon/marathon.battle.yaml")});
        VERIFY_CONTAINS(user.text("lessonTask"), QRegularExpression("^Goal: .*(Easy|fair fight|Hard)"));
        const Tactic given = user.battleDocument.tactic();
        const auto fightAndReturn = [&] {
            user.pressAndWait(Qt::Key_F5);
            user.clickView("plan");
        };
        fightAndReturn();
        user.battleDocument.editPlan("Run", [](Tactic &plan) {
            for (const LinePlace place : plan.places())
                plan.line(place).rules.assign(1, {}), plan.line(place).rules[0].order = Order::Retreat;
        });
        fightAndReturn();
        const std::vector<Attempt> attempts = user.userSettings.attemptsAt(*user.battleDocument.loaded().path, 0);
        QVERIFY(attempts.size() == 2 && attempts[0].isWon && !attempts[1].isWon);
        user.walkMenu("attempts",
                      {QString("1: won, losing %1 ★ best").arg(viewer::percentText(attempts[0].lostShare))});
        QCOMPARE_EQ(user.battleDocument.tactic(), given);
    }

    void eachLessonsSolutionUsesItsIdeaAndItsGivenPlanDoesNot()
    {
        for (const Path &path : lessonPaths()) {
            Diagnostics diagnostics;
            Battle lesson = loadBattle(path, {}, diagnostics).value().battle;
            const Tactic given = lesson.sides[0].tactic;
            const auto usesIdea = [&](const Tactic &plan) {
                lesson.sides[0].tactic = plan;
                const FoughtBattle fought = fight(lesson);
                return showsSkill(lesson.lesson->uses.value(), given, plan,
                                  debriefOf(fought.summary, fought.frames.back()));
            };
            QVERIFY2(!usesIdea(given), path.c_str());
            QVERIFY2(
                usesIdea(loadTactic(resolvePath(path, lesson.lesson->solution), config().get(), diagnostics).value()),
                path.c_str());
        }
    }
};

ACIES_TEST(TestPlay)
#include "test_play.moc"
