// What became of each line of a plan, and of each of its rules.
#pragma once

#include "sim/replay/chronicle.h"
#include "sim/replay/frame.h"

namespace acies {

struct RuleRecord {
    enum class Fate : std::uint8_t { Applied, NoEvent, Outranked, LineGone, BattleOver, LineAbsent };

    Rule rule;
    Fate fate = Fate::NoEvent;
    std::vector<std::pair<Tick, Tick>> spells; ///< When it was in force.
    Tick eventAt = 0; ///< Unless its event never happened.
    int outrankedBy = 0; ///< A priority.
};

constexpr auto namesOf(RuleRecord::Fate /*tag*/)
{
    return names("applied", "no_event", "outranked", "line_gone", "battle_over", "line_absent");
}

struct LineRecord {
    Side side = 0;
    LinePlace place;
    std::vector<BlockId> blocks; ///< None if the army had no troops for it.
    int soldiers = 0;
    int lost = 0;
    int felled = 0;
    int broken = 0; ///< Blocks that were routed or destroyed.
    std::optional<Tick> goneAt; ///< When its last block ran or was destroyed.
    std::optional<Cause> mainCause; ///< Of the cohesion that it lost, if that was much.
    Seconds idle = 0; ///< The mean for a block, as is the next.
    Seconds blocked = 0;
    std::vector<RuleRecord> rules; ///< Lowest priority first. None if the plan is unknown.
};

/// By side, sector and line. `last` is the battle's last frame.
std::vector<LineRecord> debriefOf(const Chronicle &chronicle, const Frame &last);

/// What cost these blocks most cohesion by the time of `frame`, leaving out the causes in `ignored`.
std::optional<Cause> mainCauseOf(const Frame &frame, const std::vector<BlockId> &blocks,
                                 std::initializer_list<Cause> ignored = {});

} // namespace acies
