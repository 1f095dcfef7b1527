// The changes to a plan that the coach tries. Each is one thing that a general might say to one category of troops.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

namespace acies {

enum class Post : std::uint8_t { Front, Behind, Wings, LeftWing, RightWing, WholeWidth };

struct Edit {
    enum class Kind : std::uint8_t {
        Orders, ///< `rule` in place of all their rules; they defend until it applies.
        FurtherRule, ///< `rule` above all their rules.
        Move,
        Setback,
        Depth,
        Spread,
    };

    Kind kind = Kind::Orders;
    std::string category;
    Rule rule;
    Post post = Post::Front;
    float amount = 0;

    bool operator==(const Edit &) const = default;
};

Tactic applied(Tactic tactic, const Edit &edit);

/// Those that suit the two armies and change the general's tactic.
std::vector<Edit> editsFor(const GameConfig &config, const General &general, const Army &enemy);

/// A plain plan with a place for all of an army: shooters in front, foot behind them, and horse on the wings.
Tactic plainPlan(const GameConfig &config, const Army &army);

} // namespace acies
