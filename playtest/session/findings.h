// Analyses a playtest's record: which features each player used, and how good each submitted plan is.
#pragma once

#include "playtest/host/participant.h"
#include "playtest/session/state.h"
#include "sim/study/odds.h"

namespace acies::playtest {

/// Every plan is scored on these seeds, against the plan that the battle's file gives the other side.
inline constexpr Seeds scoringSeeds{1, 200};

/// What one player did in one step, on one side.
struct StepFindings {
    std::vector<int> submissions;
    bool usedRanks = false;
    bool usedTriggers = false;
    bool improved = false; ///< The step's last plan scores clearly better than this side's plan in the battle's file.
};

/// The time that a player spent on a step that they have left.
struct StepTime {
    double seconds = 0;
    double secondsAway = 0; ///< The part in which they or the host were not connected.
};

struct PlayerFindings {
    std::map<int, StepTime> times; ///< By step.
    std::map<std::pair<int, Side>, StepFindings> steps;
    std::vector<int> submissions;
    bool won = false; ///< The player won the last battle in which they commanded.
    ByEnum<Aid, int> aidsUsed;

    bool inAnyStep(bool StepFindings::*measure) const
    {
        return std::ranges::any_of(steps, [measure](const auto &step) { return step.second.*measure; });
    }
};

/// The group and step of the player whom an entry of the journal is by or about.
struct Whereabouts {
    std::optional<int> group;
    std::optional<int> step;
};

struct PlaytestFindings {
    std::shared_ptr<const SessionStore> store;
    PlaytestState state;
    std::map<PersonId, Participant> people;
    std::vector<JournalEntry> journal;
    std::vector<Whereabouts> whereabouts; ///< One for each entry of the journal.
    std::map<int, Result> results; ///< By fight, for those that are done.
    std::map<int, Tactic> plans; ///< `plans` and `scores` are keyed by submission id.
    std::map<int, Odds> scores;
    std::map<std::optional<int>, Odds> startingScores; ///< Of the battle with the plans in its file, by rules.
    std::map<PersonId, PlayerFindings> players; ///< Only the players who joined.
};

/// `keepGoing` receives the fraction done, and returns false to cancel, in which case there is no result. Throws if the
/// record is damaged.
std::optional<PlaytestFindings> analyseRecord(std::shared_ptr<const SessionStore> store, int jobs,
                                              const std::function<bool(double)> &keepGoing);

} // namespace acies::playtest
