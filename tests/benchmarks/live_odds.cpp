// Measures the time from an edit in the window until the live odds are precise enough, and the window's longest pause
// in that time.
#include "planner/odds/live_odds.h"
#include "app/desktop/main_window.h"
#include "planner/window/workspace.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"

#include <QEventLoop>
#include <QTimer>
#include <benchmark/benchmark.h>

namespace acies {
namespace {

void liveOdds(benchmark::State &state, const char *battle, double points)
{
    const scenes::TempFolder home;
    planner::UserSettings settings(QString::fromStdString(home.path().string()));
    app::MainWindow window(settings);
    planner::BattleDocument &document = window.workspace().battle;
    Diagnostics diagnostics;
    window.resize(1440, 900);
    window.show();
    document.open(loadBattle(shippedPath(battle), {}, diagnostics).value());
    window.workspace().show("plan");

    QEventLoop loop;
    QObject::connect(
        window.findChild<planner::LiveOdds *>(), &planner::LiveOdds::refined, &loop, [&](const Odds &odds) {
            state.counters["battles"] = odds.runs;
            if (const Interval interval = odds.interval(0); interval.high - interval.low <= 2 * points / 100)
                loop.quit();
        });
    loop.exec();
    QElapsedTimer sinceTick;
    double longestPause = 0;
    QTimer ticker;
    ticker.callOnTimeout([&] { longestPause = std::max(longestPause, static_cast<double>(sinceTick.restart())); });
    ticker.start(1);
    while (state.KeepRunning()) {
        sinceTick.start();
        document.editPlan({}, [](Tactic &tactic) { ++tactic.sectors[Sector::Center].back().rules.front().after; });
        loop.exec();
    }
    state.counters["longest_pause_ms"] = longestPause;
}

BENCHMARK_CAPTURE(liveOdds, first, "battles/first.battle.yaml", 5)
    ->Iterations(5)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(liveOdds, cannae, "history/cannae/cannae.battle.yaml", 10)
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace acies
