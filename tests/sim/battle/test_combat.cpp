#include "sim/battle/combat/formulas.h"
#include "sim/battle/dice.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

namespace {

float lostTo(const FoughtBattle &fought, Side us, CohesionLossCause cause)
{
    float lost = 0;
    for (const BlockId id : fought.blocks(us))
        lost += fought.frames.back().blocks[id].cohesionLost[cause];
    return lost;
}

} // namespace

class TestCombat : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheFrontFightsButEveryoneShoots()
    {
        const UnitStats archers = unitStatsOf(*config(), entry(config()->types, "archers"));
        const CombatInput half{archers, {}, 200};
        const CombatInput full{archers, {}, 400};
        const CombatConstants &combat = config()->combat;
        const CombatInput crowded{archers, {}, 800};
        QCOMPARE(meleeLosses(combat, full, full, {}), meleeLosses(combat, crowded, full, {}));
        QCOMPARE_GT(meleeLosses(combat, full, full, {}), 1.5F * meleeLosses(combat, half, full, {}));
        QCOMPARE(missileLosses(combat, full, full, {}), 2 * missileLosses(combat, half, full, {}));
    }

    void aThinLinePaysForItsWidthInWeightAndSteadiness()
    {
        const auto spreadOut = [](Battle fight, std::initializer_list<Sector> sectors, float spread) {
            for (const Sector sector : sectors)
                fight.sides[0].tactic.sectors[sector][0].spread = spread;
            return winRate(fight);
        };
        const Battle even =
            battle(singleLineSide("hoplites", 4000, "melee_attack"), singleLineSide("hoplites", 4000, "melee_attack"));
        QCOMPARE_LT(std::abs(spreadOut(even, {Sector::Center}, 1.25) - 0.5), 0.15);
        QCOMPARE_LT(spreadOut(even, {Sector::Center}, 3), 0.3);
        for (const float spread : {1.5F, 2.0F, 3.0F, 5.0F})
            QCOMPARE_LT(spreadOut(shipped("battles/first.battle.yaml"), {Sector::Left, Sector::Right}, spread), 0.5);
    }

    void armourResistsEachDamageTypeDifferently()
    {
        const auto through = [](const char *attacker) {
            ContingentType target = entry(config()->types, "men_at_arms");
            const UnitStats striking = unitStatsOf(*config(), entry(config()->types, attacker));
            const UnitStats armoured = unitStatsOf(*config(), target);
            target.armour = "none";
            const UnitStats bare = unitStatsOf(*config(), target);
            return meleeLosses(config()->combat, {striking, {}, 500}, {armoured, {}, 500}, {})
                / meleeLosses(config()->combat, {striking, {}, 500}, {bare, {}, 500}, {});
        };
        QCOMPARE_LT(through("swordsmen"), through("men_at_arms"));
        QCOMPARE_LT(through("men_at_arms"), 1);
    }

    void drawnLossesKeepTheirMeanAndSpread()
    {
        constexpr int draws = 20'000;
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < draws; ++i) {
            const int losses = drawnLosses(2.3F, roll(1, i, {}, RollPurpose::Losses));
            sum += losses;
            squares += (losses - 2.3) * (losses - 2.3);
        }
        QCOMPARE_LT(std::abs(sum / draws - 2.3), 0.01);
        QCOMPARE_LT(std::abs(std::sqrt(squares / draws) - spreadOfLosses(2.3F)), 0.01);
    }

    void theLosingSideGivesGroundAndItsFlightSpreadsPanic()
    {
        const FoughtBattle fought =
            fight(battle(singleLineSide("spearmen", 4000, "defend"),
                         singleLineSide("hoplites", 3000, "melee_attack", "experience: elite")));
        QVERIFY(fought.ever(fought.blocks(0), [](const BlockFrame &block) {
            return block.activity == Activity::GivingGround && block.position.y < -230;
        }));
        QCOMPARE_GT(lostTo(fought, 0, CohesionLossCause::Melee), 0);
        QCOMPARE_GT(lostTo(fought, 0, CohesionLossCause::FleeingFriends), 0);
    }

    void losingTheCommanderCostsEveryBlockCohesion()
    {
        const FoughtBattle fought =
            fight(battle(side(troops("spearmen", 2000) + ", " + troops("light_cavalry", 50, "commander: true"),
                              "center: [" + line(foot, "defend") + "], left: [" + wing(horse, "melee_attack") + "]"),
                         singleLineSide("pikemen", 3000, "defend")));
        QVERIFY(fought.first(BattleEventKind::CommanderLost, fought.blocks(0)));
        for (const BlockId id : fought.blocks(0, Sector::Center))
            QCOMPARE_GT(fought.frames.back().blocks[id].cohesionLost[CohesionLossCause::Commander], 0.1);
    }

    void elephantsFrightenHorsesAndNotFoot()
    {
        const Text elephants = singleLineSide("elephants", 20, "melee_attack");
        QCOMPARE_GT(lostTo(fight(battle(singleLineSide("heavy_cavalry", 800, "defend"), elephants)), 0,
                           CohesionLossCause::Terror),
                    0.1);
        QCOMPARE(
            lostTo(fight(battle(singleLineSide("spearmen", 2000, "defend"), elephants)), 0, CohesionLossCause::Terror),
            0.0F);
    }

    void enginesOutrangeBows()
    {
        const FoughtBattle fought = fight(battle(singleLineSide("ballistae", 40, "defend"),
                                                 singleLineSide("longbowmen", 2000, "defend"), {}, "gap_m: 300"));
        QCOMPARE_GT(fought.result().sides[1].lost, 50);
        QCOMPARE(fought.result().sides[0].lost, 0);
    }
};

ACIES_TEST(TestCombat)
#include "test_combat.moc"
