// Benchmarks whole battles against a Box2D world that steps the same number of blocks. The unit of work is one block
// for one simulated second.
#include "sim/replay/recorder.h"
#include "sim/study/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include "sim/battle/simulation.h"
#include <ctime>

namespace acies {
namespace {

double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Steps a Box2D world in which two lines start 400 m apart, march at 1.4 m/s, meet and press together for the rest of
/// ten minutes. There is no AI or combat. Returns the block-seconds stepped.
double pressTwoLines(int blocks)
{
    constexpr int seconds = 600;
    b2World world({0, 0});
    b2PolygonShape shape;
    shape.SetAsBox(2.4F, 2.4F); // One Box2D unit is 10 m.
    const auto heading = [](int id) { return id % 2 == 0 ? 1.0F : -1.0F; };
    std::vector<b2Body *> bodies;
    for (int id = 0; id < blocks; ++id) {
        const int file = id / 2;
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = {6.0F * static_cast<float>(file) + 0.1F * static_cast<float>(id % 3),
                               -22.5F * heading(id)};
        bodies.emplace_back(world.CreateBody(&definition))->CreateFixture(&shape, 1);
    }
    for (int second = 0; second < seconds; ++second) {
        for (int id = 0; id < blocks; ++id)
            bodies[id]->SetLinearVelocity({0, 0.14F * heading(id)});
        world.Step(1, 8, 3);
    }
    return 1.0 * blocks * seconds;
}

/// Returns Box2D's processor seconds per block-second, as the best of three runs.
double baselineCost(int blocks)
{
    static std::map<int, double> measured;
    const auto [entry, isNew] = measured.try_emplace(blocks, 1);
    for (int attempt = 0; isNew && attempt < 3; ++attempt) {
        const double start = processorSeconds();
        double work = 0;
        while (work < 2e5)
            work += pressTwoLines(blocks);
        entry->second = std::min(entry->second, (processorSeconds() - start) / work);
    }
    return entry->second;
}

template <class Work> void measure(benchmark::State &state, Work work)
{
    const double baseline = baselineCost(static_cast<int>(state.range(0)));
    const double start = processorSeconds();
    double blockSeconds = 0;
    while (state.KeepRunning())
        blockSeconds += work();
    const double cost = (processorSeconds() - start) / blockSeconds;
    state.counters["ns_per_block_s"] = cost * 1e9;
    state.counters["times_box2d"] = baseline / cost;
}

void box2dWorld(benchmark::State &state)
{
    measure(state, [&] { return pressTwoLines(static_cast<int>(state.range(0))); });
}

void wholeBattle(benchmark::State &state)
{
    const int blocks = static_cast<int>(state.range(0));
    const Battle plain = blocks == 32 ? scenes::mirrorMatch() : scenes::broadBattle(blocks);
    const ScenarioPtr scenario = scenes::scenarioOf(state.range(1) == 1 ? scenes::onHardGround(plain) : plain);
    const scenes::TempFolder folder;
    Simulation simulation(scenario);
    Seed seed = 0;
    measure(state, [&] {
        Diagnostics diagnostics;
        const Result result = state.range(2) == 1
            ? recordBattle(scenario, ++seed, folder / "bench.replay", diagnostics).value()
            : simulation.fight(++seed);
        return static_cast<double>(result.blockSteps) * tickSeconds;
    });
}

void odds(benchmark::State &state)
{
    constexpr int runs = 1000;
    const ScenarioPtr scenario = scenes::scenarioOf(scenes::mirrorMatch());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            fightMany(scenario, {1, runs}, static_cast<int>(state.range(0)), [](const Result &) { return true; }));
    state.counters["battles_per_s"] = {runs, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(box2dWorld)->ArgName("blocks")->Arg(32)->Arg(320)->Arg(3200)->Unit(benchmark::kMillisecond);
BENCHMARK(wholeBattle)
    ->ArgNames({"blocks", "terrain", "recording"})
    ->ArgsProduct({{32, 320, 3200}, {0, 1}, {0, 1}})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(odds)->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace acies
