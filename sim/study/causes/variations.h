// Lists the ways in which a recorded battle could have been different. Each takes away, adds or changes one thing.
#pragma once

#include "sim/replay/battle_summary.h"

namespace acies {

struct Variation {
    enum class Kind : std::uint8_t {
        WithoutRule,
        RuleSooner,
        RuleLater,
        NoPursuit,
        AttackAtOnce,
        Deeper,
        Shallower,
        NoSetback,
        SetBack,
        NoMissiles,
        NoStakes,
        NoCommander,
        CommanderSpared,
        Rested,
        LevelGround,
        OpenGround,
    };

    /// How much later `RuleLater` makes a rule.
    static constexpr Seconds delay = 300;
    /// How much further back `SetBack` puts a line.
    static constexpr int setbackMetres = 200;

    Kind kind = Kind::WithoutRule;
    std::optional<Side> side{}; ///< Unset for the ground.
    std::optional<LinePlace> line{}; ///< Set for the changes to a plan, which are a general's own choices.
    std::optional<int> rule{}; ///< The index among the line's rules.

    bool operator==(const Variation &) const = default;
};

/// Each variation refers to the battle as it was fought, and no two may change the same line.
Battle varied(Battle battle, const std::vector<Variation> &variations);

/// A commander is spared by taking away the risk that any commander runs.
ConfigPtr varied(const ConfigPtr &config, const std::vector<Variation> &variations);

/// Leaves out lines without troops, and rules that were never triggered in this battle.
std::vector<Variation> variationsOf(const BattleSummary &summary);

} // namespace acies
