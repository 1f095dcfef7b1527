#include "sim/battle/ai/targeting.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"
#include "viewer/explain/reasons.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::scenes;

namespace {

/// Returns how far north a block has moved by `time`.
float ahead(const FoughtBattle &fought, BlockId id, Seconds time)
{
    return fought.at(time).blocks[id].position.y - fought.at(0).blocks[id].position.y;
}

Text oneLine(const Text &type, const Text &order, const Text &later)
{
    return side(troops(type, 2000), "center: [" + line(entry(config()->types, type).category, order, {later}) + "]");
}

} // namespace

class TestOrders : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMixedLineAdvancesTogetherWhileDefendersStand()
    {
        const FoughtBattle fought = fight(battle(side(troops("pikemen", 2000) + ", " + troops("warband", 2000),
                                                      "center: [" + line(foot, "melee_attack") + "]"),
                                                 singleLineSide("swordsmen", 4000, "defend"), 1000, "gap_m: 1000"));
        for (const BlockId id : fought.blocks(0)) {
            QCOMPARE_GT(ahead(fought, id, 300), 150);
            QCOMPARE_LT(std::abs(ahead(fought, id, 300) - ahead(fought, 0, 300)), 5);
        }
        for (const BlockId id : fought.blocks(1))
            QCOMPARE(ahead(fought, id, 300), 0.0F);
    }

    void shootersCloseToRangeAndAttackOnceTheirMissilesAreGone()
    {
        const FoughtBattle fought = fight(battle(singleLineSide("archers", 1600, "ranged_attack", "ammunition: 0.3"),
                                                 singleLineSide("men_at_arms", 2000, "defend")));
        const Seconds shot = fought.first(BattleEventKind::FirstVolley, {0}).value();
        const Seconds empty = fought.first(BattleEventKind::OutOfAmmunition, {0}).value();
        QCOMPARE_GT(ahead(fought, 0, shot), 200);
        QCOMPARE_EQ(ahead(fought, 0, empty), ahead(fought, 0, shot));
        QCOMPARE_GT(fought.first(BattleEventKind::Shock, fought.blocks(0)), empty);
        VERIFY_STARTS_WITH(whyText(fought.summary, fought.at(empty + 10), 0), "It has shot all its missiles.");
    }

    void anOrderThatCannotBeFollowedSaysSo()
    {
        const FoughtBattle unarmed =
            fight(battle(singleLineSide("spearmen", 500, "ranged_attack"), singleLineSide("spearmen", 500, "defend")));
        VERIFY_STARTS_WITH(whyText(unarmed.summary, unarmed.at(20), 0), "It has no missiles to shoot. It is marching");
        const FoughtBattle walled =
            fight(battle(singleLineSide("knights", 800, "flank_attack"), singleLineSide("spearmen", 4000, "defend"), {},
                         "columns: 8, rows: 30"));
        QVERIFY(walled.ever({0}, [](const BlockFrame &block) { return block.fallback == Fallback::NoWayRound; }));
    }

    void skirmishersShootKeepAwayAndStayOnTheField()
    {
        const FoughtBattle fought =
            fight(battle(singleLineSide("horse_archers", 800, "skirmish"),
                         singleLineSide("spearmen", 2000, "melee_attack"), {}, "columns: 60, rows: 80, gap_m: 200"));
        QCOMPARE_GT(fought.result().sides[1].lost, 0);
        QCOMPARE_GT(fought.first(BattleEventKind::Shock, fought.blocks(1)).value_or(9999), 600);
        QCOMPARE_NE(fought.result().reason, Ending::Nightfall);
        for (const BlockId id : fought.blocks(0))
            QVERIFY(fought.frames.back().blocks[id].presence != Presence::Left
                    || fought.frames.back().blocks[id].fallback == Fallback::Broken);
    }

    void aFlankAttackStrikesTheSideOrTheRear()
    {
        const Text riders = wing(horse, "defend", {"when: melee_phase, order: flank_attack"});
        const FoughtBattle fought = fight(battle(
            side(troops("swordsmen", 4000) + ", " + troops("heavy_cavalry", 800),
                 "left: [" + riders + "], right: [" + riders + "], center: [" + line(foot, "melee_attack") + "]"),
            singleLineSide("swordsmen", 4000, "defend"), 1000));
        for (const Sector flank : {Sector::Left, Sector::Right})
            QCOMPARE_NE(fought.events(BattleEventKind::Shock, fought.blocks(0, flank)).at(0).face, Face::Front);
    }

    void aRetreatIsObeyedAtOnceEvenInMelee()
    {
        const FoughtBattle fought =
            fight(battle(oneLine("swordsmen", "melee_attack", "when: melee_phase, after_s: 30, order: retreat"),
                         singleLineSide("swordsmen", 2000, "defend")));
        const Seconds ordered = fought.firstRule(2, {0}).value();
        QCOMPARE(fought.at(ordered - tickSeconds).blocks[0].state, State::Melee);
        QCOMPARE(fought.at(ordered).blocks[0].state, State::Retreat);
    }

    void anAdvanceGoesItsDistanceAndStops()
    {
        const FoughtBattle fought = fight(battle(singleLineSide("swordsmen", 2000, "advance, move_m: 120"),
                                                 singleLineSide("swordsmen", 2000, "defend")));
        QCOMPARE_LT(std::abs(ahead(fought, 0, fought.result().duration()) - 120), 1);
    }

    void aLineThatFallsBackGoesOnFighting()
    {
        const FoughtBattle fought =
            fight(battle(oneLine("men_at_arms", "defend", "when: melee_phase, order: fall_back, move_m: 60"),
                         singleLineSide("men_at_arms", 2000, "melee_attack")));
        const Seconds later = fought.firstRule(2, {1}).value() + 120;
        QCOMPARE_LT(ahead(fought, 1, later), -25);
        QCOMPARE(fought.at(later).blocks[1].headingDegrees, 0);
        QCOMPARE_GT(fought.at(later).blocks[1].lossesInflicted, fought.at(later - 100).blocks[1].lossesInflicted);
    }

    void aLineWithdrawsThroughItsFriendsAndFormsUpBehind()
    {
        const FoughtBattle fought =
            fight(battle(side(troops("swordsmen", 4000),
                              "center: [" + line(foot, "withdraw, move_m: 150") + ", " + line(foot, "defend") + "]"),
                         singleLineSide("swordsmen", 500, "defend")));
        QVERIFY(fought.ever({0}, [](const BlockFrame &block) { return block.loose; }));
        const BlockFrame &last = fought.frames.back().blocks[0];
        QVERIFY(!last.loose);
        QCOMPARE_EQ(last.headingDegrees, 0);
        QCOMPARE_LT(std::abs(ahead(fought, 0, fought.result().duration()) + 150), 1);
        QVERIFY(fought.events(BattleEventKind::Retreat, fought.blocks(0)).empty());
    }

    void aFeintDrawsRawTroopsButNotVeterans()
    {
        const Text bait =
            oneLine("heavy_cavalry", "melee_attack", "when: melee_phase, after_s: 10, order: feign_retreat");
        const FoughtBattle raw = fight(battle(bait, singleLineSide("swordsmen", 5000, "defend", "experience: raw")));
        const BattleEvent chase = raw.events(BattleEventKind::Chase, raw.blocks(1)).at(0);
        VERIFY_CONTAINS(whyText(raw.summary, raw.frames[chase.tick], chase.block), "against their orders");
        const FoughtBattle steady =
            fight(battle(bait, singleLineSide("swordsmen", 5000, "defend", "experience: veteran")));
        QVERIFY(steady.events(BattleEventKind::Chase, steady.blocks(1)).empty());
    }

    void aSecondLineWaitsAndStepsIntoTheGaps()
    {
        const FoughtBattle fought =
            fight(battle(side(troops("levy_spearmen", 1600, "experience: raw") + ", "
                                  + troops("men_at_arms", 1600, "experience: elite"),
                              "center: [" + line(foot + ", rank: 1", "defend") + ", " + line(foot, "defend") + "]"),
                         singleLineSide("swordsmen", 2000, "melee_attack")));
        const std::vector<BlockId> second = fought.blocks(0, Sector::Center, 1);
        const Seconds broke = fought.first(BattleEventKind::Retreat, fought.blocks(0)).value();
        for (const BlockId id : second)
            QCOMPARE_LE(ahead(fought, id, broke), 0);
        QCOMPARE_GT(fought.first(BattleEventKind::Shock, second), broke);
    }

    void formedFriendsNeverOverlap()
    {
        const Text attack = line(foot, "melee_attack");
        QCOMPARE_GE(
            fight(battle(side(troops("swordsmen", 12'000), "center: [" + attack + ", " + attack + ", " + attack + "]"),
                         singleLineSide("pikemen", 3000, "melee_attack"), 500))
                .closestFriends(),
            40);
        QCOMPARE_GE(fight(mirrorMatch()).closestFriends(), 40);
    }

    void eachOfTheSixFactorsMovesATargetsScore()
    {
        const TargetConstants &weights = config()->combat.target;
        const float plain = targetScore(weights, 100, 1, 0);
        QCOMPARE_LT(targetScore(weights, 200, 1, 0), plain);
        QCOMPARE_LT(targetScore(weights, 100, 0, 0), plain);
        QCOMPARE_LT(targetScore(weights, 100, 1, Obstructed), plain);
        QCOMPARE_LT(targetScore(weights, 100, 1, Retreating), plain);
        QCOMPARE_GT(targetScore(weights, 100, 1, Attacking), plain);
        QCOMPARE_GT(targetScore(weights, 100, 1, LastTarget), plain);
    }

    void aRuleCanPreferACategoryOfTarget()
    {
        const Text enemy =
            side(troops("spearmen", 2000) + ", " + troops("archers", 400),
                 "center: [" + line(foot, "defend") + "], left: [" + wing(bows, "defend", {}, "setback_m: 100") + "]");
        const auto targetOf = [&](const Text &order) {
            const FoughtBattle fought = fight(battle(singleLineSide("knights", 200, order), enemy));
            return fought.summary.orderOfBattle.typeOf(fought.at(0).blocks[0].target.id).id;
        };
        QCOMPARE(targetOf("melee_attack"), "spearmen");
        QCOMPARE(targetOf("melee_attack, target: ranged_infantry"), "archers");
    }

    void lateAndHiddenTroopsAppearWhenTheyShould()
    {
        const FoughtBattle late = fight(battle(singleLineSide("knights", 200, "melee_attack", "arrives_s: 900"),
                                               singleLineSide("archers", 200, "defend")));
        QCOMPARE(late.first(BattleEventKind::Arrived, {0}), 900);
        QCOMPARE_LT(late.at(900).blocks[0].position.y, -950);
        const FoughtBattle ambush = fight(battle(singleLineSide("swordsmen", 500, "defend", "hidden: true"),
                                                 singleLineSide("swordsmen", 500, "melee_attack"), {}, "gap_m: 800"));
        const BlockId enemy = ambush.blocks(1).front();
        QCOMPARE(ambush.at(60).blocks[enemy].target.id, noBlock);
        QCOMPARE_LT(ahead(ambush, enemy, ambush.first(BattleEventKind::Revealed, ambush.blocks(0)).value()), -600);
    }
};

ACIES_TEST(TestOrders)
#include "test_orders.moc"
