// The computer player: Monte Carlo tree search over the flow graph, for any game and any number of players.
#pragma once

#include "sim/tabletop/board/position.h"

#include <functional>

namespace acies::board {

/// Counted in the machine's steps and not in seconds, so that one seed gives one choice on every computer.
enum class Effort : std::uint8_t { Quick, Normal, Deep };
constexpr auto namesOf(Effort /*tag*/) { return names("quick", "normal", "deep"); }

/// `keepGoing` is asked often, with the share done. Nothing if it says no, or if there is nothing to choose.
std::optional<Choice> think(const Rules &rules, const Position &position, Effort effort, std::uint64_t seed,
                            const std::function<bool(double)> &keepGoing = {});

} // namespace acies::board
