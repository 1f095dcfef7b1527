// Benchmarks the whole Watch view at 1920x1080, with software rendering.
#include "sim/replay/recorder.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "viewer/watch/watch_view.h"

#include <QCoreApplication>
#include <benchmark/benchmark.h>

namespace acies {

using namespace viewer;

namespace {

/// Makes a battle with roughly the screen's aspect ratio, so that blocks are as large as possible with all in view.
Battle packedBattle(int blocks, Seconds lasting)
{
    using namespace scenes;
    const std::string depth = "depth: " + std::to_string(static_cast<int>(std::sqrt(blocks) / 5));
    const Text waiting = "when: battle_start, order: melee_attack, after_s: " + std::to_string(lasting);
    const Text army = side(troops("swordsmen", blocks * 375) + ", " + troops("archers", blocks * 125),
                           "center: [" + line(bows, "skirmish") + ", " + line(foot, "defend", {waiting}, depth) + "]");
    Battle packed = battle(army, army, 1000, "gap_m: 300");
    packed.sides[0].tactic.sectors[Sector::Center][0].depth = packed.sides[1].tactic.sectors[Sector::Center][0].depth =
        static_cast<int>(std::sqrt(blocks) / 15) + 1;
    return packed;
}

Path recorded(int blocks, Seconds lasting)
{
    static const scenes::TempFolder folder;
    Path path = folder / (std::to_string(blocks) + '-' + std::to_string(lasting));
    Diagnostics diagnostics;
    if (!std::filesystem::exists(path))
        recordBattle(scenes::scenarioOf(packedBattle(blocks, lasting)), 1, path, diagnostics).value();
    return path;
}

struct Screen {
    WatchView page;

    explicit Screen(const Path &path)
    {
        Diagnostics diagnostics;
        page.resize(1920, 1080);
        page.show();
        page.setReplay(LoadedReplay::open(path, diagnostics));
        page.view().select(0);
        do
            QCoreApplication::processEvents();
        while (page.view().isBusy());
    }

    /// Seeks to a time, and returns the milliseconds taken to show it.
    double show(double seconds)
    {
        QElapsedTimer timer;
        timer.start();
        page.director().showing() ? page.director().seek(seconds) : page.clock().seek(seconds);
        QCoreApplication::processEvents();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
};

/// Plays at 30 times real time and 60 frames a second, through the shooting, the melee and the rout. The second
/// argument is the zoom in pixels per 100 m, where 0 fits all of the troops and -1 leaves the camera to the director.
void playing(benchmark::State &state)
{
    Screen screen(recorded(static_cast<int>(state.range(0)), 0));
    if (state.range(1) > 0)
        screen.page.view().setCamera({{}, static_cast<double>(state.range(1)) / 100});
    if (state.range(1) < 0) {
        screen.page.director().direct({});
        screen.page.clock().pause();
    }
    double seconds = 0;
    int late = 0;
    while (state.KeepRunning())
        late += screen.show(seconds += screen.page.director().showing() ? 1.0 / 60 : 0.5) > 1000.0 / 60 ? 1 : 0;
    state.counters["late_frames"] = late;
    state.counters["frames_per_s"] = {1, benchmark::Counter::kIsIterationInvariantRate};
}

void seekingInThreeHours(benchmark::State &state)
{
    Screen screen(recorded(static_cast<int>(state.range(0)), 3 * 3600));
    double slowest = 0;
    for (int i = 0; state.KeepRunning(); ++i)
        slowest = std::max(slowest, screen.show(std::fmod(i * 0.618034, 1) * screen.page.clock().duration()));
    state.counters["slowest_ms"] = slowest;
}

void opening(benchmark::State &state)
{
    const Path path = recorded(static_cast<int>(state.range(0)), 3 * 3600);
    Diagnostics diagnostics;
    while (state.KeepRunning())
        state.counters["chunks_read"] = LoadedReplay::open(path, diagnostics)->replay().chunksRead();
}

/// Times the search for causes, up to its first card and to its end.
void explaining(benchmark::State &state, const char *file)
{
    const BattleSummary summary = scenes::fight(scenes::shipped(file), 2).summary;
    while (state.KeepRunning()) {
        QElapsedTimer timer;
        timer.start();
        explain(summary, 2, [&](const Explanation &soFar) {
            if (soFar.causes.empty())
                state.counters["first_card_s"] = static_cast<double>(timer.elapsed()) / 1000;
            return true;
        });
    }
}

BENCHMARK_CAPTURE(explaining, first, "battles/first.battle.yaml")
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(explaining, cannae, "history/cannae/cannae.battle.yaml")
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(playing)
    ->ArgNames({"blocks", "zoom"})
    ->Args({400, 0})
    ->ArgsProduct({{4000}, {0, 60, 110, 135, 150, 300, 900, -1}})
    ->Iterations(2000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(seekingInThreeHours)
    ->ArgName("blocks")
    ->Arg(400)
    ->Arg(4000)
    ->Iterations(300)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(opening)->ArgName("blocks")->Arg(400)->Arg(4000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace acies
