// The exact odds of a choice, found by following every face of every die that its action rolls.
#pragma once

#include "sim/tabletop/board/events.h"

namespace acies::board {

/// In its lowest terms.
struct Fraction {
    std::uint64_t numerator = 0;
    std::uint64_t denominator = 1;

    bool operator==(const Fraction &) const = default;
    double share() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
};

/// Where things stand once the action is over, or someone has to choose again, as after "defender retreats".
struct Outcome {
    Fraction chance;
    std::vector<Effect> results; ///< What tables made of the dice.
    std::vector<BasicEvent> changes;
    Position position;
};

struct Odds {
    std::vector<Outcome> outcomes; ///< In the order of the faces that first give them. Empty after a fault.
    bool rollsDice = false;
    std::optional<Fault> fault;
};

/// The choice must be legal.
Odds oddsOf(const Rules &rules, const Position &position, const Choice &choice);

} // namespace acies::board
