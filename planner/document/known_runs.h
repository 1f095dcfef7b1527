// Keeps the runs of the last few battles that the planner has fought, so that undoing, comparing and the Odds view need
// not fight them again.
#pragma once

#include "sim/study/study.h"

#include <deque>

namespace acies::planner {

struct KnownRuns {
    ConfigPtr config;
    Battle battle; ///< The battle without its names and descriptions, which cannot affect the outcome.
    std::vector<Run> runs; ///< From the usual first seed on.
    BattleTally tally;

    void add(const Run &run);
};

class KnownRunsCache {
public:
    /// Returns the entry for a battle, which is empty if the battle is new.
    std::shared_ptr<KnownRuns> runsOf(const ConfigPtr &config, const Battle &battle);

private:
    std::deque<std::shared_ptr<KnownRuns>> m_entries; ///< The one that was used last comes last.
};

} // namespace acies::planner
