#include "sim/battle/lines/body.h"

namespace acies {
namespace {

constexpr int mostBentBlocks = 3;

/// Returns whether an enemy who means to fight hand to hand is coming round the block's outer side.
bool isThreatened(const Body &body, const Block &end, Vec2 outward)
{
    if (end.ai.nearestEnemy == noBlock || end.ai.enemyGapMetres > body.world.combat.orders.bendBackMetres)
        return false;
    const Block &enemy = body.world.blocks[end.ai.nearestEnemy];
    return traitsOf(enemy.order).seeksMelee && !enemy.engaged()
        && dot(enemy.position - end.position, outward) > 1.5F * blockMetres;
}

bool hasFriendOutside(const Body &body, const Block &end, Vec2 outward)
{
    return body.world.anyNear(end.position + outward * (2 * blockMetres), 1.6F * blockMetres, only(end.side),
                              [](const Block &other) { return !other.isRouting() && !other.loose; });
}

/// Moves the outermost blocks into a file behind the new end, facing outward. Returns the block at the corner, or
/// `noBlock` if the line cannot bend. The members must be sorted from the outermost inward, and then from the rear.
BlockId bendBack(const Body &body, Vec2 outward)
{
    const World &world = body.world;
    const std::vector<Block *> &members = body.members;
    const auto startsFile = [&](int i) {
        return dot(members[i - 1]->ai.post - members[i]->ai.post, outward) > blockMetres / 2;
    };
    int count = std::min(mostBentBlocks, static_cast<int>(members.size()) / 4);
    while (count > 0 && !startsFile(count))
        --count;
    if (count == 0)
        return noBlock;
    const Block &corner = *members[count];
    const auto postFor = [&](int i) {
        return corner.ai.post - body.line.facing * (static_cast<float>(count - i) * blockMetres);
    };
    for (int i = 0; i < count; ++i) {
        const Block &block = *members[i];
        const bool isTaken = world.anyNear(postFor(i), spacingMetres, Sides::Both,
                                           [](const Block &other) { return !other.isRouting(); });
        if (block.stakes || block.canShoot() || block.hidden || isTaken || block.ai.enemyGapMetres < blockMetres
            || distance(block.ai.post, corner.ai.post) > (mostBentBlocks + 1) * blockMetres
            || !world.pathfinder.isOpen(block.position, postFor(i), block.stats->mobility))
            return noBlock;
    }
    for (int i = 0; i < count; ++i) {
        Station &station = body.stationOf(*members[i]);
        station.unbentPost = std::exchange(members[i]->ai.post, postFor(i));
        station.postFacing = outward;
    }
    return corner.id;
}

void straighten(const Body &body, Vec2 outward)
{
    for (Block *block : body.members)
        if (Station &station = body.stationOf(*block); station.unbentPost && station.postFacing == outward) {
            block->ai.post = *station.unbentPost;
            station.unbentPost.reset();
        }
}

} // namespace

void bendBackEnds(const Body &body)
{
    LineState &line = body.line;
    const World &world = body.world;
    for (const int end : {0, 1}) {
        const Vec2 outward = rightOf(line.facing) * (end == 0 ? -1.0F : 1.0F);
        const auto order = [&](const Block *block) {
            return std::tuple(-std::round(dot(block->ai.post, outward) / 10), dot(block->ai.post, line.facing),
                              block->id);
        };
        BlockId &corner = line.bentAt[end];
        if (corner != noBlock) {
            const Block &block = world.blocks[corner];
            if (block.inTheFight() && block.ai.enemyGapMetres > 2 * world.combat.orders.bendBackMetres) {
                straighten(body, outward);
                corner = noBlock;
            }
            continue;
        }
        const Block &outermost = **std::ranges::min_element(body.members, {}, order);
        const bool isTheEnd =
            dot(outermost.position - line.position, outward) > line.frontageMetres / 2 - 1.5F * blockMetres;
        if (!isTheEnd || !isThreatened(body, outermost, outward) || hasFriendOutside(body, outermost, outward))
            continue;
        std::ranges::sort(body.members, {}, order);
        corner = bendBack(body, outward);
    }
    if (line.bentAt != std::array{noBlock, noBlock})
        line.manoeuvre = Manoeuvre::BendingBack;
}

void sendHelp(const Body &body)
{
    const World &world = body.world;
    for (const Block *block : body.members) {
        if (block->ai.nearestEnemy == noBlock || block->canShoot())
            continue;
        const Block &enemy = world.blocks[block->ai.nearestEnemy];
        if (!enemy.engaged() || gapBetween(block->ai.post, enemy.position) > world.combat.orders.flankHelpMetres)
            continue;
        const auto isThreat = [](const Block &other) {
            return !other.loose && !other.engaged() && other.order == Order::FlankAttack;
        };
        const bool hasTurnedOurFlank = dot(enemy.heading, body.line.facing) > -0.7F;
        const bool showsItsFlank = faceTowards(enemy, block->position) != Face::Front && block->ai.target.id == enemy.id
            && (block->ai.target.facts & Obstructed) == 0;
        if (hasTurnedOurFlank
            || ((showsItsFlank || (block->intent.attackTarget == enemy.id && block->intent.moves()))
                && !world.anyNear(block->position, world.combat.orders.bendBackMetres, only(enemy.side), isThreat)))
            body.stationOf(*block).helpAgainst = enemy.id;
    }
}

} // namespace acies
