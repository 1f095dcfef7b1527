// What the commands that search for a plan share: their options, and printing and saving the plan.
#pragma once

#include "sim/study/coach/search.h"
#include "viewer/console/command_line.h"

namespace acies::app {

struct SearchOptions : viewer::SharedOptions {
    std::vector<Path> battle; ///< The battle's file, optionally followed by two tactics.
    Side side = 0;
    std::optional<Path> output;
    bool csv = false;
    Seed seed = 1;
    int jobs = 1;
};

/// Takes the fraction of the search that is done, and returns false once the user has interrupted.
using ShowSearchProgress = std::function<bool(double)>;
using PlanSearch = std::function<std::optional<Suggestion>(const SearchRequest &, const ShowSearchProgress &)>;

/// Reports an error if `-o` names a file that is not a tactic.
void checkPlanOutput(const SearchOptions &options, Diagnostics &diagnostics);
/// Writes the plan to the file that `-o` names, if any.
viewer::ExitStatus savePlan(const SearchOptions &options, const Tactic &plan);

void addSearchOptions(const viewer::CliCommand &command, SearchOptions &options);
/// Runs a search, prints the result and saves it if asked. In `planName`, %1 stands for the plan's old name.
/// `longerSearchHint` tells the user how to get a longer search.
viewer::ExitStatus searchAndPrint(const SearchOptions &options, const QString &planName,
                                  const QString &longerSearchHint, const PlanSearch &runSearch);

} // namespace acies::app
