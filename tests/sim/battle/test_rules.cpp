#include "sim/battle/morale/state_machine.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

class TestRules : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rulesFollowThePapersFigure7()
    {
        const FoughtBattle fought = fight(battle(
            side(troops("swordsmen", 4000) + ", " + troops("archers", 800),
                 "left: [" + wing(bows, "ranged_attack", {"when: melee_phase, order: retreat"}) + "], center: ["
                     + line(foot, "defend",
                            {"when: ranged_phase, order: melee_attack", "when: friendly_retreat, order: retreat"})
                     + "]"),
            singleLineSide("swordsmen", 4000, "defend"), 1000));
        std::vector<Order> orders;
        for (const BattleEvent &event :
             fought.events(BattleEventKind::Order, {fought.blocks(0, Sector::Center).front()}))
            orders.push_back(event.order);
        QCOMPARE_EQ(orders, (std::vector{Order::Defend, Order::MeleeAttack, Order::Retreat}));
        QCOMPARE(fought.result().winner, 1);
    }

    void aLowerRuleNeverDisplacesAHigherOne()
    {
        Battle plan =
            battle(side(troops("swordsmen", 2000),
                        "center: [" + line(foot, "melee_attack", {"when: melee_phase, order: retreat"}) + "]"),
                   singleLineSide("swordsmen", 2000, "defend"));
        plan.sides[0].tactic.sectors[Sector::Center][0].rules[0].priority = 9;
        const FoughtBattle fought = fight(plan);
        QVERIFY(fought.first(BattleEventKind::Shock, fought.blocks(0)));
        QVERIFY(!fought.firstRule(2, fought.blocks(0)));
    }

    void aSectorTriggerIgnoresOtherSectors()
    {
        const auto delay = [](const Text &sector) -> std::optional<Seconds> {
            const FoughtBattle fought = fight(battle(
                side(troops("swordsmen", 8000),
                     "left: [" + wing(foot, "defend") + "], right: [" + wing(foot, "melee_attack") + "], center: ["
                         + line(foot, "defend",
                                {"when: melee_phase, in: " + sector + ", after_s: 60, order: melee_attack"})
                         + "]"),
                singleLineSide("swordsmen", 8000, "defend"), 1000));
            const std::optional<Seconds> fired = fought.firstRule(2, fought.blocks(0, Sector::Center));
            return fired ? std::optional(*fired - fought.first(BattleEventKind::Shock, fought.blocks(0)).value())
                         : std::nullopt;
        };
        QCOMPARE(delay("right"), 60);
        QVERIFY(!delay("left"));
    }

    void aTimedRuleStartsLapsesAndRepeats()
    {
        const FoughtBattle fought =
            fight(battle(side(troops("swordsmen", 500),
                              "center: ["
                                  + line(foot, "defend",
                                         {"when: battle_start, after_s: 400, for_s: 20, every_s: 100, order: advance"})
                                  + "]"),
                         singleLineSide("swordsmen", 500, "defend")));
        std::vector<Seconds> changes;
        for (const BattleEvent &event : fought.events(BattleEventKind::Order, {0}))
            changes.push_back(event.tick * tickSeconds);
        changes.resize(5);
        QCOMPARE(changes, (std::vector{0, 400, 420, 500, 520}));
    }

    void aLocalOnlyTriggerFiresWhenItHappensAndNotOtherwise_data()
    {
        QTest::addColumn<Text>("event");
        QTest::addColumn<Text>("own");
        QTest::addColumn<Text>("enemy");
        const Text spears = troops("spearmen", 2000);
        const Text strong = singleLineSide("men_at_arms", 2000, "melee_attack");
        QTest::newRow("near") << Text("enemy_near, distance_m: 100") << spears << strong;
        QTest::newRow("pushed") << Text("pushed_back, distance_m: 5") << spears << strong;
        QTest::newRow("losses") << Text("losses, percent: 2") << spears << strong;
        QTest::newRow("broken") << Text("line_ahead_broken") << spears << strong;
        QTest::newRow("friend runs") << Text("friendly_retreat") << spears << strong;
        QTest::newRow("flanked") << Text("flanked") << spears << singleLineSide("knights", 800, "flank_attack");
        QTest::newRow("ammunition") << Text("out_of_ammunition") << troops("legionaries", 1700) << strong;
        QTest::newRow("won") << Text("sector_won") << troops("men_at_arms", 2000)
                             << singleLineSide("levy_spearmen", 1000, "melee_attack");
        QTest::newRow("enemy runs") << Text("enemy_retreat") << troops("men_at_arms", 2000)
                                    << singleLineSide("levy_spearmen", 1000, "melee_attack");
    }

    void aLocalOnlyTriggerFiresWhenItHappensAndNotOtherwise()
    {
        QFETCH(Text, event);
        QFETCH(Text, own);
        QFETCH(Text, enemy);
        const Text watcher = side(
            own + ", " + troops("ballistae", 1, "ammunition: 0"),
            "center: [" + line(foot, "defend") + ", "
                + line("artillery", "defend", {"in: center, line: 1, order: retreat, when: " + event}, "setback_m: 600")
                + "]");
        const auto fires = [&](const Text &against) {
            return fight(battle(watcher, against)).summary.firings.size() == 4;
        };
        QVERIFY(fires(enemy));
        QVERIFY(!fires(singleLineSide("spearmen", 2000, "defend")));
    }

    void onlyARallyLeadsOutOfRetreat()
    {
        QCOMPARE(nextState(State::Moving, bitOf(StateCondition::HasShot)), State::Ranged);
        QCOMPARE(nextState(State::Ranged, bitOf(StateCondition::Collides) | bitOf(StateCondition::HasShot)),
                 State::Shock);
        QCOMPARE(nextState(State::Shock, bitOf(StateCondition::ShockSpent)), State::Melee);
        QCOMPARE(nextState(State::Melee, bitOf(StateCondition::ContactLost)), State::Moving);
        for (const State state : valuesOf<State>())
            QCOMPARE(nextState(state, ~bitOf(StateCondition::Rallies)), State::Retreat);
        QCOMPARE(nextState(State::Retreat, bitOf(StateCondition::Rallies)), State::Moving);
    }
};

ACIES_TEST(TestRules)
#include "test_rules.moc"
