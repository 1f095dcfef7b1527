// Simulates a battle, tick by tick. Everything that happens is a pure function of the scenario and the seed.
#pragma once

#include "sim/battle/ai/block_ai.h"
#include "sim/battle/combat/combat_round.h"
#include "sim/battle/movement/movement.h"
#include "sim/battle/victory_check.h"
#include "sim/battle/world.h"

namespace acies {

/// A simulation can fight its scenario any number of times, and stops allocating memory after the first few battles.
class Simulation {
public:
    /// Whether to compute data that only explains the battle, such as a block's second choice of target.
    enum class Reasons : std::uint8_t { Skipped, Kept };

    /// Whether to skip work that cannot affect the battle. A run without shortcuts is the reference that tests compare
    /// with.
    enum class Shortcuts : std::uint8_t { Taken, None };

    explicit Simulation(ScenarioPtr scenario, Reasons reasons = Reasons::Skipped,
                        Shortcuts shortcuts = Shortcuts::Taken);

    /// Resets the world to tick 0, and gives every block its first order and intent.
    void start(Seed seed);
    /// Does the same as `start` and some steps: it skips the ticks that earlier battles showed to be the same for every
    /// seed.
    void startWhereLuckBegins(Seed seed);
    void step();
    bool isOver() const { return m_verdict.has_value(); }
    /// It is unset until the winner is settled.
    const std::optional<Outcome> &outcome() const { return m_outcome; }
    /// Returns the result of the battle so far.
    Result result() const;
    Result fight(Seed seed);

    const World &world() const { return m_world; }

private:
    /// The battle up to the last tick before luck plays a part.
    struct Prelude {
        SharedMoment world;
        VictoryCheck victoryCheck;
        Hash hash;
        std::int64_t blockSteps;
    };

    void notePrelude();
    void fightRound();
    void addToHash();

    ScenarioPtr m_scenario;
    World m_world;
    BlockAi m_ai;
    Movement m_movement;
    CombatRound m_combatRound;
    VictoryCheck m_victoryCheck;
    std::optional<Verdict> m_verdict;
    std::optional<Outcome> m_outcome;
    Hash m_hash;
    std::int64_t m_blockSteps = 0;
    /// The first battle finds how long the prelude is, and the second keeps it.
    std::optional<Tick> m_preludeTicks;
    bool m_wantsPrelude = false;
    std::optional<Prelude> m_prelude;
};

} // namespace acies
