// Fights a battle, tick by tick. The course is a pure function of the scenario and the seed.
#pragma once

#include "sim/battle/combat/blows.h"
#include "sim/battle/ending.h"
#include "sim/battle/mind/thinking.h"
#include "sim/battle/space/movement.h"
#include "sim/battle/world.h"

namespace acies {

/// One simulation can fight its scenario any number of times, and needs no new memory after the first few.
class Simulation {
public:
    /// What is worked out only to explain the battle, such as a block's second choice of target.
    enum class Reasons : std::uint8_t { Skipped, Kept };

    explicit Simulation(ScenarioPtr scenario, Reasons reasons = Reasons::Skipped);

    /// Leaves the world at tick 0, with every block's first order and intent.
    void start(Seed seed);
    void step();
    bool isOver() const { return m_verdict.has_value(); }
    /// Of the battle so far.
    Result result() const;
    Result fight(Seed seed);

    const World &world() const { return m_world; }

private:
    void fightRound();
    void addToHash();

    ScenarioPtr m_scenario;
    World m_world;
    Thinking m_thinking;
    Movement m_movement;
    Blows m_blows;
    Umpire m_umpire;
    std::optional<Verdict> m_verdict;
    Hash m_hash;
    std::int64_t m_blockSteps = 0;
};

} // namespace acies
