// Measures how good the coach's best edit is, and how many battles it takes to find and confirm it. The baseline is a
// search in fixed rounds that judges by wins and losses alone.
#include "sim/base/limits.h"
#include "sim/study/coach/search.h"
#include "sim/study/runs.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace acies {
namespace {

struct CoachedPlan {
    Tactic tactic;
    int battles = 0;
};

ScenarioPtr withPlan(const Scenario &scenario, const Tactic &tactic)
{
    Battle battle = scenario.battle;
    battle.sides[0].tactic = tactic;
    Diagnostics ignored;
    return prepareScenario(scenario.config, battle, {}, ignored);
}

CoachedPlan byFixedRounds(const ScenarioPtr &base, Seed seed)
{
    constexpr int confirmingRuns = 300;
    const PerSide<General> &sides = base->battle.sides;
    std::vector<std::pair<double, ScenarioPtr>> plans{{0, base}};
    for (const Edit &edit : editsFor(*base, 0))
        if (ScenarioPtr edited = withPlan(*base, applied(sides[0].tactic, edit)))
            plans.emplace_back(0, std::move(edited));
    int battles = 0;
    int done = 0;
    for (const auto &[runs, kept] : {std::pair(2, std::size_t{24}), {8, 8}, {28, 3}, {80, 1}}) {
        for (auto &[merit, scenario] : plans)
            battles +=
                fightMany(scenario, {seed + done, runs - done}, defaultJobs(), [&sum = merit](const Result &result) {
                    sum += (!result.winner ? 0.15 : 1 - *result.winner)
                        + 0.4 * (result.sides[1].lostShare() - result.sides[0].lostShare());
                    return true;
                }).runs;
        done = runs;
        std::stable_sort(plans.begin() + 1, plans.end(),
                         [](const auto &a, const auto &b) { return a.first > b.first; });
        plans.resize(std::min(plans.size(), kept + 1));
    }
    const bool gains = plans[1].first >= plans[0].first + 0.02 * done;
    return {plans[gains ? 1 : 0].second->battle.sides[0].tactic, battles + (gains ? 2 : 1) * confirmingRuns};
}

CoachedPlan byRacing(const ScenarioPtr &base, Seed seed)
{
    const Suggestion found = suggest({base, 0, budgetOfBattles(limits::runs), defaultJobs(), 1, seed}).value();
    return {found.tactic, found.battles};
}

void coach(benchmark::State &state, CoachedPlan (*search)(const ScenarioPtr &, Seed))
{
    constexpr Seeds judging{9'000'000, 500};
    std::map<std::string, double> winRates;
    while (state.KeepRunning()) {
        double searches = 0;
        double battles = 0;
        double wins = 0;
        for (const std::string name :
             {"battles/first", "lessons/1-ranks/ranks", "lessons/2-events/events", "lessons/3-flanks/flanks",
              "lessons/4-skirmishing/skirmishing", "lessons/5-reserves/reserves", "lessons/6-ground/ground"})
            for (Seed seed = 1000; seed <= 4000; seed += 1000) {
                const ScenarioPtr base = scenes::scenarioOf(scenes::shipped(name + ".battle.yaml"));
                const CoachedPlan found = search(base, seed);
                state.PauseTiming();
                const auto [known, isNew] = winRates.try_emplace(name + tacticText(found.tactic));
                if (isNew)
                    known->second = oddsOf(withPlan(*base, found.tactic), judging, defaultJobs()).winRate(0);
                state.ResumeTiming();
                ++searches;
                battles += found.battles;
                wins += known->second;
            }
        state.counters["battles"] = battles / searches;
        state.counters["win_percent"] = 100 * wins / searches;
    }
}

BENCHMARK_CAPTURE(coach, fixedRounds, byFixedRounds)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(coach, racing, byRacing)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace acies
