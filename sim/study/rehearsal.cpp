#include "sim/study/rehearsal.h"

#include "sim/battle/simulation.h"

namespace acies {
namespace {

/// When there are too many moments, every second one is dropped and the interval doubles.
void noteMoment(Rehearsal &rehearsal, const World &world)
{
    constexpr std::size_t mostPoses = 2'000'000;
    if (world.tick * tickSeconds != rehearsal.interval * std::ssize(rehearsal.moments))
        return;
    std::vector<BlockPose> &poses = rehearsal.moments.emplace_back();
    for (const Block &block : world.blocks)
        poses.push_back({block.position, block.heading, block.onField(), block.isRouting()});
    if (rehearsal.moments.size() * poses.size() > mostPoses) {
        std::erase_if(rehearsal.moments, [isOdd = true](const auto &) mutable { return isOdd = !isOdd; });
        rehearsal.interval *= 2;
    }
}

} // namespace

Rehearsal rehearse(const ScenarioPtr &scenario, const std::stop_token &stop)
{
    constexpr int mostBattles = 10;
    constexpr int blocksToSpend = 3000;
    Rehearsal rehearsal{std::clamp(blocksToSpend / static_cast<int>(scenario->blocks.size()), 1, mostBattles),
                        {},
                        ticksPerRound * tickSeconds,
                        {}};
    std::vector<std::size_t> lineOf;
    for (std::size_t i = 0; i < scenario->lines.size() && scenario->lines[i].side == 0; ++i)
        for (const RuleSetup &rule : scenario->lines[i].rules) {
            rehearsal.timings.push_back({scenario->lines[i].place, rule.index, {}, {}});
            lineOf.push_back(i);
        }
    Simulation simulation(scenario);
    const World &world = simulation.world();
    for (int battle = 0; battle < rehearsal.battles; ++battle) {
        std::vector<std::array<bool, 2>> isNoted(lineOf.size());
        for (simulation.start(1 + battle); !stop.stop_requested(); simulation.step()) {
            if (battle == 0)
                noteMoment(rehearsal, world);
            for (std::size_t i = 0; i < lineOf.size(); ++i) {
                RuleTiming &timing = rehearsal.timings[i];
                const LineState &line = world.lines[lineOf[i]];
                if (line.ruleInForce != nullptr && line.ruleInForce->index == timing.rule
                    && line.morale != Morale::Routing && !std::exchange(isNoted[i][0], true))
                    timing.starts.push_back(world.tick * tickSeconds);
                if ((line.finishedMoves >> timing.rule & 1U) != 0 && !std::exchange(isNoted[i][1], true))
                    timing.arrivals.push_back(world.tick * tickSeconds);
            }
            if (simulation.outcome())
                break;
        }
    }
    for (RuleTiming &timing : rehearsal.timings) {
        std::ranges::sort(timing.starts);
        std::ranges::sort(timing.arrivals);
    }
    return rehearsal;
}

} // namespace acies
