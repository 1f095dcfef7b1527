// Saving plans and battles from the window: which files change, and what happens when others change them too.
#include "planner/setup/field_editor.h"
#include "planner/start/start_view.h"
#include "sim/formats/library.h"
#include "sim/replay/recorder.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::scenes;

namespace {

const Text planText = "name: Mine\ncenter:\n  - " + line(bows, "skirmish") + " # The screen.\n  - "
    + line(foot, "melee_attack") + " # The main line.\n";

/// A folder with a user's battle file, in which Blue's plan is p.tactic.yaml.
struct BattleFolder : TempFolder {
    explicit BattleFolder(const Text &redPlan = "shipped:/battles/first.tactic.yaml")
    {
        write("p.tactic.yaml", planText);
        write("w.battle.yaml",
              "name: Ford\nsides:\n  - {name: Blue, army: shipped:/armies/blue.army.yaml, tactic: p.tactic.yaml}\n"
              "  - {name: Red, army: shipped:/armies/red.army.yaml, tactic: "
                  + redPlan + "}\n");
    }

    const Path plan = *this / "p.tactic.yaml";
    const Path battle = *this / "w.battle.yaml";
};

LoadedBattle reopened(const Path &path)
{
    Diagnostics diagnostics;
    const std::optional<LoadedBattle> loaded = loadBattle(path, {}, diagnostics);
    return loaded ? *loaded : throw std::runtime_error(messages(diagnostics));
}

bool fileMatchesWindow(const Path &path, const User &user)
{
    const LoadedBattle loaded = reopened(path);
    return loaded.battle.sides == user.battleDocument.battle().sides
        && loaded.battle.field == user.battleDocument.battle().field && *loaded.config == *user.battleDocument.config();
}

void paintWoods(User &user)
{
    user.press(Qt::Key_4, Qt::ControlModifier);
    user.wait();
    user.click("brush_woods");
    auto &editor = user.find<FieldEditor>("fieldEditor");
    User::drag(*editor.viewport(), editor.pixelOf({20, 3}).toPoint(), editor.pixelOf({24, 3}).toPoint());
    user.pressAndWait(Qt::Key_1, Qt::ControlModifier);
}

} // namespace

