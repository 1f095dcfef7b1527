// Looks for the few edits that most improve one side's plan against the other's.
//
// The search is greedy: it takes the best edit, then the best on top of that, and so on. Each step is a race
// between all the edits. The result is then measured on fresh seeds.
#pragma once

#include "sim/model/game.h"
#include "sim/study/coach/edits.h"
#include "sim/study/odds.h"

namespace acies {

struct Advice {
    Edit edit;
    Odds odds; ///< The odds with this edit and all earlier ones applied.
};

struct Suggestion {
    Side side = 0;
    Odds before;
    std::vector<Advice> steps; ///< Empty if no improvement was confirmed.
    Tactic tactic;
    Seeds confirmedOn;
    int battles = 0; ///< Total number of battles that the search counted.
    int editsTried = 0;
    int editsAvailable = 0; ///< Number of candidate edits in the steps that were started, tried or not.
    bool isFinished = false; ///< False if the budget ran out first, so that a better edit may have been missed.

    const Odds &after() const { return steps.empty() ? before : steps.back().odds; }
};

/// Receives the number of battles fought so far. Returns the share of the budget that is spent, or nullopt to cancel. A
/// budget that counts battles makes the search repeatable; one that reads a clock limits its time.
using Budget = std::function<std::optional<double>(int)>;

/// `watch` receives the share spent, and returns false to cancel. A time budget's clock starts at this call.
Budget budgetOfSeconds(double seconds, std::function<bool(double)> watch = {});
Budget budgetOfBattles(int battles, std::function<bool(double)> watch = {});

/// Caches a search's results by the plan's text and the seed, so that a later search of the same battle can reuse them.
using SearchCache = std::map<std::string, std::map<Seed, Outcome>>;

struct SearchRequest {
    ScenarioPtr scenario;
    Side side = 0;
    Budget budget;
    int jobs = 1;
    int mostEdits = 4;
    Seed seed = 1;
    std::shared_ptr<SearchCache> cache{}; ///< May be null. Cached battles cost no budget.
    bool answersIfCancelled = false; ///< If true, cancelling counts as running out of budget.
};

/// Returns nullopt if the search was cancelled.
std::optional<Suggestion> suggest(const SearchRequest &request);

/// Makes the computer general's plan: `plainPlan` for the side's army, improved by a search that is longer at a higher
/// `strength`. The same request gives the same plan. `watch` receives the share done, and returns false to cancel.
std::optional<Suggestion> draftPlan(SearchRequest request, Strength strength,
                                    const std::function<bool(double)> &watch = {});

} // namespace acies
