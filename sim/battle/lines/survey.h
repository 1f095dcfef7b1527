// Measures a line from its blocks. The battle and its replay both use this, so that they agree.
#pragma once

#include "sim/battle/codes.h"

#include <algorithm>
#include <limits>

namespace acies {

class LineSurvey {
public:
    explicit LineSurvey(Vec2 facing) : m_right(rightOf(facing)) {}

    /// Adds a block that has reached the field, whether or not it is still there.
    void add(Vec2 position, float cohesion, Morale morale, bool isInTheFight)
    {
        ++m_blocks;
        if (!isInTheFight)
            return;
        ++m_fighting;
        m_rallying += morale == Morale::Rallying ? 1 : 0;
        m_sum += position;
        m_cohesion += cohesion;
        m_leftMetres = std::min(m_leftMetres, dot(position, m_right));
        m_rightMetres = std::max(m_rightMetres, dot(position, m_right));
    }

    /// `position` and `frontageMetres` have no meaning for a line that has no block in the fight.
    bool isInTheFight() const { return m_fighting > 0; }
    Vec2 position() const { return m_sum * (1 / static_cast<float>(m_fighting)); }
    float frontageMetres() const { return m_rightMetres - m_leftMetres + blockMetres; }

    /// A line wavers when its mean cohesion is below `waversAt`. Blocks that have run count as having none.
    Morale morale(float waversAt) const
    {
        if (m_fighting == 0)
            return Morale::Routing;
        if (m_rallying == m_fighting)
            return Morale::Rallying;
        return m_cohesion < waversAt * static_cast<float>(m_blocks) ? Morale::Wavering : Morale::Steady;
    }

private:
    Vec2 m_right;
    Vec2 m_sum;
    float m_cohesion = 0;
    float m_leftMetres = std::numeric_limits<float>::max();
    float m_rightMetres = std::numeric_limits<float>::lowest();
    int m_blocks = 0;
    int m_fighting = 0;
    int m_rallying = 0;
};

} // namespace acies