class TestDocuments : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void aCopyOfABattleLeavesTheOriginalsFilesAloneThenAndLater()
    {
        for (const bool editsFirst : {true, false}) {
            const BattleFolder original;
            const TempFolder elsewhere;
            const auto before = filesIn(original.path());
            User user;
            user.open(original.battle);
            if (editsFirst)
                user.click("center1/removeLine");
            user.pressAndWait(Qt::Key_4, Qt::ControlModifier);
            user.saveAs(elsewhere / "copy");
            QVERIFY(fileMatchesWindow(elsewhere / "copy.battle.yaml", user));
            QCOMPARE_EQ(filesIn(original.path()), before);

            user.pressAndWait(Qt::Key_1, Qt::ControlModifier);
            user.click("add_left");
            user.save();
            QVERIFY(fileMatchesWindow(elsewhere / "copy.battle.yaml", user));
            QCOMPARE_EQ(filesIn(original.path()), before);
            QVERIFY(user.window.close());
        }
    }

    void editingAPlanFileSharedByBothSidesChangesOnlyOneSide()
    {
        const BattleFolder files("./p.tactic.yaml");
        User user;
        user.open(files.battle);
        user.click("center1/removeLine");
        user.save();
        QVERIFY(fileMatchesWindow(files.battle, user));
        VERIFY_LACKS(user.text("title"), "edited");
        QCOMPARE(bytesOf(files.plan), planText);

        user.answerNextMessageBox(QMessageBox::Yes);
        user.saveAs(files.plan);
        VERIFY_CONTAINS(user.text("message"), "Red uses this file too");
        QCOMPARE(bytesOf(files.plan), planText);
    }

    void savingInThePlanViewSavesAPaintedFieldToo()
    {
        const BattleFolder files;
        User user;
        paintWoods(user);
        QCOMPARE_NE(user.battleDocument.battle().field, shipped("battles/first.battle.yaml").field);
        user.click("add_left");
        user.answerNextFileDialog(files / "first");
        user.save();
        QVERIFY(fileMatchesWindow(files / "first.battle.yaml", user));

        user.open(files.battle);
        paintWoods(user);
        user.click("add_left");
        user.save();
        QVERIFY(fileMatchesWindow(files.battle, user));
        VERIFY_CONTAINS(bytesOf(files.battle), "tactic: p.tactic.yaml");
        QVERIFY(user.window.close());
    }

    void anUneditedPlanAndBattleFollowTheirFiles()
    {
        const BattleFolder files;
        User user;
        user.open(files.battle);
        files.write("p.tactic.yaml", replaced(planText, "Mine", "Theirs"));
        QTRY_COMPARE_WITH_TIMEOUT(user.battleDocument.tactic().name, "Theirs", 20'000);
        VERIFY_LACKS(user.text("title"), "edited");

        user.click("add_left");
        files.write("w.battle.yaml", replaced(bytesOf(files.battle), "Ford", "Bridge"));
        files.write("p.tactic.yaml", "# A remark.\n" + bytesOf(files.plan));
        QTRY_COMPARE_WITH_TIMEOUT(user.battleDocument.battle().name, "Bridge", 20'000);
        user.save();
        QVERIFY(fileMatchesWindow(files.battle, user));
        VERIFY_STARTS_WITH(bytesOf(files.plan), "# A remark.\nname: Theirs\n");
        QCOMPARE(user.battleDocument.tactic().sectors[Sector::Left].size(), 1U);
    }

    void anEditedPlanWhoseFileHasChangedAsks_data()
    {
        QTest::addColumn<QString>("answer");
        for (const char *answer : {"cancel", "keepBoth", "overwrite", "takeFile"})
            QTest::newRow(answer) << answer;
    }

    void anEditedPlanWhoseFileHasChangedAsks()
    {
        QFETCH(QString, answer);
        const BattleFolder files;
        User user;
        user.open(files.battle);
        user.click("add_left");
        const Tactic ours = user.battleDocument.tactic();
        const Text theirs = replaced(planText, "Mine", "Theirs");
        files.write("p.tactic.yaml", theirs);
        answer == "cancel" ? user.answerNextMessageBox(QMessageBox::Cancel) : user.clickInNextMessageBox(answer);
        if (answer == "keepBoth")
            user.answerNextFileDialog(files / "second");
        user.save();
        QCOMPARE(bytesOf(files.plan) == theirs, answer != "overwrite");
        QCOMPARE(user.battleDocument.tactic() == ours, answer != "takeFile");
        QCOMPARE(fileMatchesWindow(files.battle, user), answer != "cancel");
        QCOMPARE(user.sees("fileNotice"), answer == "cancel");
        if (answer == "takeFile") {
            user.click("undoButton");
            QCOMPARE_EQ(user.battleDocument.tactic(), ours);
        }
    }

    void goingBackToAnOlderEnemyNeverOverwritesItsFileUnasked()
    {
        for (const bool byUndo : {true, false}) {
            const BattleFolder files("r.tactic.yaml");
            files.write("r.tactic.yaml", planText);
            User user;
            user.open(files.battle);
            byUndo ? user.click("add_left") : user.pressAndWait(Qt::Key_F5);
            const Path enemy = files.write("r.tactic.yaml", replaced(planText, "Mine", "Theirs"));
            QTRY_COMPARE_WITH_TIMEOUT(user.battleDocument.battle().sides[1].tactic.name, "Theirs", 20'000);
            user.click(byUndo ? "undoButton" : "changeThePlanButton");
            user.wait();
            QCOMPARE(user.battleDocument.battle().sides[1].tactic.name, "Mine");
            if (byUndo)
                user.clickInNextMessageBox("takeFile");
            user.save();
            VERIFY_CONTAINS(bytesOf(enemy), "Theirs");
            QVERIFY(fileMatchesWindow(files.battle, user));
        }
    }

    void undoingAnEditThatIsInConflictKeepsItsRedo()
    {
        const BattleFolder files;
        User user;
        user.open(files.battle);
        user.click("add_left");
        const Tactic ours = user.battleDocument.tactic();
        files.write("p.tactic.yaml", replaced(planText, "Mine", "Theirs"));
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("fileNotice"), 20'000);
        user.click("undoButton");
        user.answerNextMessageBox(QMessageBox::Cancel);
        user.save();
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE_EQ(user.battleDocument.tactic(), ours);
    }

    void usingAPlanAsTheEnemysDoesNotMoveItToThatBattle()
    {
        const BattleFolder files;
        const TempFolder home;
        const Path other = files.write("v.battle.yaml",
                                       replaced(replaced(bytesOf(files.battle), "p.tactic.yaml", "{center: []}"),
                                                "shipped:/battles/first.tactic.yaml", "p.tactic.yaml"));
        for (const Path &path : {files.battle, other, files.plan}) {
            User user({1440, 900}, home.path());
            user.open(path);
            QCOMPARE(user.battleDocument.side(), 0);
            user.click("add_left");
            user.save();
        }
    }

    void anEditedBattleWhoseFileHasChangedCanKeepBoth()
    {
        const BattleFolder files;
        User user;
        user.open(files.battle);
        paintWoods(user);
        user.click("add_left");
        files.write("w.battle.yaml", replaced(bytesOf(files.battle), "Ford", "Bridge"));
        const auto theirs = filesIn(files.path());
        const TempFolder elsewhere;
        user.clickInNextMessageBox("keepBoth");
        user.answerNextFileDialog(elsewhere / "ours");
        user.save();
        QVERIFY(fileMatchesWindow(elsewhere / "ours.battle.yaml", user));
        QCOMPARE_EQ(filesIn(files.path()), theirs);
    }

    void aPlanWhoseFileIsRenamedIsAskedAboutAndKeepsItsComments()
    {
        const BattleFolder files;
        User user;
        user.open(files.plan);
        user.save();
        rename(files.plan, files / "q.tactic.yaml");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("fileNotice"), 20'000);
        user.answerNextMessageBox(QMessageBox::Cancel);
        QVERIFY(!user.window.close());
        user.wait();
        user.clickInNextMessageBox("overwrite");
        user.save();
        QCOMPARE(bytesOf(files.plan), planText);
        QVERIFY(!user.sees("fileNotice"));
    }

    void twoWindowsOnOneFileLoseNothing()
    {
        const BattleFolder files;
        User one;
        one.open(files.plan);
        User other;
        other.open(files.plan);
        other.click("add_left");
        other.save();
        QTRY_VERIFY_WITH_TIMEOUT(one.battleDocument.tactic() == other.battleDocument.tactic(), 20'000);
        other.click("add_right");
        one.wait();
        one.click("center1/removeLine");
        one.save();
        const Text saved = bytesOf(files.plan);
        other.wait();
        other.answerNextMessageBox(QMessageBox::Cancel);
        other.save();
        QCOMPARE(bytesOf(files.plan), saved);
    }

    void aLineThatComesBackByUndoHasItsComment()
    {
        const BattleFolder files;
        User user;
        user.open(files.plan);
        user.click("center1/removeLine");
        user.save();
        VERIFY_LACKS(bytesOf(files.plan), "The screen");
        user.click("undoButton");
        user.save();
        QCOMPARE(bytesOf(files.plan), planText);
    }

    void theExtensionIsAddedBeforeAskingToReplace()
    {
        const BattleFolder files;
        User user;
        for (const auto &[typed, saved] :
             {std::pair("plan v1.2", "plan v1.2.tactic.yaml"), {"a.tactic", "a.tactic.yaml"}, {"b.yml", "b.yml"}}) {
            user.saveAs(files / typed);
            QVERIFY2(exists(files / saved), typed);
        }
        // The question names the file with its ending, and cancelling it brings the file dialog back.
        QString asked;
        QTimer watch;
        watch.callOnTimeout([&] {
            if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                watch.stop();
                asked = box->text();
                user.answerNextFileDialog(files / "other");
                box->button(QMessageBox::Cancel)->click();
            }
        });
        watch.start(5);
        user.saveAs(files / "p");
        QCOMPARE(asked, "p.tactic.yaml exists already. Replace it?");
        QCOMPARE_EQ(bytesOf(files.plan), planText);
        QVERIFY(exists(files / "other.tactic.yaml"));
    }

    void aSavedPlanOpensInTheBattleAndOnTheSideThatItWasMadeFor()
    {
        const TempFolder home;
        const TempFolder folder;
        Battle made;
        for (int run = 0; run < 3; ++run) {
            User user({1440, 900}, home.path());
            user.walkMenu("View", {"Live odds"});
            if (run == 0) {
                user.workspace.opener.openFiles({shippedPath("history/cannae/cannae.battle.yaml")}, 1);
                user.wait();
                user.walkMenu("against", {"Oblique order"});
                user.click("add_left");
                user.answerNextFileDialog(folder / "rome");
                user.save();
                made = user.battleDocument.battle();
            } else if (run == 1) {
                user.clickTab("shelves", StartView::Yours);
                user.click("rome.tactic.yaml");
            } else {
                user.workspace.opener.openFiles({folder / "rome.tactic.yaml"});
            }
            user.wait();
            QCOMPARE_EQ(user.battleDocument.battle(), made);
            QCOMPARE_EQ(user.battleDocument.side(), 1);
            VERIFY_LACKS(user.text("title"), "edited");
            QVERIFY(user.window.close());
        }
    }

    void aSavedBattleNamesTheModsThatItIsFoughtUnder()
    {
        const BattleFolder files;
        files.write("one/mod.yaml", "types: {swordsmen: {skill: 2}}");
        files.write("two.yaml", "types: {archers: {skill: 3}}");
        User user;
        user.open(files.battle);
        for (const auto &[mod, stated] : {std::pair("one", "config: one\n"), {"two.yaml", "  - two.yaml\n"}}) {
            user.workspace.opener.openFiles({files / mod});
            user.wait();
            user.pressAndWait(Qt::Key_4, Qt::ControlModifier);
            user.save();
            QVERIFY2(fileMatchesWindow(files.battle, user) && has(bytesOf(files.battle), stated), mod);
        }
        Diagnostics diagnostics;
        QVERIFY(user.configDocument.setValue(keyPathOf("weapons.bow.range_m"), "99", diagnostics));
        user.answerNextMessageBox(QMessageBox::Yes);
        user.save();
        QVERIFY(fileMatchesWindow(files.battle, user) && user.window.close());
    }

    void aBattleFromAReplayIsSavedWithItsConfig()
    {
        const TempFolder folder;
        Diagnostics diagnostics;
        const ConfigPtr moddedConfig =
            loadConfig({TempFolder().write(
                           "m.yaml",
                           "types: {slingers: {remove: true}, legionaries: {missile_weapon: null}, ogres: {based_on: "
                           "warband}}\ncombat: {luck: {army: 0}}")},
                       diagnostics);
        recordBattle(scenarioOf(mirrorMatch(), moddedConfig), 1, folder / "r.replay", diagnostics);
        User user;
        user.open(folder / "r.replay");
        user.click("changeThePlanButton");
        user.wait();
        user.answerNextFileDialog(folder / "again");
        user.save();
        QCOMPARE_EQ(*user.battleDocument.config(), *moddedConfig);
        QVERIFY(fileMatchesWindow(folder / "again.battle.yaml", user));
    }
};

ACIES_TEST(TestDocuments)
#include "test_documents.moc"
