// Irregularity for the eye. It is a function of its arguments, so a moment looks the same however it was reached.
#pragma once

#include "sim/model/hash.h"

namespace acies {

/// From 0 to 1.
constexpr double scatter(std::int64_t a, std::int64_t b = 0, std::int64_t c = 0)
{
    const auto word = static_cast<std::uint64_t>(a * 73'856'093 + b * 19'349'663'001 + c * 83'492'791'000'003 + 1);
    return static_cast<double>(scramble(word) >> 40U) / (1U << 24U);
}

/// From -1 to 1.
constexpr double jitter(std::int64_t a, std::int64_t b = 0, std::int64_t c = 0) { return 2 * scatter(a, b, c) - 1; }

} // namespace acies
