#include "sim/battle/lines/body.h"

namespace acies {
namespace {

/// Lines with less room than this between them belong to one body.
constexpr float bodyGapMetres = 3 * blockMetres;

Box unionOf(const Box &a, const Box &b)
{
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

/// Returns the box round the enemy's largest line in sight and the formed lines that adjoin it, in `axes`. A line of
/// the rule's target category comes first.
std::optional<Box> mainBodyOf(const Body &body, LineAxes axes)
{
    struct Seen {
        Box box;
        std::tuple<bool, bool, int> rank; ///< Whether it is of the target category, whether it is formed, and its men.
    };
    std::array<Seen, countOf<Sector> * limits::linesPerSector + 1> lines{};
    auto *end = lines.data();
    for (const LineSetup &setup : body.world.scenario.lines) {
        auto &[isTarget, isFormed, soldiers] = end->rank;
        for (BlockId id = setup.first; setup.side != body.setup.side && id < setup.end; ++id)
            if (const Block &block = body.world.blocks[id]; block.onField() && !block.isRouting() && !block.hidden) {
                const Box own{axes.of(block.position), axes.of(block.position)};
                end->box = soldiers == 0 ? own : unionOf(end->box, own);
                isTarget = isTarget || block.stats->category == body.line.ruleInForce->targetCategory;
                isFormed = isFormed || !block.loose;
                soldiers += block.soldiers;
            }
        if (soldiers > 0 && ++end == lines.data() + lines.size())
            break;
    }
    if (end == lines.data())
        return std::nullopt;
    Box whole = std::ranges::max_element(lines.data(), end, {}, &Seen::rank)->box;
    for (auto *joined = lines.data(), *next = joined; next != end;) {
        const Box overlap = overlapOf(whole, next->box);
        if (std::get<1>(next->rank)
            && std::max(overlap.low.x - overlap.high.x, overlap.low.y - overlap.high.y) < bodyGapMetres) {
            whole = unionOf(whole, next->box);
            std::swap(*next, *joined++);
            next = joined;
        } else {
            ++next;
        }
    }
    return whole;
}

/// Returns the x at which the line can pass one end of the enemy, or nullopt if the ground is shut there.
std::optional<float> laneBeside(const Body &body, LineAxes axes, const Box &enemy, float hand, float halfWidth)
{
    const Vec2 end{hand > 0 ? enemy.high.x : enemy.low.x, (enemy.low.y + enemy.high.y) / 2};
    const float wanted = body.world.combat.orders.flankRoomMetres + 2 * halfWidth;
    const Vec2 furthest = body.world.pathfinder.furthestOpen(
        axes.onField(end), axes.onField(end + Vec2{hand * wanted, 0}), body.mobility());
    const float room = (axes.of(furthest).x - end.x) * hand;
    if (room < 1.5F * blockMetres)
        return std::nullopt;
    return end.x + hand * std::max(room - halfWidth, std::min(room, wanted - 2 * halfWidth));
}

} // namespace

std::optional<EnemyPlace> placeByEnemy(const Body &body, const Waypoint &waypoint)
{
    const LineAxes axes{forwardOf(body.setup.side)};
    const std::optional<Box> enemy = mainBodyOf(body, axes);
    if (!enemy)
        return std::nullopt;
    const Box own = body.extent(axes);
    const Vec2 half = (own.high - own.low) * 0.5F;
    const Vec2 at = axes.of(dressedMiddle(body));
    const float standOff = body.world.combat.orders.threatMetres + blockMetres + half.y;
    const float middle = (enemy->low.x + enemy->high.x) / 2;
    const auto placeAt = [&](float x, float y) { return EnemyPlace{axes.onField(Vec2{x, y} + waypoint.offset)}; };
    Vec2 &outward = body.line.journey.outward;
    if (waypoint.part != EnemyPart::Rear) {
        const float hand = waypoint.part == EnemyPart::Left ? 1.0F : waypoint.part == EnemyPart::Right ? -1.0F : 0.0F;
        outward = axes.onField({hand, 0});
        return placeAt(middle + hand * std::max(0.0F, enemy->high.x - middle - half.x),
                       std::max(at.y, enemy->low.y - standOff));
    }
    const float behind = enemy->high.y + standOff;
    if (at.y > behind - 1.5F * blockMetres)
        return placeAt(middle, behind);
    const float nearer = (outward != Vec2{} ? axes.of(outward).x > 0 : at.x >= middle) ? 1 : -1;
    for (const float hand : {nearer, -nearer})
        if (const std::optional<float> lane = laneBeside(body, axes, *enemy, hand, half.x)) {
            outward = axes.onField({hand, 0});
            const bool isClear = (at.x - *lane) * hand > -blockMetres;
            return EnemyPlace{axes.onField({*lane, isClear ? behind : std::max(at.y, enemy->low.y - standOff)}), true};
        }
    return std::nullopt;
}

} // namespace acies
