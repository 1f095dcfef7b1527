#include "sim/battle/simulation.h"
#include "sim/model/ground_features.h"
#include "sim/study/coach/review.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

namespace {

const Text farApart = "columns: 80, rows: 80, gap_m: 2400";
const Text bystanders = singleLineSide("swordsmen", 1000, "defend");

Text swordsmenWith(const std::vector<Text> &rules, int soldiers = 3000)
{
    return side(troops("swordsmen", soldiers), "center: [" + line(foot, "defend", rules) + "]");
}

Text from(const Text &command) { return "when: battle_start, " + command; }

Vec2 middleOf(const Frame &frame, const std::vector<BlockId> &blocks)
{
    Vec2 sum;
    for (const BlockId id : blocks)
        sum += frame.blocks[id].position;
    return sum * (1 / static_cast<float>(blocks.size()));
}

Vec2 endOf(const FoughtBattle &fought, Side us = 0) { return middleOf(fought.frames.back(), fought.blocks(us)); }
Vec2 moveOf(const FoughtBattle &fought, Side us = 0)
{
    return endOf(fought, us) - middleOf(fought.at(0), fought.blocks(us));
}

bool everFallsBack(const FoughtBattle &fought, Fallback fallback)
{
    return fought.ever(fought.blocks(0), [=](const BlockFrame &block) { return block.fallback == fallback; });
}

std::vector<RuleWarning::Kind> warningsOf(const Battle &battle)
{
    std::vector<RuleWarning::Kind> kinds;
    for (const RuleWarning &warning : ruleWarningsOf(*scenarioOf(battle), 0))
        if (warning.kind != RuleWarning::Kind::Outranked)
            kinds.push_back(warning.kind);
    return kinds;
}

Text formed(const Text &type, int soldiers, const Text &category, const Text &order, const Text &formation)
{
    return side(troops(type, soldiers),
                "center: [" + line(category, order, {from("order: " + order + ", formation: " + formation)}) + "]");
}

} // namespace

