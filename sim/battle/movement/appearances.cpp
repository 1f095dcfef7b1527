#include "sim/battle/movement/appearances.h"

#include "sim/battle/world.h"

namespace acies {
namespace {

/// Returns where a late block enters: the point on its army's edge that is most directly behind its post and has a
/// route there. If there is none, it appears at the post itself.
Vec2 entryPoint(const World &world, const Block &block)
{
    const Vec2 place = block.ai.post;
    const Mobility mobility = block.stats->mobility;
    const Vec2 behind{place.x, -forwardOf(block.side).y * (world.terrain.halfSize().y - blockMetres / 2)};
    for (int columns = 0; columns < world.terrain.columns(); ++columns)
        for (const int lateral : {1, -1}) {
            const Vec2 point =
                behind + rightOf(forwardOf(block.side)) * (static_cast<float>(lateral * columns) * blockMetres);
            if (world.terrain.canStand(point, mobility)
                && world.pathfinder.route({point, mobility, block.side}, place).kind != Route::Kind::None)
                return point;
        }
    return place;
}

} // namespace

void bringOnArrivals(World &world)
{
    if (world.tick > world.lastTimerAt)
        return;
    bool anyArrived = false;
    for (Block &block : world.blocks) {
        if (block.presence != Presence::Coming
            || world.scenario.contingentOf(block.id).arrives > world.tick * tickSeconds)
            continue;
        block.presence = Presence::OnField;
        block.position = entryPoint(world, block);
        block.loose = true;
        world.reforming.add(block.id);
        world.putOnField(block);
        world.logEvent(BattleEventKind::Arrived, block);
        anyArrived = true;
    }
    if (anyArrived)
        world.listBlocksOnField();
}

void revealHiddenBlocks(World &world)
{
    if (!world.scenario.canSurprise[0] && !world.scenario.canSurprise[1])
        return;
    for (Block *block : world.blocksOnField) {
        if (!block->hidden)
            continue;
        if (block->walkedMetres > 0 || block->state != State::Moving
            || world.anyNear(block->position, world.combat.orders.hiddenMetres + blockMetres,
                             only(enemyOf(block->side)), [](const Block &) { return true; })) {
            block->hidden = false;
            world.logEvent(BattleEventKind::Revealed, *block);
        }
    }
}

} // namespace acies
