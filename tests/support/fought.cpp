#include "tests/support/scenes.h"

namespace acies::scenes {

Fought fight(const Battle &battle, Seed seed, const ConfigPtr &rules)
{
    const ScenarioPtr scenario = ready(battle, rules);
    Simulation simulation(scenario, Simulation::Reasons::Kept);
    Capture capture(*scenario);
    Fought fought;
    for (simulation.start(seed);; simulation.step()) {
        fought.frames.push_back(capture.note(simulation));
        if (simulation.isOver())
            break;
    }
    fought.chronicle = capture.chronicle();
    return fought;
}

std::vector<BlockId> Fought::blocks(Side us, std::optional<Sector> sector, std::optional<int> lineIndex) const
{
    std::vector<BlockId> ids;
    for (BlockId id = 0; id < std::ssize(chronicle.muster.blocks); ++id) {
        const BlockIdentity &block = chronicle.muster.blocks[id];
        if (block.side == us
            && block.line == LinePlace{sector.value_or(block.line.sector), lineIndex.value_or(block.line.index)})
            ids.push_back(id);
    }
    if (ids.empty())
        throw std::logic_error("the battle has no such blocks");
    return ids;
}

std::vector<BattleEvent> Fought::events(EventKind kind, const std::vector<BlockId> &of) const
{
    std::vector<BattleEvent> found;
    std::copy_if(chronicle.events.begin(), chronicle.events.end(), std::back_inserter(found),
                 [&](const BattleEvent &event) {
                     return event.kind == kind && std::count(of.begin(), of.end(), event.block) > 0;
                 });
    return found;
}

std::optional<Seconds> Fought::first(EventKind kind, const std::vector<BlockId> &of) const
{
    const std::vector<BattleEvent> found = events(kind, of);
    return found.empty() ? std::nullopt : std::optional(found.front().tick * tickSeconds);
}

std::optional<Seconds> Fought::firstRule(int priority, const std::vector<BlockId> &of) const
{
    for (const BattleEvent &event : events(EventKind::Order, of))
        if (event.priority == priority)
            return event.tick * tickSeconds;
    return std::nullopt;
}

bool Fought::ever(const std::vector<BlockId> &of, const std::function<bool(const BlockFrame &)> &holds) const
{
    return std::any_of(frames.begin(), frames.end(), [&](const Frame &frame) {
        return std::any_of(of.begin(), of.end(),
                           [&](BlockId id) { return frame.blocks[id].isVisible() && holds(frame.blocks[id]); });
    });
}

float Fought::closestFriends() const
{
    float closest = limits::metres;
    const auto isFormed = [](const BlockFrame &block) { return block.isVisible() && !block.loose; };
    for (const Frame &frame : frames)
        for (std::size_t a = 0; a < frame.blocks.size(); ++a)
            for (std::size_t b = 0; b < a && isFormed(frame.blocks[a]); ++b)
                if (isFormed(frame.blocks[b]) && chronicle.muster.blocks[a].side == chronicle.muster.blocks[b].side)
                    closest = std::min(closest, distance(frame.blocks[a].position, frame.blocks[b].position));
    return closest;
}

} // namespace acies::scenes
