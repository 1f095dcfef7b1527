// Reports what happened to each line of a plan, and to each of its rules.
#pragma once

#include "sim/replay/downfall.h"

namespace acies {

struct RuleReport {
    enum class Fate : std::uint8_t { Applied, NeverTriggered, Outranked, LineGone, BattleOver, LineAbsent };

    Rule rule;
    Fate fate = Fate::NeverTriggered;
    std::vector<std::pair<Tick, Tick>> periods; ///< The start and end of each period in which the rule was in force.
    Tick triggeredAt = 0; ///< Only valid if the rule was triggered.
    int outrankedBy = 0; ///< The priority of the rule that was in force instead.
};

constexpr auto namesOf(RuleReport::Fate /*tag*/)
{
    return names("applied", "no_event", "outranked", "line_gone", "battle_over", "line_absent");
}

struct LineReport {
    Side side = 0;
    LinePlace place;
    std::vector<BlockId> blocks; ///< Empty if the army had no troops for this line.
    int soldiers = 0;
    int lost = 0;
    int lossesInflicted = 0;
    int broken = 0; ///< Blocks that were routed or destroyed.
    std::optional<Tick> goneAt; ///< When the line's last block routed or was destroyed.
    std::optional<Downfall> downfall; ///< Set if the line was ever broken, other than by an order.
    std::optional<CohesionLossCause> mainCause; ///< The largest cause of lost cohesion, if the loss was significant.
    Seconds idle = 0; ///< `idle` and `blocked` are means per block.
    Seconds blocked = 0;
    std::vector<RuleReport> rules; ///< Lowest priority first. Empty if the plan is unknown.
};

/// Returns a report for each line, sorted by side, sector and line. `last` is the battle's last frame.
std::vector<LineReport> debriefOf(const BattleSummary &summary, const Frame &last);

} // namespace acies
