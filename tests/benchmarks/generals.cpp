// Measures the blind generals on generated battles, and how hard the shipped campaign is.
#include "sim/formats/library.h"
#include "sim/game/fresh_battle.h"
#include "sim/game/game_steps.h"
#include "sim/study/runs.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace acies {

namespace {

Battle generatedBattle(Seed seed)
{
    Diagnostics diagnostics;
    return freshBattle(*scenes::config(), loadPeriods({}, *scenes::config(), diagnostics), seed).battle;
}

BlindDraft blindDraft(const Battle &battle, Side us, Strength strength, Seed seed)
{
    return draftBlind({scenes::config(), battle, us, strength, {}, seed, 2}).value();
}

/// A draw counts as half.
double scoreBetween(Battle battle, Side us, const Tactic &ours, const Tactic &theirs, int runs)
{
    battle.sides[us].tactic = ours;
    battle.sides[enemyOf(us)].tactic = theirs;
    const Odds odds = oddsOf(scenes::scenarioOf(battle), {1, runs}, 2);
    return (odds.wins[us] + odds.draws() / 2.0) / runs;
}

/// Each battle is planned once from each side.
void generalAgainstTheOneBelow(benchmark::State &state)
{
    const auto strength = static_cast<Strength>(state.range(0));
    const auto weaker = static_cast<Strength>(state.range(0) - 1);
    double sum = 0;
    double slowest = 0;
    for (int round = 0; state.KeepRunning(); ++round) {
        const Battle battle = generatedBattle(1 + round / 2);
        const Side us = round % 2;
        const auto start = std::chrono::steady_clock::now();
        const BlindDraft ours = blindDraft(battle, us, strength, round);
        slowest = std::max(slowest, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        sum += scoreBetween(battle, us, ours.plan().tactic,
                            blindDraft(battle, enemyOf(us), weaker, round + 1000).plan().tactic, 20);
    }
    state.counters["score"] = sum / static_cast<double>(state.iterations());
    state.counters["slowest_s"] = slowest;
}

/// The coach sees each plan of the master's mixture in turn, and improves another master's plan against it. The
/// counter-plan that does best against the whole mixture counts.
void masterAgainstTheCoach(benchmark::State &state)
{
    double sum = 0;
    for (int round = 0; state.KeepRunning(); ++round) {
        Battle battle = generatedBattle(1 + round / 2);
        const Side us = round % 2;
        const BlindDraft master = blindDraft(battle, us, Strength::Master, round);
        battle.sides[enemyOf(us)].tactic =
            blindDraft(battle, enemyOf(us), Strength::Master, round + 1000).plan().tactic;
        double worst = 1;
        for (const MixedPlan &seen : master.mixture) {
            battle.sides[us].tactic = seen.tactic;
            const Tactic counter =
                suggest({scenes::scenarioOf(battle), enemyOf(us), budgetOfBattles(1000), 2}).value().tactic;
            double score = 0;
            for (const MixedPlan &plan : master.mixture)
                score += plan.weight * scoreBetween(battle, us, plan.tactic, counter, 30);
            worst = std::min(worst, score);
        }
        sum += worst;
    }
    state.counters["score"] = sum / static_cast<double>(state.iterations());
}

/// The player takes the armies that are offered. With 0 he keeps the plan that he is given, and with 1 he plans as a
/// competent general does.
void campaignsWon(benchmark::State &state)
{
    Diagnostics diagnostics;
    const Campaign campaign =
        loadCampaign(shippedIn("campaigns/", ".yaml").front(), scenes::config().get(), diagnostics).value();
    const GameContext context{scenes::config(), 2};
    for (int seed = 1; state.KeepRunning(); ++seed) {
        SoloGame game = newCampaign(campaign, seed);
        for (Draws choices(seed); !isOver(game);) {
            chooseField(game, *context.config, choices.below(2));
            march(game, context, diagnostics);
            if (state.range(0) == 1)
                game.battle->sides[0].tactic =
                    blindDraft(*game.battle, 0, Strength::Competent, choices.word()).plan().tactic;
            fightRound(game, context, diagnostics);
            state.counters["won_battle_" + std::to_string(game.rounds.size())] += game.rounds.back().wins;
        }
        state.counters["won"] += isWon(game) ? 1 : 0;
    }
}

/// Each side has the same army, on one of the tournament's fields.
std::vector<Battle> evenBattles()
{
    Diagnostics diagnostics;
    std::vector<Battle> battles;
    for (const Path &army : shippedIn("armies/open/", ".yaml"))
        for (const Path &field : shippedIn("battles/open/", ".yaml")) {
            Battle &battle = battles.emplace_back(loadBattle(field, {}, diagnostics).value().battle);
            battle.sides[0].army = battle.sides[1].army = loadArmy(army, nullptr, diagnostics).value();
        }
    return battles;
}

using Planner = std::function<Tactic(const Battle &, Side)>;

Planner plannerOf(const Doctrine &doctrine)
{
    return [doctrine](const Battle &battle, Side us) { return tacticOf(doctrine, *scenes::config(), battle, us); };
}

std::vector<Planner> shippedPlanners()
{
    Diagnostics diagnostics;
    std::vector<Planner> planners;
    for (const Path &path : shippedPlanPaths())
        planners.emplace_back(
            [plan = loadTactic(path, nullptr, diagnostics).value()](const Battle &, Side) { return plan; });
    return planners;
}

/// The battles, ends and rivals take turns. `first` picks the seeds.
double scoreAgainst(const Planner &ours, const std::vector<Planner> &rivals, int runs, Seed first)
{
    static const std::vector<Battle> battles = evenBattles();
    double sum = 0;
    const auto fight = [&](std::int64_t run, const std::stop_token &stop) {
        Draws draws(first + run);
        Battle battle = battles[run / 2 % battles.size()];
        const auto us = static_cast<Side>(run % 2);
        battle.sides[us].tactic = ours(battle, us);
        battle.sides[enemyOf(us)].tactic = rivals[draws.below(std::ssize(rivals))](battle, enemyOf(us));
        const std::optional<Side> winner = Fighter(scenes::scenarioOf(battle)).decide(draws.word(), stop).winner;
        return winner ? static_cast<double>(winner == us) : 0.5;
    };
    runInOrder(
        runs, 2, [&] { return fight; },
        [&](double score) {
            sum += score;
            return true;
        });
    return sum / runs;
}

/// Races random doctrines, and then variations of the best, as a general does.
Doctrine bestDoctrineAgainst(const std::vector<Planner> &rivals, Draws &draws)
{
    std::vector<std::pair<double, Doctrine>> racers;
    for (int round = 0; round < 2; ++round) {
        const std::size_t kept = racers.size();
        while (racers.size() < 81)
            racers.emplace_back(0,
                                kept == 0 ? randomDoctrine({}, draws)
                                          : variedDoctrine(racers[racers.size() % kept].second, {}, draws));
        for (int runs = 16; racers.size() > 3; runs *= 2) {
            const Seed first = draws.below(1'000'000);
            for (auto &[score, doctrine] : racers)
                score = scoreAgainst(plannerOf(doctrine), rivals, runs, first);
            std::ranges::sort(racers, std::greater());
            racers.resize(racers.size() / 3);
        }
    }
    return racers.front().second;
}

/// Looks for the doctrine that does best against the shipped plans and random doctrines, and then for its counter.
void onePlanAgainstAll(benchmark::State &state)
{
    for (Draws draws(1); state.KeepRunning();) {
        std::vector<Planner> rivals = shippedPlanners();
        for (int count = 0; count < 24; ++count)
            rivals.push_back(plannerOf(randomDoctrine({}, draws)));
        const Planner best = plannerOf(bestDoctrineAgainst(rivals, draws));
        const Planner counter = plannerOf(bestDoctrineAgainst({best}, draws));
        state.counters["against_all"] = scoreAgainst(best, rivals, 480, 2'000'000);
        state.counters["against_counter"] = scoreAgainst(best, {counter}, 480, 2'000'000);
        state.SetLabel('\n' + tacticText(best(evenBattles().front(), 0)));
    }
}

/// Counts the pairings of shipped plans in which neither side loses a soldier.
void pairingsWithoutAFight(benchmark::State &state)
{
    const std::vector<Planner> planners = shippedPlanners();
    while (state.KeepRunning())
        for (Battle battle : evenBattles())
            for (const Planner &south : planners)
                for (const Planner &north : planners) {
                    battle.sides[0].tactic = south(battle, 0);
                    battle.sides[1].tactic = north(battle, 1);
                    const Result result = Fighter(scenes::scenarioOf(battle)).fight(1, {}).result;
                    state.counters["pairings"] += 1;
                    state.counters["quiet"] += result.sides[0].lost + result.sides[1].lost == 0 ? 1 : 0;
                }
}

BENCHMARK(onePlanAgainstAll)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(pairingsWithoutAFight)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(generalAgainstTheOneBelow)->Arg(1)->Iterations(100)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(generalAgainstTheOneBelow)->Arg(2)->Iterations(30)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(masterAgainstTheCoach)->Iterations(8)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(campaignsWon)->DenseRange(0, 1)->Iterations(10)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace

} // namespace acies
