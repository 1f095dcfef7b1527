// Follows a battle as it is fought, and notes what a replay keeps of it.
#pragma once

#include "sim/battle/simulation.h"
#include "sim/replay/chronicle.h"
#include "sim/replay/frame.h"

namespace acies {

class Capture {
public:
    explicit Capture(const Scenario &scenario);

    /// To be called at tick 0 and after every step.
    const Frame &note(const Simulation &simulation);
    /// Whole once the battle is over.
    const Chronicle &chronicle() const { return m_chronicle; }
    /// Drops the events, samples and fallen so far, so that memory does not grow with the battle.
    void forgetCourse();

private:
    void noteLosses(const World &world);

    Chronicle m_chronicle;
    Frame m_frame;
    std::vector<Vec2> m_headings; ///< In the last frame. Most never change, and degrees are dear to work out.
    std::vector<int> m_unmarked; ///< Each block's losses since its last mark on the ground.
};

/// The armies as they stand before the first order.
Frame deployedFrame(const Scenario &scenario);

} // namespace acies
