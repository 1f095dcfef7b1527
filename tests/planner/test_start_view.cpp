#include "planner/start/file_card.h"
#include "planner/start/start_view.h"
#include "sim/formats/library.h"
#include "sim/replay/recorder.h"
#include "tests/support/army_text.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::app;
using namespace acies::scenes;

namespace {

qsizetype cardsSeenBy(const User &user)
{
    const QList<FileCard *> cards = user.window.findChildren<FileCard *>();
    return std::count_if(cards.begin(), cards.end(), [](const QWidget *card) { return card->isVisible(); });
}

} // namespace

class TestStartView : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void aNewcomerWatchesTheDefeatPassesTheFirstLessonAndGoesOn()
    {
        const TempFolder home;
        {
            User user({1280, 720}, home.path());
            QCOMPARE(user.currentView(), "start");
            user.click("nextLesson");
            user.wait();
            user.click("lessonMain");
            user.wait();
            QCOMPARE(user.loadedReplay()->summary().result.winner, 1);
            QVERIFY(!user.sees("lessonStrip"));
            user.click("skipToTheResult");
            VERIFY_CONTAINS(user.text("lessonStrip"), "Change the plan");
            user.click("changeThePlanButton");
            user.click("lessonLesser");
            QCOMPARE(user.text("hint"), toQt(user.battleDocument.battle().lesson->hints[0]));
            VERIFY_CONTAINS(user.text("lessonTask"), "70%");
            auto &map = user.find<PlanMap>("field");
            User::drag(*map.viewport(), map.pixelOf({PlanMap::Part::NewArrow, {}}).toPoint(),
                       map.viewTransform()(map.sketch().enemy.middle()).toPoint());
            QTRY_VERIFY_WITH_TIMEOUT(user.text("lessonTask").contains("Now fight"), 60'000);
            QVERIFY(!user.userSettings.hasPassed(*user.battleDocument.loaded().path));
            user.click("lessonMain");
            user.wait();
            auto &wayBack = user.find<QPushButton>("changeThePlanButton");
            QCOMPARE(wayBack.text(), "Change the plan");
            user.click("skipToTheResult");
            QCOMPARE(wayBack.text(), "Back to the lesson");
            user.click("changeThePlanButton");
            VERIFY_CONTAINS(user.text("lessonTask"), "Passed");
            user.answerNextMessageBox(QMessageBox::Cancel);
            user.click("lessonMain");
            user.wait();
            QCOMPARE_NE(user.battleDocument.battle().lesson->idea, "Ranks");
            VERIFY_CONTAINS(user.text("title"), "(edited)");
            user.answerNextMessageBox(QMessageBox::Discard);
            user.click("lessonMain");
            user.wait();
            QCOMPARE(user.battleDocument.battle().lesson->idea, "Ranks");
        }
        User again({1280, 720}, home.path());
        QCOMPARE(again.find<QPushButton>("arrows.battle.yaml/open").text(), "Play it again");
        again.click("nextLesson");
        again.wait();
        QCOMPARE(again.battleDocument.battle().lesson->idea, "Ranks");
    }

    void aLessonIsNotPassedByWeakeningTheEnemyButIsByItsSolution()
    {
        const TempFolder folder;
        User user;
        user.workspace.opener.openFiles({lessonPaths().front()});
        user.wait();
        user.answerNextFileDialog(folder.write("run.yaml", "center: [" + line(bows, "retreat") + "]"));
        user.walkMenu("against", {"From a file…"});
        user.waitForOdds();
        QCOMPARE(user.text("winRate"), "100%");
        VERIFY_CONTAINS(user.text("lessonTask"), "only your own plan");
        user.click("undoButton");
        for (std::size_t click = 0; click <= user.battleDocument.battle().lesson->hints.size(); ++click)
            user.click("lessonLesser");
        user.pressAndWait(Qt::Key_F5); // The battle may be fought before its odds are known.
        user.clickView("plan");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("lessonTask").contains("Passed"), 60'000);
    }

    void historicalBattlesOpenFromEitherSideAndPlansJoinThem()
    {
        User user({1440, 1300});
        user.press(Qt::Key_0, Qt::ControlModifier);
        user.clickTab("shelves", StartView::History);
        QCOMPARE(cardsSeenBy(user), 20);
        user.click("cannae.battle.yaml/openOther");
        user.wait();
        QCOMPARE_EQ(user.battleDocument.side(), 1);
        VERIFY_STARTS_WITH(user.battleDocument.battle().name, "Cannae");
        user.press(Qt::Key_0, Qt::ControlModifier);
        user.clickTab("shelves", StartView::Plans);
        QCOMPARE_GE(cardsSeenBy(user), 8);
        user.click("oblique-order.tactic.yaml");
        user.wait();
        QCOMPARE(user.battleDocument.battle().sides[1].tactic.name, "Oblique order");
        QVERIFY(!user.battleDocument.savePath(planOf(1)));
    }

    void theUsersOwnFilesAreListedWithPictures()
    {
        const TempFolder folder;
        Diagnostics diagnostics;
        const Battle duel =
            battle(singleLineSide("hoplites", 900, "melee_attack"), singleLineSide("knights", 400, "defend"));
        QVERIFY(recordBattle(scenarioOf(duel), 1, folder / "r.replay", diagnostics));
        const std::vector<Path> paths{folder / "r.replay", folder.write("b.yaml", battleText(duel)),
                                      folder.write("a.yaml", armyText(duel.sides[1].army)),
                                      folder.write("t.yaml", tacticText(duel.sides[1].tactic))};
        User user;
        for (const Path &path : paths) {
            user.open(path);
            const QImage picture = filePreviewOf(path, {{}, config(), &theme(), 1}).thumbnail;
            int blue = 0;
            for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
                blue += picture.pixelColor(pixel % picture.width(), pixel / picture.width()) == theme().sides[0];
            QVERIFY2(blue > 20, path.c_str());
        }
        folder.write("a.yaml", "contingents: [");
        std::filesystem::remove(folder / "t.yaml");
        user.press(Qt::Key_0, Qt::ControlModifier);
        user.clickTab("shelves", StartView::Yours);
        QCOMPARE(cardsSeenBy(user), 3);
        user.click("r.replay/open");
        user.wait();
        QCOMPARE(user.currentView(), "watch");
    }
};

ACIES_TEST(TestStartView)
#include "test_start_view.moc"
