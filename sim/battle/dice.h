// A battle's random numbers. Each is a hash of the seed, the tick, a key and a purpose. So the order of the rolls does
// not matter, and two plans get the same luck on the same seed.
#pragma once

#include "sim/base/hash.h"
#include "sim/battle/codes.h"

namespace acies {

enum class RollPurpose : std::uint8_t {
    ArmyLuck,
    ContingentLuck,
    BlockLuck,
    Rashness,
    Commander,
    Losses,
    Lull,
    LineBout,
    BlockBout,
    Rally
};

struct RngKey {
    Side side = 0;
    int index = 0; ///< The index of the block or contingent within its side.
};

/// Returns a uniform number in [0, 1). `detail` distinguishes several rolls with the same purpose.
constexpr float roll(Seed seed, Tick tick, RngKey key, RollPurpose purpose, std::uint32_t detail = 0)
{
    const auto word = [](auto value) { return static_cast<std::uint64_t>(value); };
    const std::uint64_t when = scramble(seed + 0x9E3779B97F4A7C15ULL) ^ (word(tick) << 8U | word(purpose));
    const std::uint64_t what = word(key.side) << 63U | word(key.index) << 32U | detail;
    return static_cast<float>(scramble(scramble(when) + what) >> 40U) / static_cast<float>(1U << 24U);
}

} // namespace acies
