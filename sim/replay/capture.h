// Collects the frames and the summary of a battle while it is simulated.
#pragma once

#include "sim/battle/scenario.h"
#include "sim/replay/battle_summary.h"
#include "sim/replay/frame.h"

#include <functional>

namespace acies {

class Simulation;
struct World;

class Capture {
public:
    explicit Capture(const Scenario &scenario);

    /// Call this at tick 0 and after every step.
    const Frame &captureFrame(const Simulation &simulation);
    /// The summary is complete once the battle is over.
    const BattleSummary &summary() const { return m_summary; }
    /// Discards the events, samples and fallen collected so far, so that memory use does not grow with the battle.
    void clearTimeline();

private:
    void noteLines(const World &world);
    void noteLosses(const World &world);

    BattleSummary m_summary;
    Frame m_frame;
    /// The previous frame's headings. Most never change, and converting to degrees is slow.
    std::vector<Vec2> m_headings;
    std::vector<int> m_unmarked; ///< Each block's losses since its last casualty mark.
};

/// Simulates a battle and passes each frame to `take`, until the battle ends or `take` returns false.
void forEachFrame(const ScenarioPtr &scenario, Seed seed, const std::function<bool(const Frame &)> &take);

/// Returns a frame of the armies as deployed, before the first order.
Frame deployedFrame(const Scenario &scenario);

} // namespace acies
