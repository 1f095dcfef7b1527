#include "sim/replay/line_frame.h"

#include "sim/battle/lines/survey.h"

#include <numbers>

namespace acies {

std::vector<LineFrame> linesOf(const OrderOfBattle &orderOfBattle, const Frame &frame)
{
    std::vector<LineFrame> lines;
    const std::vector<BlockIdentity> &blocks = orderOfBattle.blocks;
    for (std::size_t id = 0; id < blocks.size();) {
        const BlockIdentity &identity = blocks[id];
        const BlockFrame &first = frame.blocks[id];
        const float radians = static_cast<float>(first.lineFacingDegrees) * std::numbers::pi_v<float> / 180;
        LineSurvey survey({std::sin(radians), std::cos(radians)});
        for (; id < blocks.size() && blocks[id].side == identity.side && blocks[id].line == identity.line; ++id)
            if (const BlockFrame &block = frame.blocks[id]; block.presence != Presence::Coming && !block.unseen)
                survey.add(block.position, block.cohesion, block.morale,
                           block.isVisible() && block.state != State::Retreat);
        if (first.lineFacingDegrees >= 0 && survey.isInTheFight())
            lines.push_back({identity.side, identity.line, survey.position(), first.lineFacingDegrees,
                             survey.frontageMetres(), survey.morale(orderOfBattle.config->combat.cohesion.waversAt),
                             first.manoeuvre});
    }
    return lines;
}

} // namespace acies
