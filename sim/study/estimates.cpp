#include "sim/study/estimates.h"

#include <numeric>

namespace acies {
namespace {

/// Returns the 97.5% point of Student's t. Beyond the table, the formula is right to within 0.01.
double studentQuantile(std::size_t degrees)
{
    constexpr std::array table{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    return degrees <= table.size() ? table[degrees - 1] : normalQuantile + 2.4 / (static_cast<double>(degrees) - 1.1);
}

} // namespace

Estimate shareEstimate(int hits, int trials)
{
    return trials > 0 ? Estimate{trials, 1.0 * hits / trials, wilsonInterval(hits, trials)} : Estimate();
}

Estimate meanEstimate(std::span<const double> values, double leastDoubt)
{
    const auto count = static_cast<double>(values.size());
    Estimate mean{
        static_cast<int>(values.size()), std::accumulate(values.begin(), values.end(), 0.0) / std::max(1.0, count), {}};
    if (values.size() < 2 || (leastDoubt == 0 && std::ranges::min(values) == std::ranges::max(values)))
        return mean;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean.value) * (value - mean.value);
    const double doubt =
        std::max(leastDoubt, studentQuantile(values.size() - 1) * std::sqrt(squares / (count - 1) / count));
    mean.interval = {mean.value - doubt, mean.value + doubt};
    return mean;
}

Estimate differenceBetween(const Estimate &first, const Estimate &other)
{
    Estimate difference{std::min(first.count, other.count), other.value - first.value, {}};
    if (first.interval && other.interval)
        difference.interval = {
            difference.value - std::hypot(other.value - other.interval->low, first.interval->high - first.value),
            difference.value + std::hypot(other.interval->high - other.value, first.value - first.interval->low)};
    return difference;
}

} // namespace acies
