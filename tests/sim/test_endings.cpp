#include "tests/support/scenes.h"

#include <QTest>

using namespace acies;
using namespace acies::scenes;

class TestEndings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStandoffIsSoonAStalemate()
    {
        const Battle apart = battle(host("archers", 2000, "defend"), host("archers", 2000, "defend"));
        Battle parted = battle(host("swordsmen", 2000, "melee_attack"), host("knights", 800, "flank_attack"));
        parted.field.ground = map([](int, int row) { return row == 19 || row == 20 ? '~' : '.'; });
        auto harmless = std::make_shared<GameConfig>(*config());
        for (Weapon &weapon : harmless->weapons)
            weapon.lethality = 0;
        const Battle locked = battle(host("spearmen", 2000, "melee_attack"), host("spearmen", 2000, "melee_attack"));
        for (const Result &result :
             {fight(apart).result(), fight(parted).result(), fight(locked, 1, harmless).result()}) {
            QCOMPARE(result.reason, Ending::Stalemate);
            QVERIFY(!result.winner && result.duration() <= 900);
        }
    }

    void aTimerStillToComeHoldsOffTheStalemate()
    {
        const Text waiting =
            side(troops("knights", 800),
                 "center: [" + line(horse, "defend", {"when: battle_start, after_s: 2000, order: melee_attack"}) + "]");
        QCOMPARE(fight(battle(waiting, host("slingers", 300, "defend"))).result().winner, 0);
    }

    void nightEndsABattle()
    {
        Battle slow = battle(host("pikemen", 2000, "melee_attack"), host("pikemen", 2000, "defend"));
        slow.timeLimit = 200;
        const Result result = fight(slow).result();
        QVERIFY(result.reason == Ending::Nightfall && result.duration() == 200 && !result.winner);
    }

    void whenBothRunTheFirstToDoSoLosesAndATieIsADraw()
    {
        const auto runningAt = [](int seconds) {
            return side(
                troops("spearmen", 500),
                "center: ["
                    + line(foot, "defend", {"when: battle_start, order: retreat, after_s: " + std::to_string(seconds)})
                    + "]");
        };
        QCOMPARE(fight(battle(runningAt(10), runningAt(20))).result().winner, 1);
        const Result tie = fight(battle(runningAt(10), runningAt(10))).result();
        QVERIFY(!tie.winner && tie.reason == Ending::FieldCleared);
    }

    void anArmyOfOneSoldierFights()
    {
        const Fought fought = fight(battle(host("swordsmen", 1, "melee_attack"), host("swordsmen", 100, "defend")));
        QVERIFY(fought.first(EventKind::Shock, {0}));
        QCOMPARE(fought.result().winner, 1);
    }

    void neitherEndOfTheFieldIsFavoured()
    {
        const Odds odds = fightMany(ready(mirrorMatch()), {1, 4000}, 2);
        QVERIFY(odds.draws() < 400);
        QVERIFY(std::abs(1.0 * odds.wins[0] / (odds.wins[0] + odds.wins[1]) - 0.5) <= 0.025);
    }

    void theFirstBattleIsLostByItsOwnPlanAndWonByABetterOne()
    {
        Battle first = shipped("battles/first.battle.yaml");
        QVERIFY(first.sides[0].tactic == first.sides[1].tactic);
        QCOMPARE(fight(first).result().winner, 1);
        QVERIFY(winRate(first) < 0.35);
        Diagnostics diagnostics;
        first.sides[0].tactic =
            loadTactic(shippedPath("tactics/hammer-and-anvil.tactic.yaml"), config().get(), diagnostics).value();
        QCOMPARE(fight(first).result().winner, 0);
        QVERIFY(winRate(first) > 0.7);
    }
};

QTEST_GUILESS_MAIN(TestEndings)
#include "test_endings.moc"
