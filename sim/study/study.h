// A study is a set of battles, each fought with the same seeds. It can be split into shards, whose tallies add up
// exactly.
#pragma once

#include "sim/study/differences.h"
#include "sim/study/odds.h"

namespace acies {

enum class StudyKind : std::uint8_t { Odds, Compare, Tournament };
constexpr auto namesOf(StudyKind /*tag*/) { return names("odds", "compare", "tournament"); }

/// Everything besides the tally that a study's report needs.
struct Outline {
    StudyKind kind = StudyKind::Odds;
    Seeds seeds;
    /// The sides' names. These, `entrants`, `armies` and `fields` are as the user gave them.
    PerSide<std::string> sides;
    std::vector<std::string> entrants; ///< The two things compared, or a tournament's plans.
    std::vector<std::string> armies;
    std::vector<std::string> fields;
    Side side = 0; ///< The side whose chances a comparison measures.
    std::string fingerprint; ///< A hash of every battle and config.

    bool operator==(const Outline &) const = default;
    int battles() const;
};

/// One battle of a tournament, as indices into the outline's lists.
struct Pairing {
    int army;
    int field;
    PerSide<int> plans;
};

/// Lists the pairings in the order of the study's battles: every plan against every other, from both ends, with each
/// army on each field.
std::vector<Pairing> pairingsOf(const Outline &outline);

struct Study {
    Outline outline;
    std::vector<ScenarioPtr> scenarios;
    /// The runs of the first battle that have been fought already, from the first seed on.
    std::vector<Run> known{};
};

Study oddsStudy(const ScenarioPtr &scenario, Seeds seeds);
Study comparison(const std::array<ScenarioPtr, 2> &scenarios, const std::array<std::string, 2> &labels, Side side,
                 Seeds seeds);

/// Both sides of each battle have the same army, so that only the plans differ. Of `fields`, only the names and the
/// ground are used. Returns nullopt if an army cannot be deployed.
std::optional<Study> tournament(const ConfigPtr &config, const std::vector<Tactic> &plans,
                                const std::vector<Army> &armies, const std::vector<Battle> &fields, Seeds seeds,
                                Diagnostics &diagnostics);

/// Counts the results of one battle's runs.
struct BattleTally {
    struct Runs {
        int count = 0;
        int first = 0; ///< The earliest run, as an offset from the study's first seed.

        bool operator==(const Runs &) const = default;
    };

    Odds odds;
    PerSide<std::map<int, int>> losses; ///< Number of runs by losses, in thousandths of the army.
    std::map<int, Runs> byOutcomeRank; ///< Runs grouped by how well side 0 did: see `outcomeRankOf`.

    bool operator==(const BattleTally &) const = default;
};

/// Adds the result of one of `seeds`.
void addRun(BattleTally &tally, const Result &result, Seeds seeds);

struct Tally {
    std::vector<BattleTally> battles;
    /// In a comparison, the number of seeds that only the first entrant won, and that only the second won.
    std::array<int, 2> soleWins{};

    /// In a comparison, the second entrant's margins less the first's. It is empty if the shards did not store it.
    Differences margins{};

    bool operator==(const Tally &) const = default;
    void add(const Tally &other);
    /// Adds what the two entrants of a comparison did for `us` on one seed, but not their runs.
    void addPair(const Outcome &first, const Outcome &second, Side us);
};

/// Shard `index`, counted from 1, takes every `count`th piece of work. A piece is one seed of one battle, or of both
/// battles in a comparison.
struct Shard {
    int index = 1;
    int count = 1;
};

/// How many runs of battle number `battle` a shard holds.
int runsIn(const Outline &outline, int battle, Shard shard);

/// Receives the tally so far and the share of the work that is done, and returns false to cancel.
using WatchStudy = std::function<bool(const Tally &, double)>;

/// Returns nullopt if it was cancelled. An unsharded study runs seed by seed, so that its battles progress evenly.
std::optional<Tally> runStudy(const Study &study, Shard shard, int jobs, const WatchStudy &watch = {});

} // namespace acies
