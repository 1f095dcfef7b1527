#include "planner/plan/formation/slot_tile.h"
#include "planner/plan/preview.h"
#include "sim/formats/library.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

#include <QClipboard>

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::scenes;

namespace {

/// The initials of each slot's category, by line and sector: "mc mc | ri ri ri ri, mi mi mi mi | mc mc".
QString sketchOf(const Tactic &tactic)
{
    QStringList sectors;
    for (const std::vector<Line> &lines : tactic.sectors.values) {
        QStringList words;
        for (const Line &each : lines) {
            QStringList slots;
            for (const Slot &slot : each.slots)
                slots << (slot.category.empty()
                              ? "-"
                              : toQt(slot.category.substr(0, 1) + slot.category[slot.category.find('_') + 1]));
            words << slots.join(' ');
        }
        sectors << words.join(", ");
    }
    return sectors.join(" | ");
}

} // namespace

class TestFormation : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void categoriesAndSlotsAreDraggedAndEachDragIsOneStep()
    {
        User user({1440, 1200});
        const Tactic before = user.battleDocument.tactic();
        user.dragBetween("palette/archers", "left1/slot2");
        QCOMPARE(sketchOf(user.battleDocument.tactic()), "mc ri | ri ri ri ri, mi mi mi mi | mc mc");
        user.dragBetween("left1/slot2", "center2/slot4");
        QCOMPARE(sketchOf(user.battleDocument.tactic()), "mc mi | ri ri ri ri, mi mi mi ri | mc mc");
        QCOMPARE(user.battleDocument.undoStack().count(), 2);
        user.dragBetween("center1/slot1", "right1/slot1", {}, Qt::ControlModifier);
        user.dragBetween("palette/swordsmen", "add_right");
        user.dragBetween("left1/slot1", "add_left");
        QCOMPARE(sketchOf(user.battleDocument.tactic()), "- mi, mc - | ri ri ri ri, mi mi mi ri | ri mc, mi mi");
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        user.dragBetween("left1/slot2", "title");
        for (int step = 0; step < 5; ++step)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE_EQ(user.battleDocument.tactic(), before);
        QVERIFY(!user.battleDocument.undoStack().canUndo());
    }

    void linesAreDraggedWithinAndBetweenSectors()
    {
        User user({1440, 1200});
        user.dragBetween("center2", "center1");
        QCOMPARE(sketchOf(user.battleDocument.tactic()), "mc mc | mi mi mi mi, ri ri ri ri | mc mc");
        user.dragBetween("left1", "add_center");
        QCOMPARE(sketchOf(user.battleDocument.tactic()), " | mi mi mi mi, ri ri ri ri, mc mc mc mc | mc mc");
        VERIFY_STARTS_WITH(user.text("lineTroops"), "Center, line 3 · 410 knights");
        const Tactic three = user.battleDocument.tactic();
        user.click("center2/removeLine");
        user.click("undoButton");
        QCOMPARE_EQ(user.battleDocument.tactic(), three);
        user.dragBetween("center2", "right1", {}, Qt::ControlModifier);
        QCOMPARE(sketchOf(user.battleDocument.tactic()), " | mi mi mi mi, ri ri ri ri, mc mc mc mc | ri ri, mc mc");
    }

    void aKeyInTheMiddleOfADragOnlyCancelsIt()
    {
        User user;
        user.click("add_left");
        user.wait();
        const Tactic before = user.battleDocument.tactic();
        for (const QKeyCombination keys :
             {QKeyCombination(Qt::Key_Escape), QKeyCombination(Qt::Key_Delete), Qt::CTRL | Qt::Key_Z})
            for (const char *item : {"center1", "center1/slot1", "palette/archers"}) {
                user.dragBetween(item, "right1/slot1", [&] {
                    QVERIFY(user.sees("carrier"));
                    user.press(keys.key(), keys.keyboardModifiers());
                    QVERIFY(!user.sees("carrier"));
                });
                QCOMPARE_EQ(user.battleDocument.tactic(), before);
                QCOMPARE_EQ(user.find<Preview>("field").snapshot().visuals->orderOfBattle.battle.sides[0].tactic,
                            before);
                QCOMPARE_EQ(user.battleDocument.undoStack().count(), 1);
                QVERIFY(user.battleDocument.undoStack().canUndo());
                QVERIFY(QApplication::activePopupWidget() == nullptr);
            }
    }

    void theKeyboardMovesMirrorsDuplicatesCopiesAndPastes()
    {
        User user;
        user.find("left1/slot2").setFocus(Qt::TabFocusReason);
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(sketchOf(user.battleDocument.tactic()), "mc ri | mc ri ri ri, mi mi mi mi | mc mc");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Up, Qt::AltModifier);
        user.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(sketchOf(user.battleDocument.tactic()), "mc mc | mi mi mi mi, ri ri ri mc | ri mc");
        user.press(Qt::Key_D, Qt::ControlModifier);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(sketchOf(user.battleDocument.tactic()), "mc mc, mi mi | mi mi mi mi, ri ri ri mc | ri mc");
        user.press(Qt::Key_X, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "category: melee_infantry");
        user.click("right1");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(sketchOf(user.battleDocument.tactic()), "mc mc | mi mi mi mi, ri ri ri mc | ri mc, mi mi");
        QApplication::clipboard()->setText("not a plan");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.battleDocument.undoStack().count(), 7);
    }

    void theKeyboardReachesTheRulesOfEveryLine()
    {
        User user;
        const std::vector<LinePlace> places = user.battleDocument.tactic().places();
        user.click("left1");
        for (const LinePlace place : places) {
            for (int presses = 0; presses < 12 && user.window.focusWidget()->objectName() != "lineName"; ++presses)
                user.press(Qt::Key_Tab);
            QCOMPARE(user.window.focusWidget()->objectName(), "lineName");
            QVERIFY(user.battleDocument.selection() == place);
            user.press(Qt::Key_R, Qt::ControlModifier);
            const QWidget *firstWord = user.window.focusWidget();
            user.press(Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(user.window.focusWidget(), firstWord);
            QVERIFY(user.find("rule1").isAncestorOf(user.window.focusWidget()));
            user.press(Qt::Key_PageDown, Qt::ControlModifier);
            user.find("showSlots").setFocus();
        }
        user.press(Qt::Key_PageUp, Qt::ControlModifier);
        QVERIFY(user.battleDocument.selection() == places.back());
    }

    void theMapTakesTheRoomOfHiddenSlots()
    {
        User user;
        const QWidget &map = *user.window.findChild<PlanMap *>();
        const int before = map.height();
        user.click("showSlots");
        QTRY_VERIFY(map.height() > before + 60);
        user.click("showSlots");
        QTRY_COMPARE(map.height(), before);
    }

    void aRuleGoesOnWatchingALineThatMoves()
    {
        const Text watcher = wing(horse, "defend", {"when: flanked, in: center, line: 2, order: melee_attack"});
        const Text plan =
            "left: [" + watcher + "], center: [" + line(bows, "skirmish") + ", " + line(foot, "defend") + "]";
        Tactic tactic =
            battle(side(troops("knights", 9), plan), singleLineSide("knights", 9, "defend")).sides[0].tactic;
        const auto watched = [&](Sector own) {
            const Rule &rule = tactic.line({own, 0}).rules[1];
            return std::pair(*rule.in, rule.line.value_or(0));
        };
        insertLine(tactic, {Sector::Center, 0}, newLine(bows, Sector::Left));
        QCOMPARE(watched(Sector::Left), std::pair(Scope::Center, 3));
        moveLine(tactic, {Sector::Center, 2}, {Sector::Right, 0});
        QCOMPARE(watched(Sector::Left), std::pair(Scope::Right, 1));
        mirror(tactic);
        QCOMPARE(watched(Sector::Right), std::pair(Scope::Left, 1));
        removeLine(tactic, {Sector::Left, 0});
        QCOMPARE(watched(Sector::Right), std::pair(Scope::Left, 0));
    }

    void changingARankAnimatesTheStrongestTroops()
    {
        User user;
        user.workspace.opener.openFiles({shippedPath("lessons/1-ranks/ranks.battle.yaml")});
        user.wait();
        const auto &preview = user.find<Preview>("field");
        const auto strongestX = [&] {
            float sum = 0;
            for (BlockId id = 0; const BlockIdentity &block : preview.snapshot().visuals->orderOfBattle.blocks)
                sum += preview.snapshot().blocks[id++].position.x
                    * static_cast<float>(block.side == 0 && block.contingent == 0);
            return sum;
        };
        const float before = strongestX();
        float onceDeployed = 0;
        connect(&preview, &Preview::deployed, this, [&] { onceDeployed = strongestX(); }, Qt::SingleShotConnection);
        auto &tile = user.find<SlotTile>("left1/slot1");
        VERIFY_CONTAINS(tile.accessibleDescription(), "warband");
        QTest::mouseClick(&tile, Qt::LeftButton, {}, tile.dotCenter(5).toPoint());
        user.wait();
        VERIFY_CONTAINS(tile.accessibleDescription(), "men-at-arms");
        QCOMPARE(onceDeployed, before);
        QTRY_VERIFY(strongestX() < before - 400);
    }

    void thePlanIsPreviewedWithAnyArmyOnAnyFieldFromEitherSide()
    {
        User user;
        const Battle before = user.battleDocument.battle();
        user.walkMenu("previewWith", {"The field", "Hastings, 1066"});
        user.walkMenu("previewWith", {"Your army", "Red host"});
        const auto &preview = user.find<Preview>("field");
        const Battle shownBattle = preview.snapshot().visuals->orderOfBattle.battle;
        QCOMPARE_EQ(shownBattle.field, shipped("history/hastings/hastings.battle.yaml").field);
        QCOMPARE_EQ(shownBattle.sides[0].army, before.sides[1].army);
        QCOMPARE_EQ(shownBattle.sides[0].tactic, before.sides[0].tactic);
        QVERIFY(!preview.snapshot().arrows.empty());
        VERIFY_LACKS(user.text("title"), "edited");
        user.walkMenu("previewWith", {"The field", "This battle's own"});
        user.walkMenu("previewWith", {"Your army", "This battle's own"});
        QCOMPARE_EQ(user.battleDocument.battle(), before);
        user.walkMenu("side", {"Plan for Red"});
        user.click("add_left");
        QCOMPARE_EQ(user.battleDocument.battle().sides[0], before.sides[0]);
        QCOMPARE_NE(user.battleDocument.battle().sides[1], before.sides[1]);
    }
};

ACIES_TEST(TestFormation)
#include "test_formation.moc"
