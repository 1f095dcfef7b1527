#include "planner/setup/field_editor.h"
#include "sim/model/rating.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::scenes;

namespace {

void stroke(User &user, MapCell from, MapCell to, const std::function<void()> &midway = {})
{
    auto &editor = user.find<FieldEditor>("fieldEditor");
    User::drag(*editor.viewport(), editor.pixelOf(from).toPoint(), editor.pixelOf(to).toPoint(), midway);
    user.wait();
}

void startNewBattle(User &user)
{
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.wait();
}

Battle reopenedBattle(const Path &path)
{
    Diagnostics diagnostics;
    return loadBattle(path, {}, diagnostics).value().battle;
}

} // namespace

class TestSetup : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void eachStrokeOfGroundOrHeightIsOneUndoStep()
    {
        User user;
        startNewBattle(user);
        const auto field = [&] { return user.battleDocument.battle().field; };
        user.enter("brushSize", "1");
        user.click("brush_woods");
        stroke(user, {2, 3}, {9, 3});
        QCOMPARE(field().ground[3].substr(0, 11), "..wwwwwwww.");
        QCOMPARE(field().ground[2].find('w'), npos);
        user.click("raiseGround");
        stroke(user, {1, 5}, {4, 5});
        stroke(user, {3, 5}, {6, 5});
        QCOMPARE(field().height[5].substr(0, 8), "01122110");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Space);
        QCOMPARE(field().height[6].substr(0, 8), "00000010");
        user.wait();
        const Field painted = field();
        stroke(user, {1, 8}, {20, 8}, [&] { user.press(Qt::Key_Z, Qt::ControlModifier); });
        QCOMPARE_EQ(field(), painted);
        QCOMPARE_EQ(user.find<FieldEditor>("fieldEditor").snapshot().visuals->orderOfBattle.battle.field, painted);
        QCOMPARE(user.battleDocument.undoStack().count(), 4);

        user.enter("columns", QString::number(painted.columns + 4));
        QCOMPARE(field().ground[3].substr(0, 13), "....wwwwwwww.");
        for (int step = 0; step < 5; ++step)
            user.click("undoButton");
        QVERIFY(field().ground.empty() && field().height.empty());
    }

    void aFieldWithNoRoomIsExplainedAndCanBeFixed()
    {
        User user;
        startNewBattle(user);
        user.enter("rows", "4");
        VERIFY_CONTAINS(user.text("setupWarning"), "no ground to stand on");
        user.enter("rows", "30");
        QVERIFY(!user.sees("setupWarning"));
    }

    void anArmyIsEditedWithinItsPoints()
    {
        const TempFolder folder;
        User user;
        startNewBattle(user);
        user.enter("points", "2000");
        user.clickTab("setupTabs", 1);
        user.click("addContingent");
        const ContingentType &type = entry(config()->types, "cataphracts");
        user.choose("type", QString("Cataphracts (%1 points a hundred)").arg(type.cost));
        user.enter("soldiers", "90000");
        user.choose("experience", "elite");
        VERIFY_CONTAINS(user.text("armyCost"),
                        countText(std::llround(cost(*config(), user.battleDocument.army()))) + " points");
        VERIFY_CONTAINS(user.text("armyCost"), "too many");
        user.press(Qt::Key_F5);
        VERIFY_CONTAINS(user.text("message"), "the battle allows 2000");
        user.answerNextFileDialog(folder / "b.battle.yaml");
        user.click("saveButton");
        user.wait();
        QCOMPARE(folder.fileCount(), 0);

        // A number that is still being typed is saved too.
        user.find("soldiers").setFocus();
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.type("120");
        user.answerNextFileDialog(folder / "b.battle.yaml");
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.wait();
        QCOMPARE_EQ(reopenedBattle(folder / "b.battle.yaml"), user.battleDocument.battle());
        VERIFY_CONTAINS(bytesOf(folder / "b.battle.yaml"), "{type: cataphracts, soldiers: 120, experience: elite}");
        VERIFY_LACKS(user.text("title"), "edited");
    }

    void aSavedBattleKeepsItsCommentsItsModAndTheFilesThatItNames()
    {
        const TempFolder folder;
        folder.write("mod/m.yaml", "types: {ogres: {based_on: warband}}");
        const Text army = "# Big.\ncontingents:\n  - {type: ogres, soldiers: 500} # Few.\n";
        const Text text = "# Mine.\nconfig: mod\nname: Old # Rename me.\nsides:\n  - {army: a.yaml, tactic: {}}\n  - "
            + singleLineSide("hoplites", 500, "defend") + '\n';
        folder.write("a.yaml", army);
        User user;
        user.open(folder.write("b.yaml", text));
        user.press(Qt::Key_4, Qt::ControlModifier);
        user.enter("name", "New");
        user.clickTab("setupTabs", 1);
        user.enter("soldiers", "600");
        user.click("saveButton");
        QCOMPARE(bytesOf(folder / "b.yaml"), replaced(text, "Old", "New"));
        QCOMPARE(bytesOf(folder / "a.yaml"), replaced(army, "500", "600"));

        folder.write("elsewhere/note", "");
        user.answerNextFileDialog(folder / "elsewhere/c.battle.yaml");
        user.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE_EQ(reopenedBattle(folder / "elsewhere/c.battle.yaml"), user.battleDocument.battle());
    }

    void eachPlayerBringsAPlanOrOneFacesTheComputer()
    {
        const TempFolder folder;
        User user;
        user.press(Qt::Key_4, Qt::ControlModifier);
        for (const Side us : bothSides) {
            user.clickTab("setupTabs", 1 + us);
            user.answerNextFileDialog(folder.write(std::to_string(us) + ".yaml",
                                                   "center: [" + line(foot, us == 0 ? "defend" : "retreat") + "]"));
            user.walkMenu("plan", {"From a file…"});
            QCOMPARE(user.battleDocument.battle().sides[us].tactic.line({}).rules[0].order,
                     us == 0 ? Order::Defend : Order::Retreat);
        }
        const Tactic own = user.battleDocument.tactic();
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.walkMenu("against", {"Computer general: novice"});
        QCOMPARE(user.find("against").accessibleName(), "Against: Computer general: novice");
        QCOMPARE_EQ(user.battleDocument.tactic(), own);
        QVERIFY(!user.battleDocument.battle().sides[1].tactic.sectors[Sector::Left].empty());
    }

    void landmarksArePlacedNamedAndDraggedAndSoIsAnArmysGround()
    {
        User user;
        user.walkMenu("rule1/more", {"First go to", "Black Wood"});
        user.clickView("setup");
        auto &editor = user.find<FieldEditor>("fieldEditor");
        const auto pixelOf = [&](Vec2 point) { return editor.viewTransform()(point).toPoint(); };
        const auto battle = [&] { return user.battleDocument.battle(); };
        const Battle before = battle();
        User::drag(*editor.viewport(), pixelOf({875, -470}), pixelOf({575, -670}));
        QCOMPARE_LT(distance(battle().field.landmarks[1].position(), {575, -675}), 15);
        user.enter("landmarkName", "Dark Wood");
        QCOMPARE(battle().sides[0].tactic.line({}).rules[0].to[0].landmark, "Dark Wood");
        user.enter("landmarkName", "beacon hill");
        QCOMPARE(battle().field.landmarks[1].name, "Dark Wood");
        User::drag(*editor.viewport(), pixelOf({0, 250}), pixelOf({-200, 350}));
        QCOMPARE(battle().sides[1].offsetMetres, before.sides[1].offsetMetres + 200);
        QCOMPARE(battle().field.gapMetres, before.field.gapMetres + 200);
        user.wait();
        user.click("placeLandmark");
        QTest::mouseClick(editor.viewport(), Qt::LeftButton, {}, pixelOf({-300, 700}));
        user.type("Mill");
        user.press(Qt::Key_Return);
        QCOMPARE(battle().field.landmarks.back().name, "Mill");
        QCOMPARE_LT(distance(battle().field.landmarks.back().position(), {-300, 700}), 15);
        for (int step = 0; step < 5; ++step)
            user.battleDocument.undoStack().undo();
        QCOMPARE_EQ(battle(), before);
    }
};

ACIES_TEST(TestSetup)
#include "test_setup.moc"
