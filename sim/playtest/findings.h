// What a playtest's record shows: who used what, and how good each submitted plan is.
#pragma once

#include "sim/hosting/participant.h"
#include "sim/playtest/state.h"
#include "sim/study/odds.h"

namespace acies {

/// Every plan is scored on these, against the plan that the battle's file gives the other side.
inline constexpr Seeds scoringSeeds{1, 200};

/// What one player did in one step, on one side.
struct StepFindings {
    std::vector<int> submissions;
    bool usedRanks = false;
    bool usedEvents = false;
    bool improved = false; ///< By the last of those plans, over the one that the battle's file gives that side.
};

struct PlayerFindings {
    std::map<std::pair<int, Side>, StepFindings> steps;
    std::vector<int> submissions;
    bool won = false; ///< The last battle that they commanded in.
    ByEnum<Aid, int> aidsUsed;

    bool inAnyStep(bool StepFindings::*measure) const
    {
        return std::ranges::any_of(steps, [measure](const auto &step) { return step.second.*measure; });
    }
};

struct PlaytestFindings {
    PlaytestState state;
    std::map<PersonId, Participant> people;
    std::vector<JournalEntry> journal;
    std::map<int, Tactic> plans; ///< By submission, as is the next.
    std::map<int, Odds> scores;
    Odds startingScore; ///< Of the battle as its file has it.
    std::map<PersonId, PlayerFindings> players; ///< Those who joined.
};

/// `goOn` is told the share done, and returns false to cancel. Nothing then, or after errors. A host may be running.
std::optional<PlaytestFindings> studyRecord(const Path &path, int jobs, const std::function<bool(double)> &goOn,
                                            Diagnostics &diagnostics);

} // namespace acies
