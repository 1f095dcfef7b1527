#include "sim/battle/simulation.h"

#include "sim/battle/ai/conditions.h"
#include "sim/battle/ai/rules.h"
#include "sim/battle/combat/contact.h"
#include "sim/battle/combat/stamina.h"
#include "sim/battle/morale/cohesion.h"
#include "sim/battle/morale/rally.h"
#include "sim/battle/morale/state_machine.h"
#include "sim/battle/movement/appearances.h"

#include <utility>

namespace acies {

Simulation::Simulation(ScenarioPtr scenario, Reasons reasons, Shortcuts shortcuts)
    : m_scenario(std::move(scenario)), m_world(*m_scenario)
{
    m_world.keepsReasons = reasons == Reasons::Kept;
    m_world.takesShortcuts = shortcuts == Shortcuts::Taken;
}

void Simulation::start(Seed seed)
{
    m_world.reset(seed);
    m_victoryCheck.reset(m_world);
    m_verdict.reset();
    m_outcome.reset();
    m_wantsPrelude = false;
    m_hash = {};
    m_blockSteps = 0;
    applyRules(m_world);
    m_ai.think(m_world);
    formUp(m_world);
}

void Simulation::startWhereLuckBegins(Seed seed)
{
    if (!m_prelude) {
        start(seed);
        m_wantsPrelude = m_world.takesShortcuts;
        return;
    }
    m_world.reset(seed, m_prelude->world);
    m_victoryCheck = m_prelude->victoryCheck;
    m_verdict.reset();
    m_outcome.reset();
    m_hash = m_prelude->hash;
    m_blockSteps = m_prelude->blockSteps;
}

void Simulation::step()
{
    World &world = m_world;
    ++world.tick;
    m_blockSteps += std::ssize(world.blocksOnField);
    world.events.clear();
    world.losses.clear();
    world.volleys.clear();
    if (!world.takesShortcuts)
        world.forgetShortcuts();

    bringOnArrivals(world);
    applyRules(world);
    m_ai.think(world);
    m_movement.move(world);
    formUp(world);
    updateContacts(world, m_movement.movers(), m_movement.nearEnemies());
    if (world.roundEnds())
        fightRound();
    applyLosses(world);
    changeStates(world);
    noteTriggers(world);

    addToHash();
    m_verdict = m_victoryCheck.check(world);
    if (!m_outcome)
        m_outcome = outcomeOf(world, m_verdict);
    notePrelude();
}

void Simulation::notePrelude()
{
    if (!m_preludeTicks && (m_world.hasUsedLuck || m_outcome))
        m_preludeTicks = m_world.tick - 1;
    else if (m_preludeTicks == m_world.tick && std::exchange(m_wantsPrelude, false))
        m_prelude = {m_world.sharedMoment(), m_victoryCheck, m_hash, m_blockSteps};
}

void Simulation::fightRound()
{
    revealHiddenBlocks(m_world);
    m_combatRound.resolve(m_world);
    spreadFear(m_world);
    tireAndRest(m_world);
    updateMorale(m_world);
}

void Simulation::addToHash()
{
    for (const BattleEvent &event : m_world.events)
        m_hash.add(static_cast<std::uint64_t>(event.tick) << 32U | indexOf(event.kind) << 24U
                   | static_cast<std::uint32_t>(event.block));
    if (!m_world.roundEnds())
        return;
    for (const Block *block : m_world.blocksOnField)
        m_hash.add(std::bit_cast<std::uint64_t>(block->position)
                   + (std::uint64_t{std::bit_cast<std::uint32_t>(block->cohesion)} << 24U)
                   + static_cast<std::uint32_t>(block->soldiers));
}

Result Simulation::result() const
{
    Result result;
    if (m_verdict) {
        result.winner = m_verdict->winner;
        result.reason = m_verdict->reason;
    } else if (m_outcome) {
        result.winner = m_outcome->winner;
    }
    result.seed = m_world.seed;
    result.ticks = m_world.tick;
    result.blockSteps = m_blockSteps;
    result.hash = m_hash.text();
    for (const Side us : bothSides) {
        const ArmyState &army = m_world.armies[us];
        result.sides[us] = {0, army.lost, army.lostInRout, army.fled, 0};
    }
    for (const Block &block : m_world.blocks) {
        result.sides[block.side].soldiers += block.fullStrength;
        result.sides[block.side].standing += block.presence == Presence::Left ? 0 : block.soldiers;
    }
    return result;
}

Result Simulation::fight(Seed seed)
{
    startWhereLuckBegins(seed);
    while (!isOver())
        step();
    return result();
}

} // namespace acies
