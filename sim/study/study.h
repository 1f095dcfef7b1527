// A study: some battles, each fought over the same seeds. It can be cut into shards, whose tallies add up exactly.
#pragma once

#include "sim/study/odds.h"

namespace acies {

enum class StudyKind : std::uint8_t { Odds, Compare, Tournament };
constexpr auto namesOf(StudyKind /*tag*/) { return names("odds", "compare", "tournament"); }

/// All that it takes to report a study's tally.
struct Outline {
    StudyKind kind = StudyKind::Odds;
    Seeds seeds;
    PerSide<std::string> sides; ///< Names, as the user gave them; so are the next three.
    std::vector<std::string> entrants; ///< The two things compared, or a tournament's plans.
    std::vector<std::string> armies;
    std::vector<std::string> fields;
    Side side = 0; ///< Whose chances a comparison is about.
    std::string fingerprint; ///< Of every battle and config.

    bool operator==(const Outline &) const = default;
    int battles() const;
};

/// One battle of a tournament, by index.
struct Pairing {
    int army;
    int field;
    PerSide<int> plans;
};

/// In the order of the study's battles: every plan against every other, from both ends, with each army on each field.
std::vector<Pairing> pairingsOf(const Outline &outline);

struct Study {
    Outline outline;
    std::vector<ScenarioPtr> scenarios;
};

Study oddsStudy(const ScenarioPtr &scenario, Seeds seeds);
Study comparison(const std::array<ScenarioPtr, 2> &scenarios, const std::array<std::string, 2> &labels, Side side,
                 Seeds seeds);

/// Both sides of each battle have the same army, so that only the plans differ. Of `fields`, only the names and the
/// ground are used. Nothing if an army cannot be deployed.
std::optional<Study> tournament(const ConfigPtr &config, const std::vector<Tactic> &plans,
                                const std::vector<Army> &armies, const std::vector<Battle> &fields, Seeds seeds,
                                Diagnostics &diagnostics);

/// The runs of one battle.
struct BattleTally {
    struct Runs {
        int count = 0;
        int first = 0; ///< Counted from the study's first seed.

        bool operator==(const Runs &) const = default;
    };

    Odds odds;
    PerSide<std::map<int, int>> losses; ///< How many runs lost each number of thousandths of the army.
    std::map<int, Runs> standings; ///< By how well side 0 did: see `standingOf`.

    bool operator==(const BattleTally &) const = default;
};

/// Adds the result of one of `seeds`.
void addRun(BattleTally &tally, const Result &result, Seeds seeds);

struct Tally {
    std::vector<BattleTally> battles;
    /// Of a comparison: the seeds that only the first entrant won, and that only the second did.
    std::array<int, 2> soleWins{};

    bool operator==(const Tally &) const = default;
    void add(const Tally &other);
};

/// Shard `index`, from 1, takes every `count`th piece of work: one seed of one battle, or of both in a comparison.
struct Shard {
    int index = 1;
    int count = 1;
};

/// How many runs of battle number `battle` a shard holds.
int runsIn(const Outline &outline, int battle, Shard shard);

/// Told the tally so far and the share of the work done, and returns false to cancel.
using WatchStudy = std::function<bool(const Tally &, double)>;

/// Nothing if it was cancelled. A whole study goes seed by seed, so that all its battles keep level.
std::optional<Tally> runStudy(const Study &study, Shard shard, int jobs, const WatchStudy &watch = {});

} // namespace acies
