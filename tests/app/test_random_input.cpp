#include "sim/formats/saving.h"
#include "tests/support/monkey.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::app;
using namespace acies::scenes;

namespace {

const int seed = qEnvironmentVariableIntValue("ACIES_SEED");
/// The monkey avoids these buttons, because they would open sockets or new windows.
const QStringList hosting{"host", "join"};

} // namespace

class TestRandomInput : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void undoingEverythingRestoresTheFile_data()
    {
        QTest::addColumn<bool>("inSetup");
        QTest::newRow("plan") << false;
        QTest::newRow("set-up") << true;
    }

    void undoingEverythingRestoresTheFile()
    {
        QFETCH(bool, inSetup);
        constexpr int steps = 600;
        const QString view = inSetup ? "setup" : "plan";
        const TempFolder folder;
        const Text original = "# Mine.\n" + battleText(shipped("battles/first.battle.yaml"));
        const Path file = folder.write("mine.battle.yaml", original);
        User user({1280, 720});
        user.open(file);
        user.workspace.show(view);
        const Battle before = user.battleDocument.battle();
        auto monkey = std::make_unique<Monkey>(user, seed,
                                               QStringList{"views", "fightButton", "backToPlanButton", "saveButton",
                                                           "against", "plan", "watchTypicalNow", "side"});
        for (int step = 0; step < steps; ++step) {
            monkey->act();
            user.workspace.show(view); // An arrow key may have reached the tabs.
            Diagnostics diagnostics;
            const Text edited = editedBattleText(original, file, user.battleDocument.battle(), {});
            QVERIFY2(readBattleText(edited, *config(), diagnostics) == user.battleDocument.battle(),
                     messages(diagnostics).c_str());
            VERIFY_STARTS_WITH(edited, "# Mine.\n");
        }
        monkey.reset(); // The monkey would cancel the file dialog below.
        QCOMPARE_GT(user.battleDocument.undoStack().index(), 10);
        QCOMPARE_NE(user.battleDocument.battle(), before);
        while (user.battleDocument.undoStack().canUndo())
            user.click("undoButton");
        QCOMPARE_EQ(user.battleDocument.battle(), before);
        VERIFY_LACKS(user.text("title"), "(edited)");
        const Path again = folder / "again.battle.yaml";
        user.workspace.show("setup");
        user.answerNextFileDialog(again);
        user.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(bytesOf(again), original);
    }

    void everyViewSurvivesAnyInputAndUndoesIt()
    {
        constexpr int rounds = 3;
        constexpr int steps = 50;
        User user({1280, 720});
        user.press(Qt::Key_F5);
        user.wait();
        const Text configFingerprint = fingerprint(*user.configDocument.config());
        Monkey monkey(user, seed, hosting + QStringList{"views"});
        for (int round = 0; round < rounds; ++round)
            for (const auto &page : user.workspace.pages())
                for (int step = 0; step < steps; ++step) {
                    user.workspace.show(page->id());
                    monkey.settle();
                    monkey.act();
                }
        for (QUndoStack *undoStack : user.workspace.undoGroup.stacks())
            undoStack->setIndex(0);
        QCOMPARE_EQ(user.battleDocument.battle(), user.battleDocument.saved());
        if (!user.configDocument.mods().empty()) // The example mod was opened, which is no edit.
            user.configDocument.closeLastMod();
        QCOMPARE(fingerprint(*user.configDocument.config()), configFingerprint);
    }
};

ACIES_TEST(TestRandomInput)
#include "test_random_input.moc"
