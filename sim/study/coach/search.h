// Looks for the few edits that most improve one side's plan against the other's.
//
// It takes the best edit, then the best on top of that, and so on. Each step races all the edits on the same few seeds,
// drops most of them, and gives the rest more seeds. What it offers is then measured on seeds that it has not used.
#pragma once

#include "sim/study/coach/edits.h"
#include "sim/study/odds.h"

namespace acies {

struct Advice {
    Edit edit;
    Odds odds; ///< With this edit and all before it.
};

struct Suggestion {
    Side side = 0;
    Odds before;
    std::vector<Advice> steps; ///< None if nothing better was confirmed.
    Tactic tactic;
    Seeds confirmedOn;
    int battles = 0; ///< Fought in all.
    int editsTried = 0;
    int editsInView = 0; ///< Those that it would have tried with budget enough, in the steps that it began.
    bool isFinished = false; ///< False if the budget ran out first, so that a better edit may have been missed.

    const Odds &after() const { return steps.empty() ? before : steps.back().odds; }
};

/// Told the battles fought so far. Gives the share of the budget that is spent, or nothing to cancel. One that counts
/// battles makes the search repeatable; one that reads a clock keeps it on time.
using Budget = std::function<std::optional<double>(int)>;

/// `watch` is told the share spent, and returns false to cancel. The clock starts now.
Budget budgetOfSeconds(double seconds, std::function<bool(double)> watch = {});
Budget budgetOfBattles(int battles, std::function<bool(double)> watch = {});

/// The battles of a search, by the plan's text and the seed. A later search of the same battle can go on from them.
using SearchMemory = std::map<std::string, std::map<Seed, Result>>;

struct SearchRequest {
    ScenarioPtr scenario;
    Side side = 0;
    Budget budget;
    int jobs = 1;
    int mostEdits = 4;
    Seed seed = 1;
    std::shared_ptr<SearchMemory> memory{}; ///< May be null. Battles found in it cost no budget.
    bool answersIfCancelled = false; ///< Cancelling then counts as the end of the budget.
};

/// Nothing if it was cancelled.
std::optional<Suggestion> suggest(const SearchRequest &request);

enum class Strength : std::uint8_t { Novice, Competent, Master };
constexpr auto namesOf(Strength /*tag*/) { return names("novice", "competent", "master"); }

/// The computer general: a plain plan for the side's army, improved by a search that is the longer the stronger it is.
/// The same request gives the same plan. `watch` is told the share done, and returns false to cancel.
std::optional<Suggestion> draft(SearchRequest request, Strength strength,
                                const std::function<bool(double)> &watch = {});

} // namespace acies
