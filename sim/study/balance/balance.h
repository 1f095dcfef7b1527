// Balance studies: every type against every other, and a designer's expectations.
#pragma once

#include "sim/formats/config_values.h"
#include "sim/model/expectation.h"
#include "sim/study/balance/matchup.h"

#include <mutex>

namespace acies {

/// Fights matchups on several threads and caches the results, so that after a config edit only the matchups that it can
/// affect are fought again. Any thread may use it.
class MatchupCache {
public:
    struct Request {
        ConfigPtr config;
        MatchupSpec spec;
    };
    /// Receives each result in order, with its index.
    using Take = std::function<void(std::size_t, const MatchupResult &)>;

    MatchupCache(Seeds seeds, int jobs) : m_seeds(seeds), m_jobs(jobs) {}

    /// Returns nullopt if it was stopped.
    std::optional<std::vector<MatchupResult>> fight(const std::vector<Request> &requests,
                                                    const std::stop_token &stop = {}, const Take &take = {});
    Seeds seeds() const { return m_seeds; }
    int jobs() const { return m_jobs; }
    /// Counts the matchups that were not found in the cache.
    int matchupsFought() const { return m_fought; }

private:
    MatchupResult matchupOf(const Request &request, const std::stop_token &stop);

    Seeds m_seeds;
    int m_jobs;
    std::mutex m_mutex;
    std::map<MatchupSpec, std::vector<std::pair<GameConfig, MatchupResult>>> m_known;
    std::atomic<int> m_fought = 0;
};

struct BalanceTable {
    struct Cell {
        MatchupSpec spec; ///< The type that comes first in the config is side 0.
        std::optional<MatchupResult> matchup; ///< Set once the matchup has been fought.
        std::optional<double> scoreBefore; ///< Side 0's earlier score, if it has changed by more than luck.
    };

    ConfigPtr config;
    std::vector<Cell> cells; ///< One for each pair of types.
    std::vector<int> rows{}; ///< The types that meet every other. A matchup between two others is not fought.

    /// Returns the cell for two different types, given by index, and the side that `type` is on.
    std::pair<const Cell &, Side> at(int type, int against) const;
    /// Returns nullopt for a type against itself, for a standoff, and for a matchup that has not been fought or cannot
    /// be.
    std::optional<double> score(int type, int against) const;
    bool isStandoff(int type, int against) const;
    /// Returns nullopt for a type that has no score, or is not among the rows.
    std::optional<double> meanScore(int type) const;
    /// `bestBuys` lists the types that lose to no other type, and `useless` lists those that beat none.
    std::vector<int> bestBuys() const;
    std::vector<int> useless() const;
};

/// Receives the table so far and the share of the work that is done.
using WatchBalance = std::function<void(const BalanceTable &, double)>;

/// Returns the indices of the types that are new, or differ in themselves, their weapons, armour or category.
std::vector<int> changedTypes(const GameConfig &before, const GameConfig &config);

struct BalanceRequest {
    ConfigPtr config;
    /// If it is given, each cell is compared with its result under this config, and changed types are fought first.
    ConfigPtr before;
    std::string ground;
    std::optional<std::vector<int>> rows{}; ///< Every type, if it is not given.
};

/// Returns nullopt if it was stopped.
std::optional<BalanceTable> balanceOf(MatchupCache &cache, const BalanceRequest &request,
                                      const std::stop_token &stop = {}, const WatchBalance &watch = {});

/// The expectation must name its ground.
inline MatchupSpec matchupSpecOf(const Expectation &expectation)
{
    return {
        {expectation.winner, expectation.loser}, expectation.ground, {expectation.winnerOrder, expectation.loserOrder}};
}

inline bool isMet(const Expectation &expectation, const MatchupResult &matchup)
{
    return matchup.hasScore() && static_cast<float>(matchup.score(0)) >= expectation.atLeast;
}

} // namespace acies
