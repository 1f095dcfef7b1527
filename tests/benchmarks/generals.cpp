// Measures the blind generals on generated battles, and how hard the shipped campaign is.
#include "sim/formats/library.h"
#include "sim/game/fresh_battle.h"
#include "sim/game/game_steps.h"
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

BENCHMARK(generalAgainstTheOneBelow)->Arg(1)->Iterations(100)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(generalAgainstTheOneBelow)->Arg(2)->Iterations(30)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(masterAgainstTheCoach)->Iterations(8)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(campaignsWon)->DenseRange(0, 1)->Iterations(10)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace

} // namespace acies
