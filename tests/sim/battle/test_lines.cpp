// Tests how a line moves and decides as a body.
#include "sim/replay/line_frame.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <set>

using namespace acies;
using namespace acies::scenes;

namespace {

std::optional<LineFrame> lineIn(const FoughtBattle &fought, const Frame &frame, Side us, Sector sector = Sector::Center)
{
    for (const LineFrame &each : linesOf(fought.summary.orderOfBattle, frame))
        if (each.side == us && each.place.sector == sector)
            return each;
    return std::nullopt;
}

/// Returns the frames in which the line is making this manoeuvre.
std::vector<Frame> framesWhile(const FoughtBattle &fought, Manoeuvre manoeuvre, Side us, Sector sector = Sector::Center)
{
    std::vector<Frame> found;
    for (const Frame &frame : fought.frames)
        if (const std::optional<LineFrame> own = lineIn(fought, frame, us, sector); own && own->manoeuvre == manoeuvre)
            found.push_back(frame);
    return found;
}

/// Returns the metres from the hindmost of the blocks to the foremost.
float depthOf(const Frame &frame, const std::vector<BlockId> &blocks)
{
    const auto [south, north] =
        std::ranges::minmax(blocks, {}, [&](BlockId id) { return frame.blocks[id].position.y; });
    return frame.blocks[north].position.y - frame.blocks[south].position.y;
}

Battle endRun(const Text &type, int soldiers)
{
    const Text tactic = "align: right, right: [" + wing(entry(config()->types, type).category, "flank_attack") + "]";
    return battle(side(troops(type, soldiers), tactic), singleLineSide("spearmen", 8000, "defend"));
}

} // namespace

