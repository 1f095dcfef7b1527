// Finds the best of many plans with few battles. All fight on the same seeds. After each round the worse ones are
// dropped, and the rest get twice as many seeds.
#pragma once

#include "sim/study/coach/edits.h"
#include "sim/study/odds.h"

namespace acies {

struct Candidate {
    std::optional<Edit> edit; ///< Unset for the unedited plan.
    ScenarioPtr scenario;
    std::vector<Outcome> outcomes; ///< By seed.

    int runs() const { return static_cast<int>(outcomes.size()); }
    Odds odds() const;
};

/// Fights each candidate in turn until it has the given number of runs, or until the budget is spent.
using FightCandidates = std::function<void(std::vector<Candidate> &, int)>;

/// The first candidate is the unedited plan. Returns the best of the others, or nullopt if it is no better than that.
std::optional<Candidate> winnerOfRace(std::vector<Candidate> candidates, Side us, const FightCandidates &fight);

} // namespace acies
