// How a battle ended.
#pragma once

#include "sim/battle/codes.h"

namespace acies {

enum class Ending : std::uint8_t { FieldCleared, Stalemate, Nightfall, Objective };
constexpr auto namesOf(Ending /*tag*/) { return names("field_cleared", "stalemate", "nightfall", "objective"); }

struct SideResult {
    int soldiers = 0;
    int lost = 0; ///< Killed or captured.
    int lostInRout = 0;
    int fled = 0;
    int standing = 0;

    bool operator==(const SideResult &) const = default;
    double lostShare() const { return soldiers > 0 ? static_cast<double>(lost) / soldiers : 0; }
};

/// Who won and how clearly. It is known as soon as one army has broken, before the pursuit.
struct Outcome {
    static constexpr int widestMargin = 1000;

    std::optional<Side> winner;
    /// Side 0's lead in thousandths, in the share of each army that still fought, weighted by its cohesion.
    int margin = 0;

    bool operator==(const Outcome &) const = default;
    int marginFor(Side us) const { return us == 0 ? margin : -margin; }
};

struct Result {
    std::optional<Side> winner;
    Ending reason = Ending::Stalemate;
    Seed seed = 0;
    Tick ticks = 0;
    std::int64_t blockSteps = 0; ///< The blocks on the field, added up over all ticks.
    std::string hash; ///< A hash of how the battle unfolded. No name affects it.
    PerSide<SideResult> sides;

    bool operator==(const Result &) const = default;
    Seconds duration() const { return ticks * tickSeconds; }
};

/// One battle, fought to its end.
struct Run {
    Result result;
    Outcome outcome;
};

} // namespace acies
