// Where two recorded battles first differ.
#pragma once

#include "sim/replay/replay.h"

#include <functional>

namespace acies {

struct Parting {
    enum class Kind : std::uint8_t { Never, Troops, Order, Place, Harm, Length };

    Kind kind = Kind::Never;
    Tick tick = 0;
    BlockId block = noBlock; ///< For an order, a place or harm.
    std::array<Order, 2> orders{};
};

/// Nothing if a replay is damaged, or if `keepLooking`, which is told each tick, returns false.
std::optional<Parting> findParting(Replay &one, Replay &other, Diagnostics &diagnostics,
                                   const std::function<bool(Tick)> &keepLooking = {});

} // namespace acies
