// Lists the ways in which a recorded battle could have been different. Each takes away, adds or changes one thing.
#pragma once

#include "sim/replay/battle_summary.h"

namespace acies {

struct Variation {
    enum class Kind : std::uint8_t {
        WithoutRule,
        RuleSooner,
        RuleLater,
        AwaitMelee,
        GoRound,
        Skirmish,
        Advance,
        NoPursuit,
        AttackAtOnce,
        Deeper,
        Shallower,
        NoSetback,
        SetBack,
        Mirrored,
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
    /// How far `SetBack` and `Advance` move a line.
    static constexpr int metres = 200;

    Kind kind = Kind::WithoutRule;
    std::optional<Side> side{}; ///< Unset for the ground.
    std::optional<LinePlace> line{};
    std::optional<int> rule{}; ///< The index among the line's rules.

    bool operator==(const Variation &) const = default;
    /// Returns whether this changes a general's own choices, rather than his army or the field.
    bool changesPlan() const { return line || kind == Kind::Mirrored; }
};

/// Each variation refers to the battle as it was fought, and no two may change the same line.
Battle varied(Battle battle, const std::vector<Variation> &variations);

/// A commander is spared by taking away the risk that any commander runs.
ConfigPtr varied(const ConfigPtr &config, const std::vector<Variation> &variations);

/// Leaves out lines without troops, and rules that were never triggered in this battle.
std::vector<Variation> variationsOf(const BattleSummary &summary);

} // namespace acies
