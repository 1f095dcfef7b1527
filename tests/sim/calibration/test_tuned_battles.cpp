// Tests who wins small battles, and at what cost, under the shipped config.
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

class TestTunedBattles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEvenFightHasHistoricalLossRates()
    {
        const Text army = singleLineSide("hoplites", 7000, "melee_attack");
        std::vector<double> winners;
        std::vector<double> losers;
        std::vector<double> inRout;
        fightMany(scenarioOf(battle(army, army)), {1, 101}, 2, [&](const Result &result) {
            const SideResult &loser = result.sides[enemyOf(result.winner.value_or(0))];
            winners.push_back(result.sides[result.winner.value_or(0)].lostShare());
            losers.push_back(loser.lostShare());
            inRout.push_back(1.0 * loser.lostInRout / loser.lost);
            return true;
        });
        for (std::vector<double> *figures : {&winners, &losers, &inRout})
            std::sort(figures->begin(), figures->end());
        QCOMPARE_GE(winners[50], 0.03);
        QCOMPARE_LE(winners[50], 0.1);
        QCOMPARE_GE(losers[50], 0.1);
        QCOMPARE_LE(losers[50], 0.2);
        QCOMPARE_GT(inRout[50], 0.5);
    }

    void aSmallAdvantageGivesOddsAndALargeOneCertainty()
    {
        const Text plain = singleLineSide("hoplites", 7000, "melee_attack");
        const double more = winRate(battle(singleLineSide("hoplites", 7700, "melee_attack"), plain, 1000), 300);
        QCOMPARE_GE(more, 0.55);
        QCOMPARE_LE(more, 0.92);
        QCOMPARE_GE(winRate(battle(singleLineSide("hoplites", 14'000, "melee_attack"), plain, 1000)), 0.95);
        QCOMPARE_GE(winRate(battle(singleLineSide("hoplites", 7000, "melee_attack", "experience: elite"), plain)),
                    0.85);
        QCOMPARE_LE(winRate(battle(singleLineSide("hoplites", 7000, "melee_attack", "tiredness: 0.8"), plain)), 0.15);
    }

    void knightsRideDownArchersButNotSpearsOrStakes()
    {
        const Text knights = singleLineSide("knights", 800, "melee_attack");
        QCOMPARE_LE(winRate(battle(knights, singleLineSide("spearmen", 1600, "defend"), 400)), 0.2);
        QCOMPARE_GE(winRate(battle(knights, singleLineSide("longbowmen", 1600, "defend"), 400)), 0.7);
        QCOMPARE_LE(winRate(battle(knights, singleLineSide("longbowmen", 1600, "defend", "stakes: true"), 400)), 0.3);
    }

    void horseKillsMoreFugitivesThanFootDoes()
    {
        const auto caught = [](const Text &pursuers) {
            const Text runners =
                side(troops("spearmen", 2000),
                     "center: [" + line(foot, "defend", {"when: enemy_near, distance_m: 20, order: retreat"}) + "]");
            return fight(battle(runners, singleLineSide(pursuers, 800, "melee_attack"))).result().sides[0].lostInRout;
        };
        QCOMPARE_GT(caught("light_cavalry"), 2 * caught("swordsmen"));
    }

    void horseHuntsABeatenArmyBeyondTheFieldUnlessItHoldsItsGround()
    {
        auto merciful = std::make_shared<GameConfig>(*config());
        merciful->combat.pursuit.beyondField = 0;
        const auto caughtBeyond = [&](const Text &order) {
            const Battle rout =
                battle(side(troops("hoplites", 4000, "experience: elite") + ", " + troops("light_cavalry", 800),
                            "center: [" + line(foot, "melee_attack") + ", " + line(horse, order) + "]"),
                       singleLineSide("levy_spearmen", 4000, "defend"));
            return fight(rout).result().sides[1].lost - fight(rout, 1, merciful).result().sides[1].lost;
        };
        QCOMPARE_GT(caughtBeyond("melee_attack"), 100);
        QCOMPARE(caughtBeyond("defend"), 0);
    }

    void theFirstBattleIsLostByItsOwnPlanAndWonByABetterOne()
    {
        Battle first = shipped("battles/first.battle.yaml");
        QCOMPARE_EQ(first.sides[0].tactic, first.sides[1].tactic);
        QCOMPARE(fight(first).result().winner, 1);
        QCOMPARE_LT(winRate(first), 0.35);
        Diagnostics diagnostics;
        first.sides[0].tactic =
            loadTactic(shippedPath("tactics/hammer-and-anvil.tactic.yaml"), config().get(), diagnostics).value();
        QCOMPARE(fight(first).result().winner, 0);
        QCOMPARE_GT(winRate(first), 0.7);
    }

    void highGroundHelps()
    {
        Battle attack =
            battle(singleLineSide("spearmen", 4000, "melee_attack"), singleLineSide("spearmen", 4000, "defend"));
        const double flat = winRate(attack);
        attack.field.height = map([](int, int row) { return static_cast<char>('0' + std::clamp(22 - row, 0, 9)); });
        QCOMPARE_LE(winRate(attack), flat - 0.15);
    }
};

ACIES_TEST(TestTunedBattles)
#include "test_tuned_battles.moc"
