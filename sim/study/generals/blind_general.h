// A general who plans from the armies and the ground alone.
//
// He keeps a population of plans for each side. In turn he finds the best answers to the mixture that the other side
// would play, and adds them. He ends with a mixture of his own plans that no plan he has thought of exploits much.
#pragma once

#include "sim/study/coach/search.h"
#include "sim/study/generals/doctrine.h"

namespace acies {

struct BlindRequest {
    ConfigPtr config;
    Battle battle; ///< Its tactics are not read.
    Side side = 0;
    Strength strength = Strength::Master;
    Character character = Character::Balanced;
    Seed seed = 1;
    int jobs = 1;
    std::vector<Tactic> met{}; ///< The plans that the enemy has used before, oldest first. He expects them again.
};

struct MixedPlan {
    Doctrine doctrine;
    Tactic tactic;
    double weight = 0;
};

struct BlindDraft {
    std::vector<MixedPlan> mixture; ///< Likeliest first.
    std::size_t drawn = 0;
    int battles = 0;

    const MixedPlan &plan() const { return mixture[drawn]; }
};

/// `watch` receives the share done, and returns false to cancel. The result does not depend on `jobs`.
std::optional<BlindDraft> draftBlind(const BlindRequest &request, const std::function<bool(double)> &watch = {});

} // namespace acies
