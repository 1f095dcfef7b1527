#include "sim/game/round_advice.h"

namespace acies {
namespace {

std::optional<int> winsOverAllGuesses(const SoloGame &game, const Tactic &plan, const GameContext &context,
                                      Diagnostics &diagnostics)
{
    int wins = 0;
    for (const Guess &guess : allGuessesOf(game)) {
        Battle battle = guessedBattle(game, guess);
        battle.sides[0].tactic = plan;
        const std::optional<Round> round = scoredRound(battle, readingSeeds, context, diagnostics);
        if (!round)
            return std::nullopt;
        wins += round->wins;
    }
    return wins;
}

} // namespace

std::vector<Guess> allGuessesOf(const SoloGame &game)
{
    std::vector<Guess> guesses = game.guesses;
    if (game.ownGuess)
        guesses.push_back(*game.ownGuess);
    return guesses;
}

std::optional<RoundAdvice> adviceFor(const SoloGame &game, const GameContext &context, Diagnostics &diagnostics)
{
    constexpr int battles = 900;
    constexpr std::size_t mostAnswered = 2;
    std::vector<Guess> worst = allGuessesOf(game);
    std::ranges::stable_sort(worst, {}, [](const Guess &guess) { return guess.winPercent.value_or(101); });
    worst.resize(std::min(worst.size(), mostAnswered));
    const std::optional<int> before = winsOverAllGuesses(game, game.battle->sides[0].tactic, context, diagnostics);
    if (!before)
        return std::nullopt;
    for (const Guess &guess : worst) {
        const ScenarioPtr scenario = prepareScenario(context.config, guessedBattle(game, guess), {}, diagnostics);
        const std::optional<Suggestion> found =
            scenario ? suggest({scenario, 0, budgetOfBattles(battles, context.watch), context.jobs, 1}) : std::nullopt;
        if (!found)
            return std::nullopt;
        if (found->steps.empty())
            continue;
        const std::optional<int> after = winsOverAllGuesses(game, found->tactic, context, diagnostics);
        if (!after)
            return std::nullopt;
        if (*after >= *before)
            return RoundAdvice{scenario, *found};
    }
    return RoundAdvice();
}

} // namespace acies
