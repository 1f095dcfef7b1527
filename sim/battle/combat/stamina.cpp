#include "sim/battle/combat/stamina.h"

#include "sim/battle/morale/cohesion.h"

#include <utility>

namespace acies {
namespace {

void tire(const World &world, Block &block, float walkedMetres)
{
    const TirednessConstants &tiredness = world.combat.tiredness;
    const TerrainEffect &effect = *block.terrainEffect;
    float climbed = 0;
    if (walkedMetres > 0 && !world.terrain.isLevel()) {
        const float height = world.terrain.heightAt(block.position);
        climbed = std::max(0.0F, height - std::exchange(block.heightMetres, height));
    }
    const Pace pace = block.intent.pace;
    const float minutesMoving =
        walkedMetres > 0 ? std::min(roundMinutes, walkedMetres / world.speedOf(block, pace) / 60) : 0;
    const float exertion =
        block.engaged() ? tiredness.meleePerMinute * roundMinutes : tiredness.perMinute[pace] * minutesMoving;
    const float rest = block.state == State::Moving ? tiredness.restPerMinute * (roundMinutes - minutesMoving) : 0;
    const float gained = (exertion * effect.tiring + climbed * tiredness.perMetreClimbed) * block.stats->burden;
    block.tiredness = std::clamp(block.tiredness + gained - rest, 0.0F, 1.0F);
    block.speedFactor = (1 - tiredness.speed * block.tiredness) * world.combat.formations[block.formation].speed;
    if (world.isUnderFire(block) && !block.loose)
        block.speedFactor *= world.combat.missiles.slowed;
    if (climbed > 0)
        block.speedFactor *=
            slopeFactor(world.combat, climbed / std::max(1.0F, walkedMetres), world.combat.slope.speed);
}

void recover(const World &world, Block &block)
{
    const CohesionConstants &cohesion = world.combat.cohesion;
    if (block.cohesion >= 1 || block.engaged() || block.isRouting() || world.isUnderFire(block)
        || world.armies[block.side].demoralised)
        return;
    const float ceiling =
        1 - cohesion.lastingLosses * (1 - static_cast<float>(block.soldiers) / static_cast<float>(block.fullStrength));
    block.cohesion =
        std::max(block.cohesion, std::min(ceiling, block.cohesion + cohesion.recoveryPerMinute * roundMinutes));
}

void updateStakes(const World &world, Block &block, float walkedMetres)
{
    if (block.stakes && distance(*block.stakes, block.position) > blockMetres / 2)
        block.stakes.reset();
    if (walkedMetres > 0 || block.engaged() || block.isRouting())
        block.haltedAt = world.tick;
    else if (!block.stakes && world.tick - block.haltedAt >= ticksIn(world.combat.orders.stakesSeconds))
        block.stakes = block.position;
}

} // namespace

void tireAndRest(World &world)
{
    for (Block *block : world.blocksOnField) {
        const float walkedMetres = std::exchange(block->walkedMetres, 0.0F);
        tire(world, *block, walkedMetres);
        block->blockedTicks +=
            block->intent.activity == Activity::Waiting && !block->intent.moves() ? ticksPerRound : 0;
        block->fledMetres += block->isRouting() ? walkedMetres : 0;
        if (!block->loose && walkedMetres > 0)
            loseCohesion(world, *block, CohesionLossCause::Ground,
                         block->terrainEffect->disorder * block->stats->type.roughGround * walkedMetres / 100);
        recover(world, *block);
        if (block->hasStakes)
            updateStakes(world, *block, walkedMetres);
    }
}

} // namespace acies
