// What is amiss with a plan's rules, as far as can be told before any battle is fought.
#pragma once

#include "sim/battle/scenario.h"

namespace acies {

struct Flaw {
    enum class Kind : std::uint8_t {
        // The rule can never apply.
        Outranked, ///< `other` starts no later, and never lapses.
        AlreadyGone, ///< `other` has taken the line off the field.
        NobodyWatched,
        NoLineAhead,
        NobodyShoots,
        AfterNightfall,
        // The troops cannot do as it says.
        NoMissiles,
        NoSuchTarget,
    };

    LinePlace line;
    int rule = 0; ///< Its index in the line.
    Kind kind = Kind::Outranked;
    int other = 0; ///< A priority.

    bool operator==(const Flaw &) const = default;
};

/// At most one for each rule, and none for a line that has no troops.
std::vector<Flaw> flawsOf(const Scenario &scenario, Side us);

} // namespace acies
