#include "sim/battle/morale/ring.h"

#include "sim/battle/world.h"

namespace acies {

namespace {

constexpr int leastEnemyOctants = 5;

unsigned octantBit(Vec2 offset)
{
    const auto all = [](bool holds) { return -static_cast<unsigned>(holds); };
    return (all(offset.x > 0) ^ 0x0FU) & (all(offset.y > 0) ^ 0x33U)
        & (all(std::abs(offset.x) > std::abs(offset.y)) ^ 0x55U) & 0xFFU;
}

} // namespace

bool isRinged(const World &world, Side us, Vec2 point)
{
    const PursuitConstants &pursuit = world.combat.pursuit;
    const float facing = forwardOf(us).y;
    const NearestIndex &enemies = world.armies[enemyOf(us)].fightingIndex;
    const float metres = pursuit.ringMetres;
    const auto isNear = [=](Vec2 at) { return lengthSquared(at - point) <= squared(metres); };
    // Counting loose enemies too is much quicker, and mostly shows that there is no ring.
    const unsigned mayBeShut = enemies.unionOver(point.x - metres, point.x + metres, [=](Vec2 at) {
        return octantBit((at - point) * facing) & -static_cast<unsigned>(isNear(at));
    });
    const float most = static_cast<float>(std::popcount(mayBeShut));
    if (world.takesShortcuts && most < 8 * pursuit.ringShare && (most < leastEnemyOctants || world.terrain.isUniform()))
        return false;
    unsigned shut = 0;
    enemies.forEachIn(point.x - metres, point.x + metres, isNear, [&](const NearestIndex::Entry &entry) {
        // Troops that wrap round a square have it on every side, but are not ringed.
        if (const Block &enemy = world.blocks[entry.id]; !enemy.loose && enemy.formation != Formation::Square)
            shut |= octantBit((entry.position - point) * facing);
    });
    // The ground only completes a ring that is mostly made of enemies.
    constexpr std::array<Vec2, 4> middles{{{0.383F, 0.924F}, {0.924F, 0.383F}, {-0.383F, 0.924F}, {-0.924F, 0.383F}}};
    if (std::popcount(shut) >= leastEnemyOctants)
        for (const Vec2 middle : middles)
            for (const Vec2 way : {middle, -middle})
                if (const Vec2 end = point + way * (facing * pursuit.ringMetres / 4);
                    world.terrain.contains(end) && !world.pathfinder.isOpen(point, end, Mobility::Foot))
                    shut |= octantBit(way);
    return static_cast<float>(std::popcount(shut)) >= 8 * pursuit.ringShare;
}

} // namespace acies
