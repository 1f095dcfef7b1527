// Checks whether the events of a simulated battle show an episode of the real one.
#pragma once

#include "sim/replay/battle_summary.h"

#include <span>

namespace acies {

class EpisodeMatcher {
public:
    EpisodeMatcher(const OrderOfBattle &orderOfBattle, const Episode &episode);

    /// False if a milestone names troops that the battle does not have, and so could never be reached.
    bool namesRealTroops() const;
    bool isShownBy(std::span<const BattleEvent> events) const;

private:
    struct MilestoneMatcher {
        Milestone milestone;
        std::vector<bool> own; ///< For each block, whether the milestone is about it.
        std::vector<bool> others;
        int needed = 0; ///< Number of blocks that must match; 0 if there are no such troops.

        /// Returns the tick at which the milestone is reached, counting only events at or after `from`.
        std::optional<Tick> reachedAt(std::span<const BattleEvent> events, Tick from) const;
    };

    static std::vector<MilestoneMatcher> matchersFor(const OrderOfBattle &orderOfBattle,
                                                     const std::vector<Milestone> &milestones);

    std::vector<MilestoneMatcher> m_happens;
    std::vector<MilestoneMatcher> m_before;
    std::vector<MilestoneMatcher> m_then;
    std::vector<MilestoneMatcher> m_never;
};

} // namespace acies
