// Estimates a battle's odds by fighting it with many seeds.
#pragma once

#include "sim/battle/result.h"
#include "sim/battle/scenario.h"

#include <functional>

namespace acies {

struct Interval {
    double low = 0;
    double high = 1;
};

/// 95% of a normal distribution lies within this many standard deviations of its mean.
inline constexpr double normalQuantile = 1.959964;

/// Returns Wilson's 95% interval for a probability, given `hits` successes in `trials`.
Interval wilsonInterval(int hits, int trials);

struct Odds {
    int runs = 0;
    PerSide<int> wins{};

    bool operator==(const Odds &) const = default;
    void add(std::optional<Side> winner);
    int draws() const { return runs - wins[0] - wins[1]; }
    double winRate(Side us) const { return runs > 0 ? static_cast<double>(wins[us]) / runs : 0; }
    Interval interval(Side us) const { return wilsonInterval(wins[us], runs); }
};

struct Seeds {
    Seed first = 1;
    int count = 1000;

    bool operator==(const Seeds &) const = default;
};

/// Receives each result in seed order, and returns false to cancel.
using TakeResult = std::function<bool(const Result &)>;

/// Fights the battle once for each seed. If `take` cancels, the odds cover only the battles up to that point.
Odds fightMany(const ScenarioPtr &scenario, Seeds seeds, int jobs, const TakeResult &take);
/// Returns the same odds sooner, since each battle stops when its winner is settled. `keepGoing` is called after each.
Odds oddsOf(const ScenarioPtr &scenario, Seeds seeds, int jobs, const std::function<bool()> &keepGoing = {});

} // namespace acies
