// A battle's odds, from fighting it over many seeds.
#pragma once

#include "sim/battle/result.h"
#include "sim/battle/scenario.h"

#include <functional>

namespace acies {

struct Interval {
    double low = 0;
    double high = 1;
};

/// The standard deviations either way that hold 95%.
inline constexpr double normalQuantile = 1.959964;

/// Wilson's 95% interval for a chance that came up `hits` times in `trials`.
Interval likelyChance(int hits, int trials);

struct Odds {
    int runs = 0;
    PerSide<int> wins{};

    bool operator==(const Odds &) const = default;
    void add(const Result &result);
    int draws() const { return runs - wins[0] - wins[1]; }
    double winRate(Side us) const { return runs > 0 ? static_cast<double>(wins[us]) / runs : 0; }
    Interval interval(Side us) const { return likelyChance(wins[us], runs); }
};

struct Seeds {
    Seed first = 1;
    int count = 1000;

    bool operator==(const Seeds &) const = default;
};

/// Gets each result in the order of its seed, and returns false to cancel.
using TakeResult = std::function<bool(const Result &)>;

/// The odds of the battles that were fought before `take`, if given, cancelled the rest.
Odds fightMany(const ScenarioPtr &scenario, Seeds seeds, int jobs, const TakeResult &take = {});

} // namespace acies
