#include "sim/battle/combat/long_pursuit.h"

#include "sim/battle/morale/cohesion.h"

namespace acies {
namespace {

/// Returns the share of a beaten army's foot that the enemy's horse will catch. Riders who hold their ground catch
/// none.
float shareCaught(const World &world, Side beaten)
{
    float riders = 0;
    auto fugitives = static_cast<float>(world.armies[beaten].fled);
    for (const Block *block : world.blocksOnField)
        if (block->side == beaten)
            fugitives += static_cast<float>(block->soldiers);
        else if (const OrderTraits order = traitsOf(block->order); block->stats->mobility == Mobility::Horse
                 && !block->isRouting() && !order.holdsGround && !order.takesDistance
                 && world.lines[block->lineIndex].pursues())
            riders += static_cast<float>(block->soldiers);
    const float caught = world.combat.pursuit.beyondField * riders;
    return caught / (caught + fugitives);
}

} // namespace

void pursueBeyondTheField(World &world)
{
    for (const Side us : bothSides) {
        if (world.armies[us].blocksInFight > 0)
            continue;
        std::optional<float> share;
        for (Block *block : world.blocksOnField) {
            if (block->side != us || block->morale != Morale::Routing || block->stats->type.mounted
                || block->wasHuntedBeyondField
                || world.terrain.contains(block->position + block->velocity * (2 * roundSeconds)))
                continue;
            block->wasHuntedBeyondField = true;
            if (!share)
                share = shareCaught(world, us);
            inflictLosses(world, *block, noBlock, LossKind::Pursuit, *share * static_cast<float>(block->soldiers));
        }
    }
}

} // namespace acies
