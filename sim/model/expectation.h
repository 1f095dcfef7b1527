// What a designer holds to be true of the balance between types, in a form that can be checked.
#pragma once

#include "sim/model/tactic.h"

namespace acies {

struct Expectation {
    std::string text;
    std::string winner; ///< A type, as is the next.
    std::string loser;
    std::optional<Order> winnerOrder; ///< If none, its best; the next likewise.
    std::optional<Order> loserOrder;
    std::string ground; ///< Empty for the config's open ground.
    float atLeast = 0.6F;

    bool operator==(const Expectation &) const = default;
};

struct Expectations {
    std::vector<Expectation> all;
    bool noBestBuy = false;
    bool noneUseless = false;

    bool operator==(const Expectations &) const = default;
};

} // namespace acies
