#include "sim/battle/morale/ring.h"

#include "sim/battle/world.h"

namespace acies {

bool isRinged(const World &world, Side us, Vec2 point)
{
    const PursuitConstants &pursuit = world.combat.pursuit;
    const float facing = forwardOf(us).y;
    const auto bitOf = [](Vec2 offset) {
        return 1U << ((offset.x > 0 ? 4U : 0U) + (offset.y > 0 ? 2U : 0U)
                      + (std::abs(offset.x) > std::abs(offset.y) ? 1U : 0U));
    };
    unsigned shut = 0;
    const NearestIndex &enemies = world.armies[enemyOf(us)].fightingIndex;
    for (const NearestIndex::Entry &entry :
         enemies.between(point.x - pursuit.ringMetres, point.x + pursuit.ringMetres)) {
        const Vec2 offset = entry.position - point;
        if (lengthSquared(offset) <= squared(pursuit.ringMetres) && !world.blocks[entry.id].loose)
            shut |= bitOf(offset * facing);
    }
    // The ground only completes a ring that is mostly made of enemies.
    constexpr std::array<Vec2, 4> middles{{{0.383F, 0.924F}, {0.924F, 0.383F}, {-0.383F, 0.924F}, {-0.924F, 0.383F}}};
    if (std::popcount(shut) >= 5)
        for (const Vec2 middle : middles)
            for (const Vec2 way : {middle, -middle})
                if (const Vec2 end = point + way * (facing * pursuit.ringMetres / 4);
                    world.terrain.contains(end) && !world.pathfinder.isOpen(point, end, Mobility::Foot))
                    shut |= bitOf(way);
    return static_cast<float>(std::popcount(shut)) >= 8 * pursuit.ringShare;
}

} // namespace acies