class TestLines : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineIsRecordedWithItsPlaceFrontageAndMorale()
    {
        const FoughtBattle fought = fight(battle(singleLineSide("swordsmen", 4000, "melee_attack", "experience: elite"),
                                                 singleLineSide("swordsmen", 4000, "defend")));
        const LineFrame north = lineIn(fought, fought.at(0), 1).value();
        QCOMPARE(north.frontageMetres, 400.0F);
        QCOMPARE(north.facingDegrees, 180);
        QCOMPARE(north.position.y, fought.at(0).blocks[fought.blocks(1)[0]].position.y);
        QCOMPARE_EQ(north.manoeuvre, Manoeuvre::Standing);
        QCOMPARE_EQ(lineIn(fought, fought.at(0), 0).value().manoeuvre, Manoeuvre::Marching);
        QVERIFY(std::ranges::any_of(fought.frames, [&](const Frame &frame) {
            return lineIn(fought, frame, 1).value_or(LineFrame()).morale == Morale::Wavering;
        }));
    }

    void aLineWheelsToAnEnemyWhoIsOffItsEnd()
    {
        Battle apart =
            battle(singleLineSide("swordsmen", 2000, "melee_attack"), singleLineSide("swordsmen", 1000, "defend"));
        apart.sides[1].offsetMetres = 1200;
        const FoughtBattle fought = fight(apart);
        const LineFrame wheeled = lineIn(fought, framesWhile(fought, Manoeuvre::Wheeling, 0).back(), 0).value();
        QCOMPARE_GT(std::abs(std::remainder(wheeled.facingDegrees, 360)), 30);
        QCOMPARE_LT(std::abs(wheeled.frontageMetres - 200), 10);
    }

    void linesThatSetOutTogetherKeepAbreast()
    {
        const Text slow = "center: [{slots: [{category: melee_infantry, prefer: Slow}, empty, empty, empty], rules: "
                          "[{priority: 1, when: battle_start, order: melee_attack}]}]";
        const Text fast = "left: [{slots: [{category: melee_infantry, prefer: Fast}, empty], rules: [{priority: 1, "
                          "when: battle_start, order: melee_attack}]}]";
        const FoughtBattle fought =
            fight(battle(side(troops("pikemen", 1780, "name: Slow") + ", " + troops("warband", 1780, "name: Fast"),
                              slow + ", " + fast),
                         singleLineSide("swordsmen", 6000, "defend"), {}, "gap_m: 1000"));
        QCOMPARE_GT(fought.at(800).blocks[0].position.y - fought.at(0).blocks[0].position.y, 500);
        QCOMPARE_LT(depthOf(fought.at(800), fought.blocks(0)), 20);
    }

    void aLineUsesTheWholeWidthOfABridgeAndFormsUpBeyondIt()
    {
        Battle crossing =
            battle(singleLineSide("swordsmen", 12'000, "melee_attack"), singleLineSide("swordsmen", 12'000, "defend"),
                   {}, "columns: 60, rows: 40, gap_m: 1200");
        crossing.field.ground = map([](int column, int row) {
            return row != 20 ? '.' : column >= 27 && column < 33 ? '=' : '~';
        });
        const FoughtBattle fought = fight(crossing);
        std::map<int, std::set<BlockId>> byLane;
        for (const Frame &frame : framesWhile(fought, Manoeuvre::Crossing, 0))
            for (const BlockId id : fought.blocks(0))
                if (const Vec2 at = frame.blocks[id].position; std::abs(at.y + 25) < 5)
                    byLane[static_cast<int>(std::floor(at.x / blockMetres))].insert(id);
        QCOMPARE(byLane.size(), 6U);
        for (const auto &[lane, blocks] : byLane)
            QCOMPARE(blocks.size(), 4U);
        QCOMPARE_LT(
            depthOf(fought.at(fought.first(BattleEventKind::Shock, fought.blocks(0)).value()), fought.blocks(0)), 25);
    }

    void aWingGoesRoundAsOneAndSpreadsOverTheFlankAndRear()
    {
        const Text wings = "right: [" + wing(horse, "defend", {"when: melee_phase, order: flank_attack"})
            + "], center: [" + line(foot, "melee_attack") + "]";
        const FoughtBattle fought =
            fight(battle(side(troops("hoplites", 6000) + ", " + troops("light_cavalry", 1000), wings),
                         singleLineSide("hoplites", 6000, "melee_attack")));
        const std::vector<BlockId> riders = fought.blocks(0, Sector::Right);
        for (const Frame &frame : framesWhile(fought, Manoeuvre::GoingRound, 0, Sector::Right))
            for (const BlockId id : riders)
                if (const BlockFrame &block = frame.blocks[id]; block.activity == Activity::Outflanking)
                    QCOMPARE_LE(std::abs(std::remainder(block.headingDegrees - block.lineFacingDegrees, 360)), 91);
        std::set<BlockId> struck;
        for (const BattleEvent &shock : fought.events(BattleEventKind::Shock, riders))
            if (shock.face != Face::Front)
                struck.insert(shock.other);
        QCOMPARE_GE(struck.size(), 4U);
    }

    void aStandingLineBendsBackAThreatenedEnd()
    {
        const FoughtBattle fought = fight(endRun("swordsmen", 1500));
        const Frame &met = fought.at(fought.first(BattleEventKind::Shock, fought.blocks(0)).value());
        QVERIFY(!framesWhile(fought, Manoeuvre::BendingBack, 1).empty());
        QCOMPARE_GT(depthOf(met, fought.blocks(1)), 100);
        QCOMPARE(fought.result().winner, 1);
    }

    void aLineKeepsItsFrontWhileTroopsStandBeforeIt()
    {
        const Text echelon =
            "right: [" + wing(foot, "melee_attack") + "], center: [" + line(foot, "defend", {}, "setback_m: 300") + "]";
        const FoughtBattle fought = fight(battle(side(troops("hoplites", 6000), "align: right, " + echelon),
                                                 singleLineSide("hoplites", 6000, "melee_attack")));
        const std::vector<BlockId> refused = fought.blocks(0, Sector::Center);
        const auto isMetInFront = [&](BlockId id) {
            return std::ranges::any_of(
                fought.events(BattleEventKind::Shock, fought.blocks(1)),
                [&](const BattleEvent &shock) { return shock.other == id && shock.face == Face::Front; });
        };
        QCOMPARE_GE(std::ranges::count_if(refused, isMetInFront), std::ssize(refused) - 1);
    }

    void fugitivesRallyWeakerButThoseOrderedAwayDoNot()
    {
        const Text deep =
            side(troops("swordsmen", 12'000), "center: [" + line(foot, "melee_attack", {}, "depth: 2") + "]");
        const FoughtBattle fought = fight(battle(deep, deep));
        std::vector<BattleEvent> rallies = fought.events(BattleEventKind::Rally, fought.blocks(0));
        std::ranges::copy(fought.events(BattleEventKind::Rally, fought.blocks(1)), std::back_inserter(rallies));
        const BattleEvent &rally = rallies.at(0);
        QCOMPARE_EQ(fought.frames[rally.tick - 1].blocks[rally.block].morale, Morale::Routing);
        QCOMPARE_EQ(fought.frames[rally.tick].blocks[rally.block].morale, Morale::Rallying);
        QCOMPARE(fought.frames[rally.tick].blocks[rally.block].state, State::Moving);
        QCOMPARE(fought.frames[rally.tick].blocks[rally.block].cohesion, config()->combat.cohesion.ralliesWith);
        QCOMPARE_LT(fought.first(BattleEventKind::Wavering, {rally.block}),
                    fought.first(BattleEventKind::Retreat, {rally.block}));

        const Text leaving = "left: [" + wing(foot, "retreat", {"when: battle_start, after_s: 20, order: defend"})
            + "], center: [" + line(foot, "defend") + "]";
        const FoughtBattle ordered =
            fight(battle(side(troops("swordsmen", 6000), leaving), singleLineSide("swordsmen", 500, "defend")));
        QCOMPARE(ordered.events(BattleEventKind::LeftField, ordered.blocks(0)).size(),
                 ordered.blocks(0, Sector::Left).size());
    }
};

ACIES_TEST(TestLines)
#include "test_lines.moc"
