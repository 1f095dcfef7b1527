// Finds out why a recorded battle went as it did, by fighting it again with one thing changed at a time.
#pragma once

#include "sim/study/causes/variations.h"
#include "sim/study/odds.h"

#include <stop_token>

namespace acies {

/// Something without which the winner would have done worse. After a draw, it may have helped either side.
struct Cause {
    std::vector<Variation> variations; ///< One, or two that turn the battle only together.
    Odds otherwise; ///< On the same seeds as the explanation's `asFought`.
    double marginChange = 0; ///< How side 0's mean margin changes with the variations, as a share of an army.

    bool operator==(const Cause &) const = default;
    /// Returns the side whose win rates describe this cause.
    Side side() const { return variations.front().side.value_or(0); }
    /// Returns whether that side would have done better with the variations.
    bool wouldHelp() const { return side() == 0 ? marginChange > 0 : marginChange < 0; }
};

struct Explanation {
    enum class Status : std::uint8_t {
        Unfinished,
        Finished,
        Secret, ///< The replay hides a plan or its seed.
        NotReproduced, ///< Today's model fights this battle differently.
    };

    Status status = Status::Unfinished;
    Odds asFought;
    std::vector<Cause> causes; ///< Greatest first.
    int battles = 0; ///< How many the search has fought.

    bool operator==(const Explanation &) const = default;
};

/// `keepGoing` gets the explanation so far after each battle, and returns false to stop. `stop` also interrupts a
/// battle. The result does not depend on `jobs`.
Explanation explain(const BattleSummary &summary, int jobs, const std::function<bool(const Explanation &)> &keepGoing,
                    const std::stop_token &stop = {});

} // namespace acies
