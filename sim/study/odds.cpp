#include "sim/study/odds.h"

#include "sim/study/runs.h"

namespace acies {

Interval wilsonInterval(int hits, int trials)
{
    if (trials == 0)
        return {};
    constexpr double z = normalQuantile;
    const double middle = hits + z * z / 2;
    const double half = z * std::sqrt(static_cast<double>(hits) * (trials - hits) / trials + z * z / 4);
    return {hits == 0 ? 0 : (middle - half) / (trials + z * z),
            hits == trials ? 1 : (middle + half) / (trials + z * z)};
}

void Odds::add(std::optional<Side> winner)
{
    ++runs;
    if (winner)
        ++wins[*winner];
}

Odds fightMany(const ScenarioPtr &scenario, Seeds seeds, int jobs, const TakeResult &take)
{
    const auto makeWorker = [&] {
        return [seeds, fighter = Fighter(scenario)](std::int64_t index, const std::stop_token &stop) mutable {
            return fighter.fight(seeds.first + index, stop).result;
        };
    };
    Odds odds;
    runInOrder(seeds.count, jobs, makeWorker, [&](const Result &result) {
        odds.add(result.winner);
        return take(result);
    });
    return odds;
}

Odds oddsOf(const ScenarioPtr &scenario, Seeds seeds, int jobs, const std::function<bool()> &keepGoing)
{
    const auto makeWorker = [&] {
        return [seeds, fighter = Fighter(scenario)](std::int64_t index, const std::stop_token &stop) mutable {
            return fighter.decide(seeds.first + index, stop);
        };
    };
    Odds odds;
    runInOrder(seeds.count, jobs, makeWorker, [&](const Outcome &outcome) {
        odds.add(outcome.winner);
        return !keepGoing || keepGoing();
    });
    return odds;
}

} // namespace acies
