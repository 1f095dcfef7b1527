// Every type against every other, a sweep of one value, and a designer's expectations.
#pragma once

#include "sim/files/config_values.h"
#include "sim/model/expectation.h"
#include "sim/study/balance/matchup.h"

#include <mutex>

namespace acies {

/// Fights matchups on several threads, and remembers them, so that an edit costs only those that it can have changed.
/// Any thread may use it.
class Arena {
public:
    struct Bout {
        ConfigPtr config;
        Duel duel;
    };
    /// Gets each matchup in order, with its index.
    using Take = std::function<void(std::size_t, const Matchup &)>;

    Arena(Seeds seeds, int jobs) : m_seeds(seeds), m_jobs(jobs) {}

    /// Nothing if it was stopped.
    std::optional<std::vector<Matchup>> fight(const std::vector<Bout> &bouts, const std::stop_token &stop = {},
                                              const Take &take = {});
    Seeds seeds() const { return m_seeds; }
    /// Those that were not remembered.
    int matchupsFought() const { return m_fought; }

private:
    Matchup matchupOf(const Bout &bout, const std::stop_token &stop);

    Seeds m_seeds;
    int m_jobs;
    std::mutex m_mutex;
    std::map<Duel, std::vector<std::pair<GameConfig, Matchup>>> m_known;
    std::atomic<int> m_fought = 0;
};

struct BalanceTable {
    struct Cell {
        Duel duel; ///< The earlier type is side 0.
        std::optional<Matchup> matchup; ///< Once it has been fought.
        std::optional<double> scoreBefore; ///< Of side 0, if it has moved by more than luck.
    };

    ConfigPtr config;
    std::vector<Cell> cells; ///< One for each pair of types.

    /// For two different types, by their indices, with the side that the first is on.
    std::pair<const Cell &, Side> at(int type, int against) const;
    /// Nothing for a type against itself, before it has been fought, or if it cannot be.
    std::optional<double> score(int type, int against) const;
    double meanScore(int type) const;
    /// The types that lose to no other, and those that beat none.
    std::vector<int> bestBuys() const;
    std::vector<int> useless() const;
};

/// Told the table so far and the share of the work done.
using WatchBalance = std::function<void(const BalanceTable &, double)>;

/// `before`, if given, is the config against which cells have moved. Nothing if it was stopped.
std::optional<BalanceTable> balanceOf(Arena &arena, const ConfigPtr &config, const ConfigPtr &before,
                                      const std::string &ground, const std::stop_token &stop = {},
                                      const WatchBalance &watch = {});

struct Sweep {
    KeyPath path;
    std::vector<std::string> values;
    std::vector<Arena::Bout> bouts; ///< One for each value.
};

/// `steps` even steps of a number of the config, ends included. Nothing if it has no such number or refuses a value.
std::optional<Sweep> sweepOf(const GameConfig &config, const Duel &duel, const KeyPath &path, double from, double to,
                             int steps, Diagnostics &diagnostics);

/// The expectation must name its ground.
inline Duel duelOf(const Expectation &expectation)
{
    return {
        {expectation.winner, expectation.loser}, expectation.ground, {expectation.winnerOrder, expectation.loserOrder}};
}

inline bool isMet(const Expectation &expectation, const Matchup &matchup)
{
    return !matchup.winners.empty() && static_cast<float>(matchup.score(0)) >= expectation.atLeast;
}

} // namespace acies
