// Sums the differences between two things that are measured on the same seeds. Luck is the same on both sides of each
// difference, so a few seeds show what many separate battles would not.
#pragma once

#include <cmath>
#include <cstdint>

namespace acies {

/// The sums are whole numbers, so they are the same in any order.
struct Differences {
    int count = 0;
    std::int64_t sum = 0;
    std::int64_t sumOfSquares = 0;

    bool operator==(const Differences &) const = default;
    void add(std::int64_t difference) { add({1, difference, difference * difference}); }
    void add(const Differences &more)
    {
        count += more.count;
        sum += more.sum;
        sumOfSquares += more.sumOfSquares;
    }

    double mean() const { return count > 0 ? static_cast<double>(sum) / count : 0; }
    /// Returns the standard error of the mean, which needs two differences. `doubt` is added to the spread as one more
    /// deviation, so that a few differences that happen to agree are not taken as certain.
    double standardError(double doubt = 0) const
    {
        const double deviations = std::fmax(0.0, static_cast<double>(sumOfSquares) - mean() * static_cast<double>(sum));
        return std::sqrt((deviations + doubt * doubt) / (count - 1) / count);
    }
};

} // namespace acies
