#include "planner/tactic/slot_tile.h"
#include "tests/app/user.h"
#include "tests/support/scenes.h"

#include <QDoubleSpinBox>
#include <QTest>

using namespace acies;
using namespace acies::scenes;

class TestPlanning : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void aPlayerEditsThePlanFightsAndSeeksBothWays()
    {
        User user;
        user.click("right1/removeLine");
        user.click("left1");
        user.choose("rule1/order", "Flank attack");
        user.press(Qt::Key_F5);
        user.wait();
        QCOMPARE(user.window.view(), MainWindow::Watch);
        const Battle edited = user.window.desk().battle();
        QVERIFY(edited.sides[0].tactic.sectors[Sector::Right].empty());
        QCOMPARE(edited.sides[0].tactic.sectors[Sector::Left][0].rules[1].order, Order::FlankAttack);
        const Fought fought = fight(edited);
        QCOMPARE(user.window.watchPage().recording()->chronicle().result.hash, fought.result().hash);

        const Clock &clock = user.window.watchPage().clock();
        QTRY_VERIFY(clock.seconds() > 0);
        user.press(Qt::Key_Space);
        QCOMPARE(clock.direction(), 0);
        auto &timeline = user.find<Timeline>("timeline");
        const BattleView &view = user.window.watchPage().view();
        for (const double share : {0.9, 0.2, 0.6, 0.0}) {
            User::drag(timeline, {timeline.width() / 2, 20},
                       {static_cast<int>(timeline.chart().xOf(share * clock.duration())), 20});
            QVERIFY(std::abs(clock.seconds() / clock.duration() - share) < 0.01);
            const Frame &wanted = fought.at(static_cast<Seconds>(clock.seconds()));
            for (const BlockId id : fought.blocks(0))
                QVERIFY(distance(view.shownFrame()->blocks[id].position, wanted.blocks[id].position) < 0.1F);
        }
        user.click("changeThePlanButton");
        QCOMPARE(user.window.view(), MainWindow::Plan);
        QVERIFY(user.window.desk().battle() == edited);
    }

    void everyEditIsOneStepThatCanBeUndoneAndRedone()
    {
        User user;
        const Desk &desk = user.window.desk();
        const auto line = [&] { return desk.tactic().line({Sector::Center, 1}); };
        std::vector<Tactic> states{desk.tactic()};
        const auto step = [&] { states.push_back(desk.tactic()); };

        auto &tile = user.find<SlotTile>("center2/slot1");
        QTest::mouseClick(&tile, Qt::LeftButton, {}, tile.dotCenter(5).toPoint());
        QCOMPARE(line().slots[0].rank, 5);
        step();
        user.press(Qt::Key_Tab);
        user.type("1");
        QCOMPARE(line().slots[1].rank, 1);
        step();
        user.click("center2/slot3");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        user.wait();
        QCOMPARE(line().slots[2].category, bows);
        step();
        user.click("addRule");
        QCOMPARE(line().rules.size(), 3U);
        step();
        user.choose("rule1/when", "losses mount");
        step();
        user.find<QDoubleSpinBox>("rule1/percent").setFocus();
        for (int i = 0; i < 3; ++i)
            user.press(Qt::Key_Up);
        QCOMPARE(line().rules[2].percent, 8.0F);
        step();
        user.click("rule1/lower");
        QCOMPARE(line().rules[2].priority, 2);
        step();
        user.click("rule3/removeRule");
        QCOMPARE(line().rules.size(), 2U);
        step();
        user.click("add_center");
        step();
        user.click("center2");
        user.press(Qt::Key_Delete);
        QCOMPARE(desk.tactic().sectors[Sector::Center].size(), 2U);
        step();

        for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
            user.click("undoButton");
            QVERIFY(desk.tactic() == *state);
        }
        QVERIFY(!user.text("title").contains("edited"));
        for (auto state = states.begin() + 1; state != states.end(); ++state) {
            user.press(Qt::Key_Y, Qt::ControlModifier);
            QVERIFY(desk.tactic() == *state);
        }
    }

    void thePreviewFollowsEditsAndSelectsLines()
    {
        User user;
        auto &preview = user.find<Preview>("field");
        QTest::mouseClick(preview.viewport(), Qt::LeftButton, {},
                          preview.lens()(preview.picture().blocks[0].position).toPoint());
        QVERIFY(user.text("lineTroops").contains("knights"));
        user.click("left1/removeLine");
        user.click("right1/removeLine");
        user.wait();
        QVERIFY(user.text("planWarnings").contains("no slot"));
        const std::vector<BlockIdentity> &blocks = preview.picture().stage->muster.blocks;
        QVERIFY(std::none_of(blocks.begin(), blocks.end(), [](const BlockIdentity &block) {
            return block.side == 0 && block.line.sector != Sector::Center;
        }));
    }

    void aPlanIsSavedUnderANewNameAndKeepsItsCommentsAfterThat()
    {
        const Folder folder;
        User user;
        user.click("left1");
        user.type("5");
        user.willName(folder / "mine.tactic.yaml");
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.wait();
        QVERIFY(!user.window.desk().document().isModified());
        const Text commented = "# Mine.\n" + bytesOf(folder / "mine.tactic.yaml");
        user.open(folder.write("mine.tactic.yaml", commented));
        user.click("left1");
        user.type("4");
        user.click("saveButton");
        QCOMPARE(bytesOf(folder / "mine.tactic.yaml"), replaced(commented, "rank: 5", "rank: 4"));
    }

    void aBadFileIsReportedAndWhatWasOpenStays()
    {
        const Folder folder;
        User user;
        const Battle before = user.window.desk().battle();
        user.open(folder.write("bad.yaml", "center: [{slots: [<b>x</b>]}]"));
        QVERIFY(user.text("message").contains("bad.yaml:1:"));
        QCOMPARE(user.find<QLabel>("message").textFormat(), Qt::PlainText);
        QVERIFY(user.window.desk().battle() == before);
    }

    void unsavedWorkIsAskedAbout()
    {
        User user;
        user.click("add_left");
        user.willAnswer(QMessageBox::Cancel);
        QVERIFY(!user.window.close());
        user.willAnswer(QMessageBox::Discard);
        QVERIFY(user.window.close());
    }

    void aLongFightCanBeCancelled()
    {
        const Folder folder;
        User user;
        user.open(folder.write("vast.yaml", battleText(broadBattle(12'000))));
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.window.findChild<ProgressStrip *>()->isVisible());
        user.click("cancel");
        QVERIFY(!user.window.isBusy() && !user.window.watchPage().recording());
    }
};

QTEST_MAIN(TestPlanning)
#include "test_planning.moc"
