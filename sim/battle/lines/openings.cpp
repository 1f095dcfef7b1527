#include "sim/battle/lines/body.h"

namespace acies {
namespace {

/// An opening counts as this much further away if it is in an enemy's front, on his far side, or of a category that the
/// rule passes over.
constexpr float penaltyMetres = 150;
/// A block that stands behind friends leaves its place only for an opening this near.
constexpr float nearMetres = 150;

Vec2 placeOf(const World &world, const Opening &opening)
{
    return world.blocks[opening.enemy].position + opening.direction * blockMetres;
}

/// Returns whether a block could stand at the opening. Friends who are not fighting will make way.
bool hasRoom(const World &world, const Opening &opening)
{
    return !world.anyNear(placeOf(world, opening), spacingMetres - 5, Sides::Both, [&](const Block &other) {
        return !other.isRouting() && (other.side == world.blocks[opening.enemy].side || other.engaged());
    });
}

Opening openingAt(const World &world, const Block &enemy, unsigned quarter)
{
    const Vec2 facing = world.facingsBeforeDeciding[enemy.lineIndex];
    const Vec2 direction = (quarter & 1U) == 0 ? facing : rightOf(facing);
    return {enemy.id, quarter < 2 ? direction : -direction, quarter};
}

Station &withFreshQuarters(World &world, BlockId enemy)
{
    Station &station = world.stations[enemy];
    if (std::exchange(station.quartersAt, world.tick) != world.tick)
        station.roomyQuarters = station.shutQuarters = 0;
    return station;
}

/// Returns whether the opening has room and no block has been sent to it.
bool isUnclaimed(World &world, const Opening &opening)
{
    Station &station = withFreshQuarters(world, opening.enemy);
    const unsigned bit = 1U << opening.quarter;
    if (((station.roomyQuarters | station.shutQuarters) & bit) == 0)
        (hasRoom(world, opening) ? station.roomyQuarters : station.shutQuarters) |= bit;
    return (station.shutQuarters & bit) == 0;
}

void claim(World &world, const Opening &opening)
{
    withFreshQuarters(world, opening.enemy).shutQuarters |= 1U << opening.quarter;
}

/// Returns the block that this one follows in its file, or null.
const Block *leaderOf(const World &world, const Block &block)
{
    const BlockId ahead = world.stations[block.id].ahead;
    const bool follows = ahead != noBlock && world.blocks[ahead].inTheFight()
        && distance(world.blocks[ahead].position, block.position) <= followingMetres;
    return follows ? &world.blocks[ahead] : nullptr;
}

bool standsBehindFriends(const Body &body, const Block &block)
{
    const Activity activity = block.intent.activity;
    return activity == Activity::Waiting || activity == Activity::Supporting
        || body.world.anyNear(block.position + body.line.facing * (1.5F * blockMetres), 0.8F * blockMetres,
                              only(block.side),
                              [&](const Block &other) { return !other.loose && other.lineIndex != block.lineIndex; });
}

std::optional<Opening> bestOpening(const Body &body, const Block &block, float reachMetres,
                                   std::optional<Vec2> direction)
{
    World &world = body.world;
    const int preferred = body.line.ruleInForce->targetCategory;
    // A block that has found the troops that its rule names does not turn aside for others.
    const bool insists = world.blocks[block.ai.target.id].stats->category == preferred;
    std::optional<Opening> best;
    std::tuple<float, BlockId, unsigned> bestOrder;
    const auto consider = [&](const Block &enemy, unsigned quarter) {
        const Opening opening = openingAt(world, enemy, quarter);
        const bool isFarSide = dot(opening.direction, block.position - enemy.position) < -blockMetres / 2;
        if (isFarSide && (reachMetres <= nearMetres || quarter == 0))
            return;
        const Vec2 place = placeOf(world, opening);
        const float metres = distance(block.position, place);
        const bool isFront = quarter == 0 && block.order == Order::FlankAttack;
        const bool isPassedOver = preferred >= 0 && preferred != enemy.stats->category;
        if (metres > reachMetres || (isPassedOver && insists)
            || (direction && dot(opening.direction, *direction) < 0.7F))
            return;
        const float penalties =
            static_cast<float>(std::ranges::count(std::array{isFront, isFarSide, isPassedOver}, true));
        if (const std::tuple order(metres + penaltyMetres * penalties, enemy.id, quarter); (!best || order < bestOrder)
            && isUnclaimed(world, opening) && world.terrain.canStand(place, block.stats->mobility)) {
            best = opening;
            bestOrder = order;
        }
    };
    const float searchMetres = reachMetres + blockMetres;
    const auto isNear = [from = block.position, searchMetres](Vec2 at) {
        return lengthSquared(at - from) <= squared(searchMetres);
    };
    world.armies[enemyOf(block.side)].fightingIndex.forEachIn(
        block.position.x - searchMetres, block.position.x + searchMetres, isNear,
        [&](const NearestIndex::Entry &entry) {
            unsigned bits = ~withFreshQuarters(world, entry.id).shutQuarters & 15U;
            const Block &enemy = world.blocks[entry.id];
            if (bits == 0 || !enemy.inTheFight() || (enemy.loose && !enemy.engaged())
                || (best
                    && lengthSquared(entry.position - block.position)
                        > squared(std::get<0>(bestOrder) + blockMetres + 1)))
                return;
            for (; bits != 0; bits &= bits - 1)
                consider(enemy, static_cast<unsigned>(std::countr_zero(bits)));
        });
    return best;
}

} // namespace

void keepOpenings(World &world)
{
    for (const Block *block : world.blocksOnField) {
        std::optional<Opening> &opening = world.stations[block->id].opening;
        if (opening
            && (block->engaged() || block->isRouting() || !world.blocks[opening->enemy].inTheFight()
                || !hasRoom(world, *opening)))
            opening.reset();
        if (opening)
            claim(world, *opening);
    }
}

void dropStrikers(const Body &body)
{
    std::erase_if(body.members, [&](const Block *block) {
        for (; block != nullptr; block = leaderOf(body.world, *block))
            if (body.stationOf(*block).opening || block->engaged())
                return true;
        return false;
    });
}

void shareOutOpenings(const Body &body, float reachMetres, std::optional<Vec2> direction)
{
    World &world = body.world;
    std::ranges::sort(body.members, {},
                      [](const Block *block) { return std::pair(block->ai.enemyGapMetres, block->id); });
    for (const Block *block : body.members) {
        Station &station = body.stationOf(*block);
        if (station.opening || block->ai.target.id == noBlock || block->ai.enemyGapMetres > reachMetres)
            continue;
        // Outside a flank attack, a block whose target is not yet fighting just goes for it.
        const Block &target = world.blocks[block->ai.target.id];
        if (block->order != Order::FlankAttack && (!target.engaged() || block->intent.activity == Activity::Charging))
            continue;
        const Block *leader = leaderOf(world, *block);
        if (leader != nullptr && (!leader->engaged() && leader->intent.activity != Activity::Supporting))
            continue;
        const bool staysNear =
            leader != nullptr || (block->order != Order::FlankAttack && standsBehindFriends(body, *block));
        station.opening =
            bestOpening(body, *block, staysNear ? std::min(reachMetres, nearMetres) : reachMetres, direction);
        if (station.opening)
            claim(world, *station.opening);
    }
    dropStrikers(body);
}

} // namespace acies
