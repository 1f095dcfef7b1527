#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

class TestEndings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStandoffIsSoonAStalemate()
    {
        const Battle apart =
            battle(singleLineSide("archers", 2000, "defend"), singleLineSide("archers", 2000, "defend"));
        Battle parted =
            battle(singleLineSide("swordsmen", 2000, "melee_attack"), singleLineSide("knights", 800, "flank_attack"));
        parted.field.ground = map([](int, int row) { return row == 19 || row == 20 ? '~' : '.'; });
        auto harmless = std::make_shared<GameConfig>(*config());
        for (Weapon &weapon : harmless->weapons)
            weapon.lethality = 0;
        const Battle locked =
            battle(singleLineSide("spearmen", 2000, "melee_attack"), singleLineSide("spearmen", 2000, "melee_attack"));
        for (const Result &result :
             {fight(apart).result(), fight(parted).result(), fight(locked, 1, harmless).result()}) {
            QCOMPARE(result.reason, Ending::Stalemate);
            QVERIFY(!result.winner);
            QCOMPARE_LE(result.duration(), 900);
        }
    }

    void aPendingTimerPreventsAStalemate()
    {
        const Text waiting =
            side(troops("knights", 800),
                 "center: [" + line(horse, "defend", {"when: battle_start, after_s: 2000, order: melee_attack"}) + "]");
        QCOMPARE(fight(battle(waiting, singleLineSide("slingers", 300, "defend"))).result().winner, 0);
    }

    void nightEndsABattle()
    {
        Battle slow =
            battle(singleLineSide("pikemen", 2000, "melee_attack"), singleLineSide("pikemen", 2000, "defend"));
        slow.timeLimit = 200;
        const Result result = fight(slow).result();
        QCOMPARE_EQ(result.reason, Ending::Nightfall);
        QCOMPARE_EQ(result.duration(), 200);
        QVERIFY(!result.winner);
    }

    void whenBothRetreatTheFirstLosesAndATieIsADraw()
    {
        const auto retreatingAt = [](int seconds) {
            return side(
                troops("spearmen", 500),
                "center: ["
                    + line(foot, "defend", {"when: battle_start, order: retreat, after_s: " + std::to_string(seconds)})
                    + "]");
        };
        QCOMPARE(fight(battle(retreatingAt(10), retreatingAt(20))).result().winner, 1);
        const Result tie = fight(battle(retreatingAt(10), retreatingAt(10))).result();
        QVERIFY(!tie.winner);
        QCOMPARE_EQ(tie.reason, Ending::FieldCleared);
    }

    void anArmyOfOneSoldierFights()
    {
        const FoughtBattle fought =
            fight(battle(singleLineSide("swordsmen", 1, "melee_attack"), singleLineSide("swordsmen", 100, "defend")));
        QVERIFY(fought.first(BattleEventKind::Shock, {0}));
        QCOMPARE(fought.result().winner, 1);
    }

    void neitherEndOfTheFieldIsFavoured()
    {
        const Odds odds = oddsOf(scenarioOf(mirrorMatch()), {1, 4000}, 2);
        QCOMPARE_LT(odds.draws(), 400);
        QCOMPARE_LE(std::abs(1.0 * odds.wins[0] / (odds.wins[0] + odds.wins[1]) - 0.5), 0.025);
    }
};

ACIES_TEST(TestEndings)
#include "test_endings.moc"
