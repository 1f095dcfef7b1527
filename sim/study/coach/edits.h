// Lists the changes to a plan that the coach tries. Each is one instruction to one category of troops.
#pragma once

#include "sim/battle/scenario.h"

namespace acies {

enum class Placement : std::uint8_t { Front, Behind, Wings, LeftWing, RightWing, WholeWidth };

struct Edit {
    enum class Kind : std::uint8_t {
        Orders, ///< Replaces the category's rules with `rule`. The troops defend until it applies.
        ExtraRule, ///< Adds `rule` above all the category's rules.
        Move,
        Setback,
        Depth,
        Spread,
        Formation, ///< Gives every rule of the category the formation of `rule`.
        NoPursuit,
    };

    Kind kind = Kind::Orders;
    std::string category;
    Rule rule;
    Placement placement = Placement::Front;
    float amount = 0;

    bool operator==(const Edit &) const = default;
};

bool holds(const Line &line, const std::string &category);
Tactic applied(Tactic tactic, const Edit &edit);

/// Returns the edits that suit the two armies and the field, and would change the side's tactic.
std::vector<Edit> editsFor(const Scenario &scenario, Side us);

/// Returns a simple plan with a slot for the whole army: shooters in front, foot behind them, and horse on the wings.
Tactic plainPlan(const GameConfig &config, const Army &army);

} // namespace acies
