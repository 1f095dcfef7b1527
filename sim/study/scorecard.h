// How well the simulator reproduces a historical battle, fought from both ends of the field.
#pragma once

#include "sim/study/odds.h"

namespace acies {

/// A battle that has a history, made ready both ways round.
struct Reenactment {
    PerSide<ScenarioPtr> historical; ///< As written, and turned round.
    PerSide<ScenarioPtr> improved; ///< Likewise with the loser's better plan; null without one.
};

/// Nothing if the battle has no history, its history names troops that are not there, or it cannot be deployed.
std::optional<Reenactment> prepareReenactment(const ConfigPtr &config, const Battle &battle,
                                              const std::optional<Tactic> &betterPlan, const PerSide<Place> &places,
                                              Diagnostics &diagnostics);

/// Sides are numbered as the battle's file has them.
struct Score {
    Odds odds;
    PerSide<double> medianLosses{};
    Seconds medianDuration = 0;
    std::vector<int> episodeCounts; ///< The runs that showed each episode.
    std::optional<Odds> withBetterPlan;
};

/// `onBattle` is called after each of them, and returns false to cancel, which gives nothing.
std::optional<Score> score(const Reenactment &reenactment, Seeds seeds, int jobs,
                           const std::function<bool()> &onBattle = {});

inline int battlesIn(const Reenactment &reenactment, Seeds seeds)
{
    return seeds.count * (reenactment.improved[0] ? 4 : 2);
}

inline bool isMostRuns(int count, const Score &score) { return 2 * count > score.odds.runs; }
inline bool isInRange(double share, LossRange range) { return share >= range.least && share <= range.most; }

/// What several battles' scores add up to.
struct Marks {
    /// A better plan counts if it raises the loser's chance by this much.
    static constexpr double worthwhileGain = 0.25;

    int battles = 0;
    int winners = 0; ///< Battles whose historical winner wins most runs.
    int losses = 0; ///< Battles with both sides' median losses in range.
    int episodes = 0;
    int episodesShown = 0; ///< In most runs.
    int betterPlans = 0;

    void add(const Score &score, const History &history);
};

} // namespace acies