class TestPlaces : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineMarchesToAPointAndWheelsAsOneFromEitherEnd()
    {
        const Text ours = swordsmenWith({from("order: defend, to: {ahead_m: 300, right_m: 400}, face: left")});
        for (const Side us : bothSides) {
            const FoughtBattle fought =
                fight(battle(us == 0 ? ours : bystanders, us == 0 ? bystanders : ours, {}, farApart));
            QCOMPARE_LT(distance(moveOf(fought, us), forwardOf(us) * 300 + rightOf(forwardOf(us)) * 400), 15);
            for (const BlockId id : fought.blocks(us)) {
                QCOMPARE(fought.frames.back().blocks[id].headingDegrees, us == 0 ? 270 : 90);
                QCOMPARE_LT(std::abs(fought.frames.back().blocks[id].position.x - endOf(fought, us).x), 15);
            }
        }
    }

    void waypointsAreVisitedInTurnEvenIfTheyLeadBack()
    {
        const FoughtBattle fought = fight(battle(
            swordsmenWith({from("order: defend, to: [{right_m: 900}, {ahead_m: 200}]")}), bystanders, {}, farApart));
        QVERIFY(std::ranges::any_of(fought.frames,
                                    [&](const Frame &frame) { return middleOf(frame, fought.blocks(0)).x > 850; }));
        QCOMPARE_LT(distance(moveOf(fought), {0, 200}), 15);
    }

    void theNearestHillWoodAndBridgeAreFound()
    {
        Battle on = battle(bystanders, bystanders);
        on.field.height = map([](int column, int row) {
            return static_cast<char>('0'
                                     + std::max({0, 3 - std::max(std::abs(column - 10), std::abs(row - 30)),
                                                 9 - std::abs(column - 50) - std::abs(row - 5)}));
        });
        on.field.ground = map([](int column, int row) {
            return row == 15 ? (column == 40 ? '=' : '~') : column > 50 && row > 30 ? 'w' : column == 20 ? '=' : '.';
        });
        on.field.ground[14][20] = on.field.ground[16][20] = '.';
        const Terrain terrain(*config(), on.field);
        QCOMPARE(hilltopsOf(terrain).size(), 2U);
        QCOMPARE_EQ(nearestGround(terrain, "hill", {0, -200}, 0).value(), (Vec2{-975, -525}));
        QCOMPARE_EQ(nearestGround(terrain, "bridge", {-400, 0}, 0).value(), (Vec2{525, 225}));
        QCOMPARE_EQ(nearestGround(terrain, "woods", {}, 0).value(), (Vec2{1175, -675}));
        QVERIFY(!nearestGround(terrain, "mud", {}, 0));
    }

    void aLineCrossesABridgeToALandmarkAndFormsUpThere()
    {
        Battle on = battle(swordsmenWith({from("order: defend, to: {landmark: old mill}")}), bystanders, {},
                           farApart + ", landmarks: [{name: Old Mill, x_m: 300, y_m: 0}]");
        on.field.ground =
            map([](int column, int row) { return row / 2 == 26 ? (column / 3 == 11 ? '=' : '~') : '.'; }, 80, 80);
        const FoughtBattle fought = fight(on);
        for (const BlockId id : fought.blocks(0))
            QCOMPARE_LT(std::abs(fought.frames.back().blocks[id].position.y), 30);
        QCOMPARE_LT(distance(endOf(fought), {300, 0}), 40);
        QCOMPARE_LT(distance(endOf(fight(withSidesSwapped(on)), 1), {-300, 0}), 40);
    }

    void aPlaceThatIsMissingOrOutOfReachIsSkippedAndSaidSo()
    {
        const Battle lacking = battle(swordsmenWith({from("order: defend, to: [{landmark: Abbey}, {ahead_m: 100}]")}),
                                      bystanders, {}, farApart);
        Diagnostics diagnostics;
        QVERIFY(prepareScenario(config(), lacking, {}, diagnostics));
        VERIFY_CONTAINS(messages(diagnostics), "Abbey");
        QCOMPARE_EQ(warningsOf(lacking), std::vector{RuleWarning::Kind::NoSuchPlace});
        QVERIFY(everFallsBack(fight(lacking), Fallback::NoSuchPlace));
        QCOMPARE_LT(distance(moveOf(fight(lacking)), {0, 100}), 15);

        Battle cutOff = battle(swordsmenWith({from("order: defend, to: {ahead_m: 1200}")}), bystanders, {}, farApart);
        cutOff.field.ground = map([](int, int row) { return row == 52 ? '~' : '.'; }, 80, 80);
        QCOMPARE_EQ(warningsOf(cutOff), std::vector{RuleWarning::Kind::NoWayThere});
        QVERIFY(everFallsBack(fight(cutOff), Fallback::NoWayThere));
        QCOMPARE_LT(length(moveOf(fight(cutOff))), 15);
    }

    void aLineThatMeetsTheEnemyOnItsWayFollowsItsOrderAndThenGoesOn()
    {
        const FoughtBattle fought = fight(battle(swordsmenWith({from("order: melee_attack, to: {ahead_m: 900}")}),
                                                 singleLineSide("levy_spearmen", 1500, "defend")));
        QVERIFY(everFallsBack(fought, Fallback::WayBarred));
        QCOMPARE(fought.result().winner, 0);
    }

    void aGuardKeepsItsStation()
    {
        const Text guard =
            wing(horse, "defend", {from("order: defend, to: {friend: Main line, right_m: -450, ahead_m: -100}")});
        const FoughtBattle fought = fight(
            battle(side(troops("swordsmen", 3000) + ", " + troops("knights", 440),
                        "left: [" + guard + "], center: [" + line(foot, "melee_attack", {}, "name: Main line") + "]"),
                   bystanders, {}, farApart));
        for (const Seconds time : {600, 900, 1500})
            QCOMPARE_LT(distance(middleOf(fought.at(time), fought.blocks(0, Sector::Left)),
                                 middleOf(fought.at(time), fought.blocks(0, Sector::Center)) + Vec2{-450, -100}),
                        40);
    }

    void horseGoToEachPartOfTheEnemy()
    {
        const auto sentTo = [](const Text &part, const Text &order) {
            return fight(battle(
                side(troops("knights", 660),
                     "center: [" + line(horse, "defend", {from("order: " + order + ", to: {enemy: " + part + "}")})
                         + "]"),
                singleLineSide("swordsmen", 8000, "defend"), {}, "columns: 60, rows: 60, gap_m: 800"));
        };
        QCOMPARE_GT(endOf(sentTo("left", "defend")).x, 200);
        QCOMPARE_LT(endOf(sentTo("right", "defend")).x, -200);
        QCOMPARE_GT(endOf(sentTo("center", "defend")).y, 150);
        const FoughtBattle behind = sentTo("rear", "defend");
        QCOMPARE_GT(endOf(behind).y, endOf(behind, 1).y + 100);
        QVERIFY(!behind.first(BattleEventKind::Shock, behind.blocks(0)));
        for (const auto &[part, hand] : {std::pair("left", 1.0F), {"right", -1.0F}}) {
            const FoughtBattle round = sentTo(part, "flank_attack");
            QCOMPARE_GT(round.events(BattleEventKind::Shock, round.blocks(0)).at(0).position.x * hand, 250);
        }
    }

    void inPlaceWaitsForTheMoveBeforeItAndASignalSetsAnotherLineGoing()
    {
        const auto withSignal = [](const Text &given) {
            const Text riders =
                wing(horse, "defend",
                     {from("order: defend, to: {ahead_m: 200}"), "when: in_place, order: advance, move_m: 300",
                      "when: in_place, order: defend, signal: " + given});
            return battle(side(troops("swordsmen", 1000) + ", " + troops("knights", 440),
                               "right: [" + riders + "], center: ["
                                   + line(foot, "defend", {"when: signal, name: Horn, order: melee_attack"}) + "]"),
                          bystanders, {}, farApart);
        };
        const FoughtBattle fought = fight(withSignal("horn"));
        const Seconds given = fought.first(BattleEventKind::Signal, fought.blocks(0)).value();
        const std::vector<BlockId> riders = fought.blocks(0, Sector::Right);
        QCOMPARE_LT(distance(middleOf(fought.at(given), riders), middleOf(fought.at(0), riders) + Vec2{0, 500}), 15);
        QCOMPARE(fought.firstRule(2, fought.blocks(0, Sector::Center)), given + tickSeconds);
        const FoughtBattle unheard = fight(withSignal("flag"));
        QVERIFY(!unheard.firstRule(2, unheard.blocks(0, Sector::Center)));
        QCOMPARE_EQ(warningsOf(withSignal("flag")), std::vector{RuleWarning::Kind::NoSignal});
    }

    void ofLimitsAnEventToACategory()
    {
        const Text enemy = side(troops("swordsmen", 1000) + ", " + troops("knights", 220),
                                "center: [" + line(horse, "melee_attack") + ", " + line(foot, "melee_attack") + "]");
        for (const Text event : {"enemy_near, distance_m: 200", "melee_phase", "enemy_at, at: {ahead_m: 200}"}) {
            const auto timeOf = [&](const Text &category) {
                const FoughtBattle fought = fight(battle(
                    swordsmenWith({"when: " + event + ", order: defend, of: " += category}), enemy, {}, "gap_m: 800"));
                return fought.firstRule(2, fought.blocks(0));
            };
            QCOMPARE_GT(timeOf(foot).value(), timeOf(horse).value() + 120);
            QVERIFY(!timeOf(bows));
        }
    }

    void aLineIsPulledOutWhenItWaversAndALullComesAfterTheFirstBout()
    {
        const Text attackers = singleLineSide("swordsmen", 1000, "melee_attack", "experience: veteran");
        const FoughtBattle fought = fight(
            battle(swordsmenWith({"when: lull, order: defend", "when: wavering, order: withdraw"}, 1000), attackers));
        const std::vector<BlockId> ours = fought.blocks(0);
        QCOMPARE_GE(fought.firstRule(2, ours).value(),
                    fought.first(BattleEventKind::Shock, ours).value() + config()->combat.melee.boutSeconds);
        QCOMPARE_GE(fought.firstRule(3, ours).value(), fought.first(BattleEventKind::Wavering, ours).value());
        QVERIFY(fought.ever(ours, [](const BlockFrame &block) { return block.activity == Activity::Withdrawing; }));
    }

    void untilEndsARuleForGood()
    {
        const FoughtBattle fought = fight(battle(
            swordsmenWith({from("order: melee_attack, until: {when: enemy_near, distance_m: 200}")}), bystanders));
        QCOMPARE_LT(distance(moveOf(fought), {0, 205}), 15);
        QCOMPARE(fought.result().reason, Ending::Stalemate);
    }

    void onlyRashTroopsPursueAgainstOrders()
    {
        const auto told = [](const Text &type, const Text &experience, const Text &pursue) {
            return fight(battle(
                side(troops(type, 2200, "experience: " + experience),
                     "center: [" + line(horse, "defend", {from("order: melee_attack, pursue: " + pursue)}) + "]"),
                singleLineSide("levy_spearmen", 2000, "defend", "experience: raw"), {}, "columns: 60, rows: 100"));
        };
        QCOMPARE_GT(endOf(told("knights", "veteran", "true")).y, 800);
        QCOMPARE_LT(endOf(told("knights", "veteran", "false")).y, 350);
        QVERIFY(!everFallsBack(told("knights", "veteran", "false"), Fallback::Rash));
        QVERIFY(everFallsBack(told("knights", "trained", "false"), Fallback::Rash));
        QVERIFY(everFallsBack(told("heavy_cavalry", "raw", "false"), Fallback::Rash));
    }

    void aSquareTakesTimeToFormAndFacesEveryWay()
    {
        const FoughtBattle fought = fight(battle(formed("spearmen", 4000, foot, "defend", "square"), bystanders));
        QCOMPARE(fought.at(50).blocks[0].formation, Formation::Line);
        std::set<int> headings;
        for (const BlockId id : fought.blocks(0)) {
            const BlockFrame &block = fought.frames.back().blocks[id];
            QCOMPARE(block.formation, Formation::Square);
            QVERIFY(!block.loose && distance(block.position, endOf(fought)) < 160);
            headings.insert(block.headingDegrees);
        }
        QCOMPARE_EQ(headings, (std::set{0, 90, 180, 270}));
    }

    void eachFormationHasAUseAndAPrice()
    {
        const auto gain = [](const Text &type, int soldiers, const Text &category, const Text &order,
                             const Text &formation, const Text &enemy) {
            const auto rateIn = [&](const Text &shape) {
                return winRate(battle(formed(type, soldiers, category, order, shape), enemy, {}, "gap_m: 900"), 60);
            };
            return rateIn(formation) - rateIn("line");
        };
        const Text allRound =
            side(troops("knights", 3080),
                 "left: [" + wing(horse, "flank_attack") + "], right: [" + wing(horse, "flank_attack") + "], center: ["
                     + line(horse, "advance", {"when: melee_phase, order: melee_attack"}) + "]");
        const Text swords = singleLineSide("swordsmen", 3000, "melee_attack");
        QCOMPARE_GT(gain("spearmen", 4000, foot, "defend", "square", allRound), 0.2);
        for (const int soldiers : {3000, 8000})
            QCOMPARE_LT(gain("swordsmen", soldiers, foot, "defend", "square",
                             singleLineSide("swordsmen", soldiers, "melee_attack")),
                        -0.15);
        QCOMPARE_GT(
            gain("knights", 1100, horse, "melee_attack", "wedge", singleLineSide("knights", 1100, "melee_attack")),
            0.1);
        QCOMPARE_LT(gain("swordsmen", 3000, foot, "melee_attack", "wedge", swords), -0.1);
        const auto lostToArrows = [](const Text &formation) {
            const FoughtBattle fought = fight(battle(formed("swordsmen", 3000, foot, "defend", formation),
                                                     singleLineSide("longbowmen", 3000, "skirmish")));
            return static_cast<double>(fought.result().sides[0].lost);
        };
        QCOMPARE_LT(lostToArrows("loose"), 0.75 * lostToArrows("line"));
        QCOMPARE_GT(lostToArrows("square"), 1.2 * lostToArrows("line"));
        QCOMPARE_LT(gain("swordsmen", 3000, foot, "melee_attack", "loose", swords), -0.15);
    }

    void theNewKeysAreWrittenAsTheyWereReadAndMistakesAreNamed()
    {
        const auto read = [](const Text &rule, Diagnostics &diagnostics) {
            return readTacticText("center: [" + line(foot, "defend", {rule}) + "]", *config(), diagnostics);
        };
        for (const Text rule : {"when: battle_start, until: lull, to: {ground: hill}, face: rear, formation: wedge, "
                                "order: defend, pursue: false, signal: go",
                                "when: enemy_at, of: artillery, at: {landmark: 'no'}, until: {when: losses, percent: "
                                "5}, to: [{}, {enemy: rear}], order: defend"}) {
            Diagnostics diagnostics;
            const Tactic tactic = read(rule, diagnostics).value();
            QCOMPARE_EQ(readTacticText(tacticText(tactic), *config(), diagnostics).value(), tactic);
        }
        for (const auto &[rule, message] : std::map<Text, Text>{{"when: signal", "name"},
                                                                {"when: enemy_at", "at"},
                                                                {from("of: artillery"), "of"},
                                                                {from("to: {ground: hil}"), "hill"},
                                                                {from("to: {ground: hill, enemy: left}"), "enemy"},
                                                                {from("until: losses"), "percent"},
                                                                {from("to: {friend: Nobody}"), "Nobody"},
                                                                {from("to: hill"), "to"}}) {
            Diagnostics diagnostics;
            read(rule + ", order: defend", diagnostics);
            VERIFY_CONTAINS(messages(diagnostics), message);
        }
    }
};

ACIES_TEST(TestPlaces)
#include "test_places.moc"
