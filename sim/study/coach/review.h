// Finds the mistakes in a plan's rules that can be detected without fighting a battle.
#pragma once

#include "sim/battle/scenario.h"

namespace acies {

struct RuleWarning {
    enum class Kind : std::uint8_t {
        // Reasons why the rule can never apply.
        Outranked, ///< The higher rule `other` starts no later, and never lapses.
        AlreadyGone, ///< The rule `other` has taken the line off the field.
        NobodyWatched,
        NoLineAhead,
        NobodyShoots,
        AfterNightfall,
        NoSignal,
        NoMove, ///< It waits for the line to be in place, and no lower rule moves the line.
        NoSuchTroops,
        NothingThere, ///< It watches a place that this battle lacks.
        // Reasons why the troops cannot carry out the rule.
        NoMissiles,
        NoSuchTarget,
        NoSuchPlace, ///< `other` is the index of the waypoint.
        NoWayThere,
    };

    LinePlace line;
    int rule = 0; ///< The rule's index in its line.
    Kind kind = Kind::Outranked;
    int other = 0; ///< Usually the priority of the other rule involved.

    bool operator==(const RuleWarning &) const = default;
};

/// Returns at most one warning for each rule, and none for a line that has no troops.
std::vector<RuleWarning> ruleWarningsOf(const Scenario &scenario, Side us);

} // namespace acies
