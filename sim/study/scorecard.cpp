#include "sim/study/scorecard.h"

#include "sim/battle/simulation.h"
#include "sim/study/episodes.h"
#include "sim/study/runs.h"

namespace acies {
namespace {

struct Refought {
    Result result;
    std::vector<bool> episodes;
};

template <class Value> Value medianOf(std::vector<Value> values)
{
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Swaps the sides of a result back to how they were numbered before `turnedRound`.
Result turnedBack(Result result)
{
    std::swap(result.sides[0], result.sides[1]);
    if (result.winner)
        result.winner = enemyOf(*result.winner);
    return result;
}

bool fightBothWays(const PerSide<ScenarioPtr> &scenarios, Seeds seeds, int jobs,
                   const std::function<bool(const Refought &)> &take)
{
    for (const ScenarioPtr &scenario : scenarios) {
        std::vector<EpisodeMatcher> tests;
        for (const Episode &episode : scenario->battle.history->episodes)
            tests.emplace_back(orderOfBattleOf(*scenario), episode);
        const auto makeWorker = [&] {
            return [&, simulation = std::make_unique<Simulation>(scenario)](std::int64_t index,
                                                                            const std::stop_token &stop) {
                std::vector<BattleEvent> events;
                for (simulation->start(seeds.first + index);; simulation->step()) {
                    events.insert(events.end(), simulation->world().events.begin(), simulation->world().events.end());
                    if (simulation->isOver() || stop.stop_requested())
                        break;
                }
                Refought run{scenario == scenarios[0] ? simulation->result() : turnedBack(simulation->result()), {}};
                for (const EpisodeMatcher &test : tests)
                    run.episodes.push_back(test.isShownBy(events));
                return run;
            };
        };
        if (!runInOrder(seeds.count, jobs, makeWorker, take))
            return false;
    }
    return true;
}

} // namespace

std::optional<Reenactment> prepareReenactment(const ConfigPtr &config, const Battle &battle,
                                              const std::optional<Tactic> &betterPlan,
                                              const PerSide<SourceLocation> &places, Diagnostics &diagnostics)
{
    const SourceLocation file{places[0].file};
    if (!battle.history) {
        diagnostics.error(file, Problem::NoHistory);
        return std::nullopt;
    }
    const int errors = diagnostics.errorCount();
    const auto bothWays = [&](const Battle &planned) {
        return PerSide<ScenarioPtr>{
            prepareScenario(config, planned, places, diagnostics),
            prepareScenario(config, withSidesSwapped(planned), {places[1], places[0]}, diagnostics)};
    };
    Reenactment reenactment{bothWays(battle), {}};
    if (betterPlan) {
        Battle improved = battle;
        improved.sides[enemyOf(battle.history->winner)].tactic = *betterPlan;
        reenactment.improved = bothWays(improved);
    }
    for (const Episode &episode : battle.history->episodes)
        if (reenactment.historical[0]
            && !EpisodeMatcher(orderOfBattleOf(*reenactment.historical[0]), episode).namesRealTroops())
            diagnostics.error(file, Problem::NoSuchTroops, {episode.text});
    return diagnostics.errorCount() == errors ? std::optional(reenactment) : std::nullopt;
}

std::optional<Score> score(const Reenactment &reenactment, Seeds seeds, int jobs, const std::function<bool()> &onBattle)
{
    Score found;
    found.episodeCounts.resize(reenactment.historical[0]->battle.history->episodes.size());
    PerSide<std::vector<double>> losses;
    std::vector<Seconds> durations;
    const auto takeHistorical = [&](const Refought &run) {
        found.odds.add(run.result.winner);
        durations.push_back(run.result.duration());
        for (const Side us : bothSides)
            losses[us].push_back(run.result.sides[us].lostShare());
        for (std::size_t i = 0; i < run.episodes.size(); ++i)
            found.episodeCounts[i] += run.episodes[i] ? 1 : 0;
        return !onBattle || onBattle();
    };
    if (!fightBothWays(reenactment.historical, seeds, jobs, takeHistorical))
        return std::nullopt;
    found.medianLosses = {medianOf(losses[0]), medianOf(losses[1])};
    found.medianDuration = medianOf(durations);
    if (!reenactment.improved[0])
        return found;

    Odds &improved = found.withBetterPlan.emplace();
    const auto takeImproved = [&](const Refought &run) {
        improved.add(run.result.winner);
        return !onBattle || onBattle();
    };
    return fightBothWays(reenactment.improved, seeds, jobs, takeImproved) ? std::optional(found) : std::nullopt;
}

void ScoreTotals::add(const Score &score, const HistoricalRecord &history)
{
    const Side loser = enemyOf(history.winner);
    ++battles;
    winners += isMostRuns(score.odds.wins[history.winner], score) ? 1 : 0;
    losses += isInRange(score.medianLosses[0], history.losses[0]) && isInRange(score.medianLosses[1], history.losses[1])
        ? 1
        : 0;
    for (const int count : score.episodeCounts) {
        ++episodes;
        episodesShown += isMostRuns(count, score) ? 1 : 0;
    }
    if (score.withBetterPlan
        && score.withBetterPlan->wins[loser] - score.odds.wins[loser] >= worthwhileGain * score.odds.runs)
        ++betterPlans;
}

} // namespace acies
