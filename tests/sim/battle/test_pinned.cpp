#include "sim/battle/simulation.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

class TestPinned : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBattleDoesNotDependOnWhatWasFoughtBefore()
    {
        Simulation simulation(scenarioOf(onHardGround(mirrorMatch())));
        const Result first = simulation.fight(1);
        simulation.start(2);
        for (int tick = 0; tick < first.ticks / 2; ++tick)
            simulation.step();
        QCOMPARE_EQ(simulation.fight(1), first);
        QCOMPARE_NE(simulation.fight(2).hash, first.hash);
    }

    void theNumberOfThreadsChangesNothing()
    {
        const ScenarioPtr scenario = scenarioOf(onHardGround(mirrorMatch()));
        for (const int jobs : {1, 5}) {
            Seed seed = 7;
            bool same = true;
            const Odds odds = fightMany(scenario, {seed, 12}, jobs, [&](const Result &result) {
                return same = result == Simulation(scenario).fight(seed++);
            });
            QVERIFY(same);
            QCOMPARE_EQ(odds.runs, 12);
        }
    }

    void namesAreNoPartOfTheHash()
    {
        Battle renamed = mirrorMatch();
        renamed.name = renamed.sides[0].name = renamed.sides[1].army.contingents[0].name = "Other";
        QCOMPARE(Simulation(scenarioOf(renamed)).fight(1).hash, Simulation(scenarioOf(mirrorMatch())).fight(1).hash);
    }
};

ACIES_TEST(TestPinned)
#include "test_pinned.moc"
