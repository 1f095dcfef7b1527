#include "sim/battle/simulation.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

class TestTerrain : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twentyBlocksCrossOneBridge()
    {
        for (const int width : {1, 2}) {
            Battle crossing = battle(singleLineSide("swordsmen", 10'000, "advance, move_m: 700"),
                                     singleLineSide("ballistae", 1, "defend", "ammunition: 0"), 500,
                                     "columns: 60, rows: 40, gap_m: 800");
            crossing.sides[1].tactic.sectors[Sector::Center][0].setbackMetres = 500;
            crossing.field.ground = map([width](int column, int row) {
                return row != 19 && row != 20 ? '.' : column >= 12 && column < 12 + width ? '=' : '~';
            });
            const FoughtBattle fought = fight(crossing);
            const Terrain terrain(*config(), crossing.field);
            QCOMPARE(fought.blocks(0).size(), 20U);
            for (const BlockId id : fought.blocks(0))
                QCOMPARE_GT(fought.frames.back().blocks[id].position.y, 150);
            QVERIFY(!fought.ever(fought.blocks(0), [&](const BlockFrame &block) {
                return !terrain.canStand(block.position, Mobility::Foot);
            }));
            QCOMPARE_GE(fought.closestFriends(), 40);
        }
    }

    void twoFriendsSwapPlaces()
    {
        for (const Text &field : {Text("columns: 60, rows: 40"), Text("columns: 2, rows: 40")}) {
            const auto alone = [](const Text &order) {
                return "{slots: [{category: melee_infantry}, empty, empty, empty], rules: [{priority: 1, when: "
                       "battle_start, move_m: 100, order: "
                    + order + "}]";
            };
            const FoughtBattle fought =
                fight(battle(side(troops("spearmen", 1000),
                                  "center: [" + alone("fall_back") + "}, " + alone("advance") + ", setback_m: 50}]"),
                             singleLineSide("spearmen", 100, "defend"), {}, field));
            QCOMPARE_LT(distance(fought.frames.back().blocks[0].position, fought.at(0).blocks[1].position), 15);
            QCOMPARE_LT(distance(fought.frames.back().blocks[1].position, fought.at(0).blocks[0].position), 15);
            QCOMPARE_GE(fought.closestFriends(), 40);
        }
    }

    void attackersGoRoundAMountain()
    {
        Battle ridge =
            battle(singleLineSide("swordsmen", 4000, "melee_attack"), singleLineSide("levy_spearmen", 500, "defend"));
        ridge.field.ground =
            map([](int column, int row) { return (row == 19 || row == 20) && column > 15 && column < 45 ? '^' : '.'; });
        QCOMPARE(fight(ridge).result().winner, 0);
    }

    void badGroundSlowsTiresAndDisorders()
    {
        const auto afterMarch = [](char ground) {
            Battle march = battle(singleLineSide("pikemen", 800, "advance, move_m: 300"),
                                  singleLineSide("spearmen", 100, "defend"));
            march.field.ground = map([ground](int, int) { return ground; });
            return fight(march).at(240).blocks[0];
        };
        const BlockFrame grass = afterMarch('.');
        for (const char ground : {'w', 'm', 'd', 's', 'r'}) {
            const BlockFrame bad = afterMarch(ground);
            QCOMPARE_LT(bad.position.y, grass.position.y - 30);
            QCOMPARE_GT(bad.tiredness, grass.tiredness);
            QCOMPARE_GT(bad.cohesionLost[CohesionLossCause::Ground], 0);
        }
        QCOMPARE(grass.cohesionLost[CohesionLossCause::Ground], 0.0F);
    }

    void woodsGiveCoverAndACrestHides()
    {
        const auto shot = [](char ground, char crest) {
            Battle shooting =
                battle(singleLineSide("longbowmen", 2000, "defend"), singleLineSide("men_at_arms", 2000, "defend"), {},
                       "columns: 60, rows: 40, gap_m: 100");
            shooting.field.ground = map([ground](int, int row) { return row <= 18 ? ground : '.'; });
            shooting.field.height = map([crest](int, int row) { return row == 19 || row == 20 ? crest : '0'; });
            return fight(shooting).at(60).blocks[0].lossesInflicted;
        };
        QCOMPARE_GT(shot('w', '0'), 0);
        QCOMPARE_LT(shot('w', '0'), shot('.', '0'));
        QCOMPARE(shot('.', '3'), 0);
    }

    void aWayThatIsSurelyEasyCrossesOnlyOpenGround()
    {
        Field field = mirrorMatch().field;
        field.ground = map([](int column, int row) { return (column * 7 + row * 31) % 173 == 0 ? 'w' : '.'; });
        const Terrain terrain(*config(), field);
        int easy = 0;
        for (int i = 0; i < 20'000; ++i) {
            const auto within = [i](RollPurpose purpose, Vec2 half) {
                return Vec2{half.x * (2 * roll(1, i, {0, 0}, purpose) - 1),
                            half.y * (2 * roll(1, i, {1, 0}, purpose) - 1)};
            };
            const Vec2 from = within(RollPurpose::Lull, terrain.halfSize());
            const Vec2 to = from + within(RollPurpose::Rally, {300, 300});
            if (!terrain.isSurelyEasy(from, to))
                continue;
            ++easy;
            QVERIFY(terrain.forEachCellAlong(from, to,
                                             [&](Cell cell, float) { return terrain.ground(cell).letter == '.'; }));
        }
        QCOMPARE_GT(easy, 2000);
    }

    void oneSearchServesWhileADistantGoalMoves()
    {
        const Terrain terrain(*config(), onWindingGround(mirrorMatch(), 120).field);
        Pathfinder pathfinder(terrain);
        for (int column = 40; column < 80; ++column)
            QCOMPARE(pathfinder.route({terrain.centerOf(60, 5), Mobility::Foot, 0}, terrain.centerOf(column, 110)).kind,
                     Route::Kind::Detour);
        QCOMPARE(pathfinder.farGoals[0].size(), 1U);
        QVERIFY(pathfinder.farGoals[1].empty());
    }

    void armiesMeetHalfWayAlongAWindingPath()
    {
        Battle winding = onWindingGround(hopliteBattle(), 100);
        winding.timeLimit = limits::duration;
        Simulation simulation(scenarioOf(winding));
        const World &world = simulation.world();
        simulation.start(1);
        const Block &south = world.blocks.front();
        const float seconds =
            Pathfinder(world.terrain).route({south.position, Mobility::Foot, 0}, world.blocks.back().position).metres
            / 2 / south.stats->speeds[Pace::Walk];
        while (!simulation.isOver() && world.newContacts.empty())
            simulation.step();
        QVERIFY(!simulation.isOver());
        QVERIFY(!world.pathfinder.farGoals[0].empty());
        QCOMPARE_LT(static_cast<float>(world.tick * tickSeconds), 1.5F * seconds);
    }

    void aShortRouteDoesNotDependOnEarlierQueries()
    {
        const Terrain terrain(*config(), onHardGround(broadBattle(320)).field);
        Pathfinder reused(terrain);
        int detours = 0;
        for (int i = 0; i < 400; ++i) {
            const PathQuery query{terrain.centerOf(i * 37 % terrain.columns(), i * 11 % 18), Mobility::Foot, i % 2};
            const Vec2 goal = terrain.centerOf(i % 3 * 39, 21 + i % 2 * 18);
            const Route route = reused.route(query, goal);
            const Route fresh = Pathfinder(terrain).route(query, goal);
            QCOMPARE_EQ(route.kind, fresh.kind);
            QCOMPARE_EQ(route.next, fresh.next);
            QCOMPARE_EQ(route.metres, fresh.metres);
            QCOMPARE(reused.goesStraight(query, goal), route.kind == Route::Kind::Straight);
            detours += route.kind == Route::Kind::Detour ? 1 : 0;
        }
        QCOMPARE_GT(detours, 50);
    }

    void theGridFindsExactlyTheBlocksThatAreNear()
    {
        Simulation simulation(scenarioOf(onHardGround(broadBattle(320))));
        const World &world = simulation.world();
        for (simulation.start(1); !simulation.isOver(); simulation.step()) {
            if (world.tick % 50 != 0)
                continue;
            const Vec2 point = world.blocks[world.tick / 50 * 7 % world.blocks.size()].position;
            const auto sides = static_cast<Sides>(world.tick / 50 % 3);
            for (const float metres : {24.0F, 60.0F, 175.0F, 450.0F, 5000.0F}) {
                std::vector<BlockId> near;
                for (const Block *block : world.blocksOnField)
                    if (lengthSquared(block->position - point) <= squared(metres) && includes(sides, block->side))
                        near.push_back(block->id);
                std::vector<BlockId> found;
                world.forEachNear(point, metres, sides, [&](const Block &block) { found.push_back(block.id); });
                std::sort(found.begin(), found.end());
                QCOMPARE_EQ(found, near);
                QCOMPARE(world.anyNear(point, metres, sides, [](const Block &) { return true; }), !near.empty());
            }
        }
    }

    void chariotsNeedOpenGround()
    {
        Battle belt = battle(singleLineSide("chariots", 80, "melee_attack"),
                             singleLineSide("slingers", 300, "defend", "ammunition: 0"));
        QCOMPARE(fight(belt).result().winner, 0);
        belt.field.ground = map([](int, int row) { return row == 20 ? 'w' : '.'; });
        QCOMPARE(fight(belt).result().reason, Ending::Stalemate);
    }
};

ACIES_TEST(TestTerrain)
#include "test_terrain.moc"
