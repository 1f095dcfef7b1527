// A stream of random draws for making things, such as fields and plans. It is the same on every machine.
#pragma once

#include "sim/base/hash.h"

#include <iterator>

namespace acies {

class Draws {
public:
    /// Streams of one seed with different purposes are unrelated.
    explicit Draws(std::uint64_t seed, std::uint64_t purpose = 0) : m_state(scramble(scramble(seed + 1) + purpose)) {}

    std::uint64_t word() { return scramble(m_state += 0x9E3779B97F4A7C15ULL); }
    /// Returns a number from 0 up to, but not including, `count`.
    int below(std::ptrdiff_t count) { return static_cast<int>(word() % static_cast<std::uint64_t>(count)); }
    double between(double least, double most)
    {
        return least + (most - least) * static_cast<double>(word() >> 11U) / 0x1p53;
    }
    bool chance(double share) { return between(0, 1) < share; }
    const auto &oneOf(const auto &items) { return items[below(std::ssize(items))]; }

    /// Returns an index, each with a chance in proportion to its weight.
    int byWeight(const auto &weights)
    {
        double total = 0;
        for (const double weight : weights)
            total += weight;
        double left = between(0, total);
        int index = 0;
        while (index + 1 < std::ssize(weights) && (left -= weights[index]) >= 0)
            ++index;
        return index;
    }

private:
    std::uint64_t m_state;
};

} // namespace acies
