// Figures with 95% intervals, for small samples, and the differences between them.
#pragma once

#include "sim/study/odds.h"

#include <span>

namespace acies {

struct Estimate {
    int count = 0; ///< The size of the sample. With 0, the value means nothing.
    double value = 0;
    std::optional<Interval> interval;

    bool excludesZero() const { return interval && (interval->low > 0 || interval->high < 0); }
};

Estimate shareEstimate(int hits, int trials);
/// Uses Student's t, and so needs two values for an interval. The half-width is at least `leastDoubt`, and values that
/// are all the same give no interval without it.
Estimate meanEstimate(std::span<const double> values, double leastDoubt = 0);
/// Returns `other` less `first`, for independent samples. The interval is Newcombe's, which combines the two intervals.
Estimate differenceBetween(const Estimate &first, const Estimate &other);

} // namespace acies
