#include "sim/replay/recorder.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"
#include "viewer/explain/debrief.h"
#include "viewer/explain/reasons.h"
#include "viewer/render/battle/titles.h"

#include <QScrollBar>
#include <QToolTip>
#include <SQLiteCpp/SQLiteCpp.h>

using namespace acies;
using namespace acies::viewer;
using namespace acies::app;
using namespace acies::scenes;

class TestWatching : public QObject {
    Q_OBJECT

    TempFolder m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        applyTheme(lightTheme());
        Battle first = shipped("battles/first.battle.yaml");
        Diagnostics diagnostics;
        QVERIFY(recordBattle(scenarioOf(first), 1, m_folder / "lost.replay", diagnostics));
        first.sides[0].tactic.sectors[Sector::Center][1].rules[1].order = Order::Defend;
        QVERIFY(recordBattle(scenarioOf(first), 1, m_folder / "stand.replay", diagnostics));
    }

    void theWheelZoomsToThePointerAndADragPans()
    {
        Watcher user(m_folder / "lost.replay");
        const Camera fitted = user.view.camera();
        const QPointF pointer(300, 200);
        const QPointF under = (pointer - user.view.viewTransform().origin) / fitted.scale;
        QWheelEvent wheel(pointer, user.view.mapToGlobal(pointer), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(user.view.viewport(), &wheel);
        QCOMPARE_GT(user.view.camera().scale, 1.9 * fitted.scale);
        QCOMPARE_LT((user.view.viewTransform()(under) - pointer).manhattanLength(), 3);
        User::drag(*user.view.viewport(), {300, 200}, {400, 250});
        QCOMPARE_LT((user.view.viewTransform()(under) - QPointF(400, 250)).manhattanLength(), 3);
        QCOMPARE(user.view.selected(), noBlock);

        const QRectF minimap = user.view.minimapBox();
        QTest::mouseClick(user.view.viewport(), Qt::LeftButton, {},
                          (minimap.center() + QPointF(minimap.width() / 4, 0)).toPoint());
        QCOMPARE_LT(std::abs(user.view.camera().center.x() - 700), 25);
        user.press(Qt::Key_F);
        QCOMPARE_EQ(user.view.camera(), fitted);
        user.click("fit");
        VERIFY_CONTAINS(user.view.viewTransform().scene().adjusted(-3, -3, 3, 3),
                        user.view.snapshot().visuals->landscape->bounds());
    }

    void theCameraFollowsABlockUntilTheUserPans()
    {
        Watcher user(m_folder / "lost.replay");
        QTest::mouseDClick(user.view.viewport(), Qt::LeftButton, {}, user.pixelOf(0));
        user.scrubTo(300);
        QCOMPARE(user.view.camera().center, toScene(user.view.snapshot().blocks[0].position));
        user.view.setFocus();
        user.type("w");
        QVERIFY(!user.view.isFollowing());
    }

    void theKeysDriveTheClock()
    {
        Watcher user(m_folder / "lost.replay");
        user.press(Qt::Key_Right);
        QCOMPARE(user.clock.seconds(), 2.0);
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        user.click("stepBack");
        QCOMPARE(user.clock.seconds(), 60.0);
        const std::vector<TimelineMark> marks = user.find<Timeline>("timeline").marks();
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.clock.seconds(), marks.front().time);
        user.press(Qt::Key_End);
        user.click("previousMoment");
        QCOMPARE(user.clock.seconds(), marks.back().time);
        user.press(Qt::Key_Up);
        QCOMPARE(user.find<QComboBox>("speed").currentText(), "60×");
        user.type("j");
        QTRY_VERIFY(user.clock.seconds() < marks.back().time);
        user.choose("speed", "600×");
        QTRY_COMPARE_WITH_TIMEOUT(user.clock.direction(), 0, 60'000);
        QCOMPARE(user.clock.seconds(), 0.0);
    }

    void motionIsSmoothBetweenTicks()
    {
        Watcher user(m_folder / "lost.replay");
        std::vector<float> north;
        for (const double seconds : {20.0, 21.0, 22.0}) {
            user.clock.seek(seconds);
            north.push_back(user.view.snapshot().blocks[2].position.y);
        }
        QCOMPARE_LT(north[0], north[2]);
        QCOMPARE_LT(std::abs(north[1] - (north[0] + north[2]) / 2), 0.01F);
    }

    void aMomentLooksTheSameHoweverItWasReached()
    {
        const auto arrive = [&](const std::vector<double> &stops) {
            Watcher user(m_folder / "lost.replay");
            user.walkMenu("show", {"Trails"});
            user.type("2");
            for (const double seconds : stops)
                user.clock.seek(seconds);
            return user.screen();
        };
        std::vector<double> straight;
        for (int seconds = 0; seconds <= 621; seconds += 3)
            straight.push_back(seconds);
        const QImage played = arrive(straight);
        QCOMPARE_EQ(arrive({9999, 700, 0, 621}), played);
        QCOMPARE_NE(arrive({618}), played);
    }

    void eachOverlayChangesThePicture()
    {
        Watcher user(m_folder / "lost.replay");
        user.scrubTo(310);
        for (const char *box : {"Tags", "Less motion", "Missiles", "Blocks as counters", "Orders", "Trails", "Ranges",
                                "Losses", "Grid", "Legend"}) {
            const QRect belowTheBar(0, 60, user.view.width(), user.view.height() - 60);
            user.screen();
            const QImage before = user.view.grab(belowTheBar).toImage();
            user.walkMenu("show", {box});
            QVERIFY2(user.view.grab(belowTheBar).toImage() != before, box);
        }
    }

    void theInspectorExplainsTheSelectedBlock()
    {
        Watcher user(m_folder / "lost.replay");
        user.scrubTo(330);
        QTest::mouseClick(user.view.viewport(), Qt::LeftButton, {}, user.pixelOf(0));
        QCOMPARE(user.text("blockName"), "Blue knights");
        QCOMPARE(user.text("ruleInForce"), "Rule 2 applies: when missiles fly, melee attack.");
        VERIFY_CONTAINS(user.text("why"), "Red knights");
        QCOMPARE(user.text("mainCause"), "The shock of a charge");
        VERIFY_STARTS_WITH(user.text("target"), "Red knights: in contact");
        VERIFY_CONTAINS(user.text("target"), "Score");
        user.type("..");
        QCOMPARE(user.text("blockName"), "Blue archers");
        VERIFY_CONTAINS(user.text("runnerUp"), "Score");

        QHelpEvent hover(QEvent::ToolTip, user.pixelOf(0), user.view.mapToGlobal(user.pixelOf(0)));
        QApplication::sendEvent(user.view.viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "Blue knights");
    }

    void aSentenceOfTheStoryLeadsToItsMoment()
    {
        Watcher user(m_folder / "lost.replay");
        user.type("2");
        auto &story = user.find<StoryPanel>("story");
        QTextCursor cursor = story.document()->find("first blows");
        cursor.setPosition(cursor.selectionStart() + 2);
        QTest::mouseClick(story.viewport(), Qt::LeftButton, {}, story.cursorRect(cursor).center());
        const std::vector<BattleEvent> &events = user.view.loadedReplay()->summary().events;
        const BattleEvent shock = *std::find_if(events.begin(), events.end(), [](const BattleEvent &event) {
            return event.kind == BattleEventKind::Shock;
        });
        QCOMPARE(user.clock.seconds(), shock.tick * tickSeconds);
        QCOMPARE(user.view.selected(), shock.block);
        VERIFY_CONTAINS(story.extraSelections().at(0).cursor.selectedText(), "first blows");
    }

    void theDebriefLeadsToEachRuleAndToThePlanner()
    {
        Battle alone = mirrorMatch();
        alone.sides[1].tactic.name = "Theirs";
        Diagnostics diagnostics;
        QVERIFY(recordBattle(scenarioOf(alone), 4, m_folder / "alone.replay", diagnostics));
        Watcher user(m_folder / "alone.replay");
        user.type("3");
        user.choose("debriefSide", "The plan of Red");
        user.click("debrief/center1/goTo2");
        VERIFY_STARTS_WITH(user.text("debrief/center1/fate2"),
                           "Applied from " + clockText(static_cast<Seconds>(user.clock.seconds())));
        user.click("changeThePlanButton");
        QCOMPARE(user.currentView(), "plan");
        QCOMPARE_EQ(user.workspace.battle.tactic(), alone.sides[1].tactic);
        user.press(Qt::Key_F5);
        user.wait();
        QCOMPARE(user.view.loadedReplay()->summary().result.hash, fight(alone, 4).result().hash);
    }

    void twoBattlesShareATimelineAndShowWhereTheyDiverge()
    {
        Watcher user(m_folder / "lost.replay");
        user.answerNextFileDialog(m_folder / "stand.replay");
        user.pick("compareButton", "f");
        VERIFY_CONTAINS(user.text("parting"),
                        "Blue swordsmen have the order “Melee attack” on the left and “Defend” on the right");
        user.click("goToParting");
        const auto &other = user.find<BattleView>("otherField");
        const BlockId id = user.view.selected();
        QCOMPARE_NE(other.shownFrame()->blocks[id].order, user.view.shownFrame()->blocks[id].order);
        user.click("stepBack");
        QCOMPARE_EQ(other.shownFrame()->blocks, user.view.shownFrame()->blocks);
        user.click("field/zoomIn");
        QCOMPARE_EQ(other.camera(), user.view.camera());
        user.click("stopComparing");
        QVERIFY(!other.isVisible());
    }

    void aNoteStaysInTheReplay()
    {
        const Path path = m_folder.write("noted.replay", bytesOf(m_folder / "lost.replay"));
        {
            Watcher user(path);
            user.press(Qt::Key_PageDown);
            user.type(".n<b>why</b> not turn? '); --");
            user.press(Qt::Key_Return);
        }
        Watcher user(path);
        user.type("4");
        auto &list = user.find<NoteList>("noteList");
        VERIFY_ENDS_WITH(list.item(0)->text(), "\n<b>why</b> not turn? '); --");
        const QRect card = list.visualItemRect(list.item(0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, card.center());
        QCOMPARE_EQ(user.view.selected(), 0);
        QCOMPARE_GT(user.clock.seconds(), 0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, NoteList::removeButtonOf(card).center());
        Diagnostics diagnostics;
        QVERIFY(Replay::open(path, diagnostics)->notes().empty());
    }

    void notesOnAnUnsavedBattleAreAskedAbout()
    {
        User user;
        user.press(Qt::Key_F5);
        user.wait();
        user.type("nkeep me");
        user.press(Qt::Key_Return);
        user.answerNextMessageBox(QMessageBox::Save);
        user.answerNextFileDialog(m_folder / "kept.replay");
        QVERIFY(user.window.close());
        Diagnostics diagnostics;
        QCOMPARE(Replay::open(m_folder / "kept.replay", diagnostics)->notes().at(0).text, "keep me");
    }

    void aBadReplayLeavesTheOpenOneOpen()
    {
        Watcher user(m_folder / "lost.replay");
        const Text whole = bytesOf(m_folder / "lost.replay");
        const LoadedReplayPtr open = user.view.loadedReplay();
        for (const Text &bytes : {Text(), whole.substr(0, whole.size() / 2), Text("\x89PNG\r\n")}) {
            user.open(m_folder.write("bad.replay", bytes));
            VERIFY_CONTAINS(user.text("message"), QRegularExpression("bad.replay: .*(damaged|not an Acies replay)"));
            QCOMPARE_EQ(user.view.loadedReplay(), open);
        }
        SQLite::Database(m_folder.write("torn.replay", whole).string(), SQLite::OPEN_READWRITE)
            .exec("UPDATE chunks SET frames = substr(frames, 9) WHERE number = 1");
        user.open(m_folder / "torn.replay");
        user.scrubTo(300);
        VERIFY_CONTAINS(user.text("message"), "torn.replay: error: this replay is damaged");
        user.scrubTo(700);
        QCOMPARE_GT(user.view.shownFrame()->time(), 690);
    }

    void theScoreboardHidesNoneOfADeepArmy()
    {
        Battle deep = shipped("history/cannae/cannae.battle.yaml");
        deep.timeLimit = 10;
        Diagnostics diagnostics;
        QVERIFY(recordBattle(scenarioOf(deep), 1, m_folder / "deep.replay", diagnostics));
        Watcher user(m_folder / "deep.replay", {1280, 720});
        const double barEnd = scoreboardBox(user.view.viewport()->rect()).bottom();
        for (BlockId id = 0; id < std::ssize(user.view.snapshot().blocks); ++id)
            QCOMPARE_GT(user.pixelOf(id).y() - user.view.viewTransform().blockPixels() / 2, barEnd);
    }

    void nothingIsCutOffOnASmallDarkScreen()
    {
        applyTheme(darkTheme());
        Watcher user(m_folder / "lost.replay", {1280, 720});
        user.scrubTo(280);
        for (const BlockId id : {0, 7, 20}) {
            QTest::mouseClick(user.view.viewport(), Qt::LeftButton, {}, user.pixelOf(id));
            QCOMPARE(user.view.selected(), id);
        }
        const QImage screen = user.screen();
        QCOMPARE(screen.size(), QSize(1280, 720) * user.window.devicePixelRatioF());
        for (const QWidget *widget : user.window.findChildren<QWidget *>())
            if (widget->isVisible()
                && (qobject_cast<const QAbstractButton *>(widget) != nullptr
                    || qobject_cast<const QLabel *>(widget) != nullptr)) {
                QVERIFY2(widget->width() >= widget->minimumSizeHint().width(), qPrintable(widget->objectName()));
                QVERIFY2(widget->mapTo(&user.window, widget->rect().topRight()).x() < 1280,
                         qPrintable(widget->objectName()));
            }
        const QLabel &why = user.find<QLabel>("why");
        const QColor behind =
            screen.pixelColor(why.mapTo(&user.window, QPoint(-3, 3)) * user.window.devicePixelRatioF());
        QCOMPARE_GT(why.palette().color(QPalette::WindowText).lightness() - behind.lightness(), 150);
        applyTheme(lightTheme());
    }
};

ACIES_TEST(TestWatching)
#include "test_watching.moc"
