#include "sim/replay/capture.h"

#include "sim/battle/simulation.h"

#include <numbers>
#include <utility>

namespace acies {
namespace {

/// A casualty mark is added each time a block has lost another 1/`marksPerBlock` of its full strength.
constexpr int marksPerBlock = 40;

int degreesOf(Vec2 heading)
{
    return (static_cast<int>(std::lround(std::atan2(heading.x, heading.y) * 180 / std::numbers::pi)) + 360) % 360;
}

void update(BlockFrame &frame, const Block &block)
{
    frame.position = block.position;
    frame.soldiers = block.soldiers;
    frame.cohesion = block.cohesion;
    frame.tiredness = block.tiredness;
    frame.ammunition = static_cast<int>(std::ceil(block.ammunition));
    frame.state = block.state;
    frame.morale = block.morale;
    frame.presence = block.presence;
    frame.formation = block.formation;
    frame.loose = block.loose;
    frame.hidden = block.hidden;
    frame.stakes = block.stakes.has_value();
    frame.engaged = block.engaged();
    frame.order = block.order;
    frame.ruleIndex = block.ruleIndex;
    frame.activity = block.intent.activity;
    frame.fallback = block.intent.fallback;
    frame.subject = block.intent.subject;
    frame.attackTarget = block.intent.attackTarget;
    frame.target = block.ai.target;
    frame.runnerUp = block.ai.runnerUp;
    frame.blocked = block.blockedTicks * tickSeconds;
}

Sample sampleOf(const World &world)
{
    Sample sample{world.tick, {}};
    PerSide<float> soldiers{};
    for (const Block &block : world.blocks) {
        ArmySample &army = sample.sides[block.side];
        soldiers[block.side] += static_cast<float>(block.fullStrength);
        army.lost += block.fullStrength - block.soldiers;
        if (block.inTheFight()) {
            army.fighting += block.soldiers;
            army.cohesion += block.cohesion * static_cast<float>(block.soldiers);
        }
    }
    for (const Side us : bothSides)
        sample.sides[us].cohesion = std::min(1.0F, sample.sides[us].cohesion / soldiers[us]);
    return sample;
}

std::vector<RuleFiring> firingsOf(const World &world)
{
    std::vector<RuleFiring> firings;
    for (std::size_t line = 0; line < world.lines.size(); ++line) {
        const LineSetup &setup = world.scenario.lines[line];
        for (std::size_t i = 0; i < setup.rules.size(); ++i)
            if (const Tick tick = world.lines[line].firedAt[i]; tick != never)
                firings.push_back({setup.side, setup.place, setup.rules[i].index, tick});
    }
    return firings;
}

} // namespace

OrderOfBattle orderOfBattleOf(const Scenario &scenario)
{
    OrderOfBattle orderOfBattle{scenario.config, scenario.battle, {}};
    orderOfBattle.battle.field = scenario.deployment.field;
    for (const DeployedBlock &block : scenario.deployment.blocks)
        orderOfBattle.blocks.push_back({block.side, block.placed.line, block.placed.slot, block.placed.contingent,
                                        block.placed.soldiers, scenario.blocks[orderOfBattle.blocks.size()].commander});
    return orderOfBattle;
}

Frame deployedFrame(const Scenario &scenario)
{
    Frame frame;
    for (const DeployedBlock &deployed : scenario.deployment.blocks) {
        const Contingent &contingent = scenario.contingentOf(static_cast<BlockId>(frame.blocks.size()));
        BlockFrame &block = frame.blocks.emplace_back();
        block.position = deployed.position;
        block.headingDegrees = degreesOf(forwardOf(deployed.side));
        block.soldiers = deployed.placed.soldiers;
        block.stakes = contingent.stakes;
        block.hidden = contingent.hidden || contingent.arrives > 0;
    }
    return frame;
}

Capture::Capture(const Scenario &scenario) : m_headings(scenario.blocks.size()), m_unmarked(scenario.blocks.size())
{
    m_summary.orderOfBattle = orderOfBattleOf(scenario);
    m_frame.blocks.resize(scenario.blocks.size());
}

void Capture::clearTimeline()
{
    m_summary.events.clear();
    m_summary.samples.clear();
    m_summary.fallen.clear();
}

void Capture::noteLines(const World &world)
{
    for (std::size_t i = 0; i < world.lines.size(); ++i) {
        const LineState &line = world.lines[i];
        if (!world.roundStarts() && line.orderedAt != world.tick)
            continue;
        const int degrees = degreesOf(line.facing);
        for (BlockId id = world.scenario.lines[i].first; id < world.scenario.lines[i].end; ++id) {
            m_frame.blocks[id].manoeuvre = line.manoeuvre;
            m_frame.blocks[id].lineFacingDegrees = degrees;
        }
    }
}

void Capture::noteLosses(const World &world)
{
    for (const Loss &loss : world.losses) {
        if (loss.by != noBlock)
            m_frame.blocks[loss.by].lossesInflicted += loss.soldiers;
        const Block &victim = world.blocks[loss.victim];
        int &unmarked = m_unmarked[loss.victim];
        unmarked += loss.soldiers;
        if (unmarked * marksPerBlock >= victim.fullStrength || victim.soldiers == 0)
            m_summary.fallen.push_back({world.tick, victim.id, victim.position, std::exchange(unmarked, 0)});
    }
}

const Frame &Capture::captureFrame(const Simulation &simulation)
{
    const World &world = simulation.world();
    m_frame.tick = world.tick;
    m_frame.losses = world.losses;
    m_frame.volleys = world.volleys;
    for (const Block &block : world.blocks) {
        BlockFrame &frame = m_frame.blocks[block.id];
        frame.idle += world.tick > 0 && block.onField() && isIdle(block.intent.activity) ? tickSeconds : 0;
        if (std::exchange(m_headings[block.id], block.heading) != block.heading)
            frame.headingDegrees = degreesOf(block.heading);
        update(frame, block);
        frame.cohesionLost = world.cohesionLost[block.id];
    }
    noteLines(world);
    noteLosses(world);
    m_summary.events.insert(m_summary.events.end(), world.events.begin(), world.events.end());
    if (world.roundEnds() || simulation.isOver())
        m_summary.samples.push_back(sampleOf(world));
    if (simulation.isOver()) {
        m_summary.result = simulation.result();
        m_summary.firings = firingsOf(world);
    }
    return m_frame;
}

void forEachFrame(const ScenarioPtr &scenario, Seed seed, const std::function<bool(const Frame &)> &take)
{
    Simulation simulation(scenario);
    Capture capture(*scenario);
    for (simulation.start(seed); take(capture.captureFrame(simulation)) && !simulation.isOver();)
        simulation.step();
}

} // namespace acies
