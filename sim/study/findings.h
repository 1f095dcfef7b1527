// Computes statistics from a study's tally.
#pragma once

#include "sim/study/study.h"

namespace acies {

/// The share of its army that a side lost, at the 5th, 50th and 95th percentile of the runs.
struct LossSpread {
    double low = 0;
    double median = 0;
    double high = 0;
};

LossSpread spreadOf(const BattleTally &tally, Side us);

/// Seeds worth watching. The typical run is the middle one of those with the commonest outcome.
struct NotableRuns {
    Seed typical = 0;
    Seed best = 0;
    Seed worst = 0;
};

/// The tally must have at least one run.
NotableRuns notableRuns(const BattleTally &tally, Seeds seeds, Side us);

/// The mean change in the margin of victory, as a share of an army, with its 95% confidence interval.
struct MarginChange {
    double value = 0;
    Interval interval;
    /// 1 if the second entrant is clearly the warmer, -1 if clearly the colder, and otherwise 0.
    int trend = 0;
};

/// The second entrant's win rate minus the first's, on the same seeds.
struct Difference {
    double value = 0;
    Interval interval; ///< 95% confidence interval, by Bonett and Price's adjustment of Wald's.
    double pValue = 1; ///< The p-value of McNemar's exact test, two-sided.
    std::optional<MarginChange> margin{}; ///< It is unset if there are too few seeds to tell.

    bool isMoreThanLuck() const { return pValue < 0.05; }
};

Difference differenceOf(const Tally &tally);
/// Compares two plans on the seeds that both have fought. Both lists must start at the same seed.
Difference differenceOf(const std::vector<Run> &first, const std::vector<Run> &second, Side us);

/// The results of a tournament. A score is the share of battles won, with a draw counted as half.
struct Standings {
    using Table = std::vector<std::vector<double>>; ///< The score of the row's plan against the column's.

    Table overall;
    std::vector<Table> byArmy;
    std::vector<double> scores; ///< Each plan's mean score against all the others.
    std::vector<int> ranking; ///< Indices of the plans, best first.
    std::vector<int> bestByArmy;
    std::optional<int> champion; ///< A plan that beats each of the others with every army.
};

Standings standingsOf(const Outline &outline, const Tally &tally);

std::vector<double> scoresOf(const Standings::Table &table);
std::vector<int> rankingOf(const std::vector<double> &scores);

} // namespace acies
