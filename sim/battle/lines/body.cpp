#include "sim/battle/lines/body.h"

namespace acies {
namespace {

/// A line does not wait for a block that is further than this from its place.
constexpr float stragglerMetres = 400;

/// Returns where the middle of the line's front would be if the block were on its station.
Vec2 impliedFront(const Body &body, const Block &block)
{
    return block.position - body.line.axes().onField(body.stationOf(block).offset);
}

bool isHindered(const Block &block)
{
    return block.stuckCount > 0 || (!block.intent.inLine && !isIdle(block.intent.activity));
}

/// Where the line stands, judged by the blocks that are keeping up with it.
struct Dressing {
    Vec2 front;
    float lagMetres = 0; ///< How far the hindmost block is behind its station.
};

Dressing dressingOf(const Body &body, Vec2 direction)
{
    const auto meanOf = [&](auto counts) -> std::optional<Vec2> {
        Vec2 sum;
        float count = 0;
        for (const Block *block : body.members)
            if (counts(*block)) {
                sum += impliedFront(body, *block);
                ++count;
            }
        return count > 0 ? std::optional(sum * (1 / count)) : std::nullopt;
    };
    const Vec2 ofAll = meanOf([](const Block &) { return true; }).value_or(Vec2{});
    const auto keepsUp = [&](const Block &block) {
        return !isHindered(block) && lengthSquared(impliedFront(body, block) - ofAll) < squared(stragglerMetres);
    };
    Dressing dressing{meanOf(keepsUp).value_or(ofAll)};
    for (const Block *block : body.members)
        if (keepsUp(*block))
            dressing.lagMetres =
                std::max(dressing.lagMetres, dot(dressing.front - impliedFront(body, *block), direction));
    return dressing;
}

/// Returns the number of blocks in the line's deepest file, as it was deployed.
int deployedRows(const Body &body)
{
    int rows = 1;
    const Scenario &scenario = body.world.scenario;
    for (BlockId id = body.setup.first; id < body.setup.end; ++id) {
        int count = 0;
        for (BlockId at = id; at >= body.setup.first && at < body.setup.end; at = scenario.blocks[at].ahead)
            ++count;
        rows = std::max(rows, count);
    }
    return rows;
}

/// Stands the members round a hollow square, facing outward. They must be sorted from left to right.
void formSquare(const Body &body)
{
    const int count = static_cast<int>(body.members.size());
    // The steps along two neighbouring sides add up to half of the way round.
    const int halfRound = std::max(2, (count + 1) / 2);
    const int deep = halfRound / 2;
    const int wide = halfRound - deep;
    const std::array<std::pair<Vec2, int>, 4> sides{{{{0, 1}, deep}, {{1, 0}, wide}, {{0, -1}, deep}, {{-1, 0}, wide}}};
    for (int i = 0; i < count; ++i) {
        // The way round starts at the left rear corner. The middle of the line becomes the middle of the front.
        int steps = (i + deep + (wide + 1) / 2 - count / 2 + 2 * halfRound) % (2 * halfRound);
        Vec2 cell{-static_cast<float>(wide) / 2, -static_cast<float>(deep)};
        Station &station = body.stationOf(*body.members[i]);
        for (const auto &[direction, length] : sides) {
            cell += direction * static_cast<float>(std::min(steps, length));
            station.postFacing = body.line.axes().onField(-rightOf(direction));
            steps -= length;
            if (steps < 0)
                break;
        }
        station.offset = cell * blockMetres;
        station.ahead = noBlock;
    }
}

} // namespace

Vec2 Body::meanOffset() const
{
    Vec2 sum;
    for (const Block *block : members)
        sum += stationOf(*block).offset;
    return sum * (1 / static_cast<float>(members.size()));
}

Vec2 dressedMiddle(const Body &body)
{
    return dressingOf(body, body.line.facing).front + body.line.axes().onField(body.meanOffset());
}

Vec2 Body::middle() const
{
    Vec2 sum;
    for (const Block *block : members)
        sum += block->position;
    return sum * (1 / static_cast<float>(members.size()));
}

Box Body::extent(LineAxes axes) const
{
    Box box{axes.of(members.front()->position), axes.of(members.front()->position)};
    for (const Block *block : members) {
        const Vec2 point = axes.of(block->position);
        box = {{std::min(box.low.x, point.x), std::min(box.low.y, point.y)},
               {std::max(box.high.x, point.x), std::max(box.high.y, point.y)}};
    }
    return box;
}

void takeDeployedStations(World &world)
{
    const Scenario &scenario = world.scenario;
    world.stations.assign(scenario.blocks.size(), {});
    for (const LineSetup &line : scenario.lines) {
        const LineAxes axes{forwardOf(line.side)};
        const auto placeOf = [&](BlockId id) { return axes.of(scenario.deployment.blocks[id].position); };
        Vec2 front{0, placeOf(line.first).y};
        for (BlockId id = line.first; id < line.end; ++id)
            front = {front.x + placeOf(id).x, std::max(front.y, placeOf(id).y)};
        front.x /= static_cast<float>(line.end - line.first);
        for (BlockId id = line.first; id < line.end; ++id) {
            const BlockId ahead = scenario.blocks[id].ahead;
            world.stations[id].offset = placeOf(id) - front;
            world.stations[id].ahead = ahead >= line.first && ahead < line.end ? ahead : noBlock;
        }
    }
}

bool isScattered(const Body &body)
{
    const Vec2 front = dressingOf(body, body.line.facing).front;
    const auto astray = std::ranges::count_if(
        body.members, [&](const Block *block) { return distance(impliedFront(body, *block), front) > blockMetres; });
    return 3 * astray > std::ssize(body.members);
}

void formRanks(const Body &body, Vec2 facing, int mostFiles)
{
    std::vector<Block *> &members = body.members;
    const int count = static_cast<int>(members.size());
    const int rows = std::max(std::min(deployedRows(body), count), (count + mostFiles - 1) / mostFiles);
    const int files = (count + rows - 1) / rows;
    const auto sortAlong = [](auto first, auto last, Vec2 direction) {
        std::sort(first, last, [direction](const Block *a, const Block *b) {
            return std::pair(dot(a->position, direction), a->id) < std::pair(dot(b->position, direction), b->id);
        });
    };
    body.line.facing = facing;
    sortAlong(members.begin(), members.end(), rightOf(facing));
    if (body.line.formation == Formation::Square)
        return formSquare(body);
    const float sweep = body.line.formation == Formation::Wedge ? 0.5F : 0;
    for (int file = 0; file < files; ++file) {
        const int first = file * rows;
        const int end = std::min(count, first + rows);
        sortAlong(members.begin() + first, members.begin() + end, -facing);
        for (int i = first; i < end; ++i) {
            Station &station = body.stationOf(*members[i]);
            station.offset =
                Vec2{static_cast<float>(2 * file - files + 1) / 2, static_cast<float>(first - i)} * blockMetres;
            station.offset.y -= sweep * std::abs(station.offset.x);
            station.ahead = i > first ? members[i - 1]->id : noBlock;
        }
    }
    // A block that rejoins later takes a place in the rear, so that no two share a station.
    float back = static_cast<float>(rows) * blockMetres;
    int file = 0;
    std::ranges::sort(members, {}, &Block::id);
    for (BlockId id = body.setup.first; id < body.setup.end; ++id) {
        if (std::ranges::binary_search(members, id, {}, &Block::id))
            continue;
        body.world.stations[id].offset = {static_cast<float>(2 * file - files + 1) / 2 * blockMetres, -back};
        body.world.stations[id].ahead = noBlock;
        file = (file + 1) % files;
        back += file == 0 ? blockMetres : 0;
    }
}

void stepTogether(const Body &body, Vec2 direction)
{
    const LineState &line = body.line;
    const Dressing dressing = dressingOf(body, direction);
    const Vec2 front = dressing.front + direction * (line.speed * roundSeconds - dressing.lagMetres);
    for (const Block *block : body.members) {
        Station &station = body.stationOf(*block);
        const Vec2 step = front - impliedFront(body, *block);
        station.goal = block->position + step - direction * std::min(0.0F, dot(step, direction));
        station.heading = dot(direction, line.facing) > 0.7F
                && dot(unit(*station.goal - block->position, direction), line.facing) > 0.5F
            ? line.facing
            : Vec2{};
    }
}

bool wheelTowards(const Body &body, Vec2 facing)
{
    LineState &line = body.line;
    const float stride = line.speed * roundSeconds;
    const Box extent = body.extent(line.axes());
    const float side = std::copysign(1.0F, dot(facing, rightOf(line.facing)));
    const Block &pivot = **std::ranges::max_element(body.members, {}, [&](const Block *block) {
        const Vec2 offset = body.stationOf(*block).offset;
        const bool isNear = distance(block->position, line.position) < line.frontageMetres / 2 + stragglerMetres;
        return std::tuple(isNear, offset.x * side, offset.y, block->id);
    });
    const auto stepOf = [&](const Block *block) { return impliedFront(body, pivot) - impliedFront(body, *block); };
    const auto lags = [&](const Block *block) {
        const float metres = length(stepOf(block));
        return !isHindered(*block) && metres > stride && metres < stragglerMetres;
    };
    // The outer end sets the pace, and the wheel pauses until every block is within a stride of its station.
    if (std::ranges::none_of(body.members, lags)) {
        const float turn = std::min(0.5F, stride / std::max(blockMetres, extent.high.x - extent.low.x));
        const Vec2 turned = unit(line.facing + rightOf(line.facing) * (turn * side));
        line.facing = dot(line.facing, facing) >= dot(line.facing, turned) ? facing : turned;
    }
    for (const Block *block : body.members) {
        Station &station = body.stationOf(*block);
        station.goal = block->position + stepOf(block);
        station.heading = length(stepOf(block)) < 3 * stride ? line.facing : Vec2{};
    }
    return line.facing == facing;
}

} // namespace acies
