#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

using namespace acies;
using namespace acies::scenes;

class TestWhy : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCardShowsItsMomentAndTheOtherBattleAndMendsThePlan()
    {
        const Text tactic =
            "center: [" + line(horse, "defend", {"when: battle_start, after_s: 30, order: melee_attack"}) + "]";
        const Battle rash =
            battle(side(troops("heavy_cavalry", 300), tactic), singleLineSide("hoplites", 2000, "defend"));
        User user;
        user.battleDocument.edit("Charge", [&](Battle &edited) { edited = rash; });
        user.press(Qt::Key_F5);
        user.wait();
        QVERIFY(user.loadedReplay()->summary().result.winner == 1);
        user.type("r5");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("conclusion").startsWith("Luck played little part"), 120'000);

        VERIFY_CONTAINS(user.text("endCauses"), "Your heavy cavalry went over to the attack at 0:30");
        user.click("showTheMoment");
        QCOMPARE_LE(std::abs(user.watchView().clock().seconds() - 30), 2.0);
        user.click("watchItOtherwise");
        QTRY_VERIFY_WITH_TIMEOUT(user.watchView().isComparing(), 60'000);
        user.click("applyTheChange");
        QCOMPARE(user.currentView(), "plan");
        QVERIFY(user.battleDocument.battle().sides[0].tactic.line({}).rules
                == std::vector{rash.sides[0].tactic.line({}).rules.at(0)});
    }
};

ACIES_TEST(TestWhy)
#include "test_why.moc"
