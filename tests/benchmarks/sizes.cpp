// Measures the time that each kind of input takes at a base size, and at 10 and 100 times that size.
#include "sim/battle/simulation.h"
#include "sim/replay/recorder.h"
#include "sim/replay/replay.h"
#include "sim/study/coach/edits.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"

#include "tests/support/army_text.h"
#include <benchmark/benchmark.h>

namespace acies {
namespace {

constexpr Seconds tenMinutes = 600;

void readAndFight(benchmark::State &state, const Battle &battle)
{
    const std::string text = battleText(battle);
    Diagnostics diagnostics;
    while (state.KeepRunning())
        Simulation(scenes::scenarioOf(readBattleText(text, *scenes::config(), diagnostics).value())).fight(1);
}

void sizeOfArmyFile(benchmark::State &state)
{
    Army army = scenes::mirrorMatch().sides[0].army;
    army.contingents.resize(state.range(0), army.contingents.front());
    for (Contingent &contingent : army.contingents)
        contingent.soldiers = 100;
    const std::string text = scenes::armyText(army);
    Diagnostics diagnostics;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(scenes::readArmyText(text, *scenes::config(), diagnostics).value());
}

void sizeInBlocks(benchmark::State &state)
{
    Battle battle = scenes::broadBattle(static_cast<int>(state.range(0)));
    battle.timeLimit = tenMinutes;
    readAndFight(state, battle);
}

/// Fights the first hour of two deep lines. The argument is the number of blocks on both sides together.
void deepLines(benchmark::State &state)
{
    const int blocks = static_cast<int>(state.range(0));
    const std::string army =
        scenes::side(scenes::troops("swordsmen", blocks * 150) + ", " + scenes::troops("archers", blocks * 50),
                     "center: [" + scenes::line(scenes::foot, "melee_attack", {}, "depth: 8") + ", "
                         + scenes::line(scenes::bows, "ranged_attack", {}, "depth: 3") + "]");
    Battle battle = scenes::battle(army, army, 400, "columns: " + std::to_string(blocks / 21 + 40));
    battle.timeLimit = 3600;
    readAndFight(state, battle);
}

/// Fights the same armies across the same river, on a square field whose number of cells is the benchmark's argument.
void sizeInCells(benchmark::State &state)
{
    Battle battle = scenes::mirrorMatch();
    battle.field.columns = battle.field.rows = static_cast<int>(std::lround(std::sqrt(state.range(0))));
    battle.timeLimit = tenMinutes;
    readAndFight(state, scenes::onHardGround(battle));
}

/// Two armies march for three hours on a square field. The arguments are its cells along an edge, and 1 for walls.
void windingGround(benchmark::State &state)
{
    Battle battle = scenes::onWindingGround(scenes::mirrorMatch(), static_cast<int>(state.range(0)));
    battle.timeLimit = 3 * 3600;
    for (General &general : battle.sides)
        general.tactic = plainPlan(*scenes::config(), general.army);
    for (std::string &row : battle.field.ground)
        std::ranges::replace(row, '~', state.range(1) == 1 ? '~' : '.');
    readAndFight(state, battle);
}

/// Writes a replay and reads every frame. The armies march for the given number of seconds, too far apart to meet.
void sizeInSeconds(benchmark::State &state)
{
    const std::string marching = scenes::singleLineSide("swordsmen", 8000, "melee_attack");
    Battle battle = scenes::battle(marching, marching, {}, "columns: 60, rows: 2000, gap_m: 95000");
    battle.timeLimit = static_cast<Seconds>(state.range(0));
    const ScenarioPtr scenario = scenes::scenarioOf(battle);
    const scenes::TempFolder folder;
    Diagnostics diagnostics;
    while (state.KeepRunning()) {
        state.counters["seconds"] = recordBattle(scenario, 1, folder / "long.replay", diagnostics).value().duration();
        const std::shared_ptr<Replay> replay = Replay::open(folder / "long.replay", diagnostics);
        for (Tick tick = 0; tick <= replay->lastTick(); ++tick)
            benchmark::DoNotOptimize(replay->frame(tick, diagnostics));
    }
}

BENCHMARK(sizeOfArmyFile)->Arg(100)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(sizeInBlocks)->Arg(100)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(deepLines)->Arg(400)->Arg(4000)->Arg(40'000)->Unit(benchmark::kMillisecond);
BENCHMARK(sizeInCells)->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(windingGround)
    ->ArgNames({"cells", "walls"})
    ->ArgsProduct({{632, 2000}, {0, 1}})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(sizeInSeconds)->Arg(300)->Arg(3000)->Arg(30'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace acies
