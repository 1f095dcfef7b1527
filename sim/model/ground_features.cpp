#include "sim/model/ground_features.h"

namespace acies {
namespace {

class NearestPoint {
public:
    NearestPoint(Vec2 from, Side us) : m_from(from), m_forward(forwardOf(us)) {}

    void offer(Vec2 point)
    {
        if (!m_best || orderOf(point) < orderOf(*m_best))
            m_best = point;
    }
    const std::optional<Vec2> &best() const { return m_best; }

private:
    std::tuple<float, float, float> orderOf(Vec2 point) const
    {
        return {lengthSquared(point - m_from), dot(point, m_forward), dot(point, rightOf(m_forward))};
    }

    Vec2 m_from;
    Vec2 m_forward;
    std::optional<Vec2> m_best;
};

/// Calls `visit` for each cell that is at most `steps` columns and rows from `middle`.
template <class Visit> void forEachCellAround(const Terrain &terrain, Cell middle, int steps, Visit visit)
{
    const int column = middle % terrain.columns();
    const int row = middle / terrain.columns();
    for (int y = std::max(0, row - steps); y <= std::min(terrain.rows() - 1, row + steps); ++y)
        for (int x = std::max(0, column - steps); x <= std::min(terrain.columns() - 1, column + steps); ++x)
            visit(y * terrain.columns() + x);
}

Vec2 meanOf(const Terrain &terrain, const std::vector<Cell> &cells)
{
    double x = 0;
    double y = 0;
    for (const Cell cell : cells) {
        x += terrain.centerOf(cell).x;
        y += terrain.centerOf(cell).y;
    }
    const auto count = static_cast<double>(cells.size());
    return {static_cast<float>(x / count), static_cast<float>(y / count)};
}

} // namespace

std::vector<Vec2> hilltopsOf(const Terrain &terrain)
{
    std::vector<Vec2> tops;
    std::vector<bool> isSeen(terrain.isLevel() ? 0 : static_cast<std::size_t>(terrain.columns()) * terrain.rows());
    std::vector<Cell> patch;
    for (Cell first = 0; first < std::ssize(isSeen); ++first) {
        if (isSeen[first])
            continue;
        isSeen[first] = true;
        patch = {first};
        bool hasHigher = false;
        for (std::size_t i = 0; i < patch.size(); ++i)
            forEachCellAround(terrain, patch[i], 1, [&](Cell cell) {
                hasHigher = hasHigher || terrain.heightOf(cell) > terrain.heightOf(first);
                if (!isSeen[cell] && terrain.heightOf(cell) == terrain.heightOf(first)) {
                    isSeen[cell] = true;
                    patch.push_back(cell);
                }
            });
        if (hasHigher || patch.size() == isSeen.size())
            continue;
        std::erase_if(patch, [&](Cell cell) { return !terrain.ground(cell).passable; });
        if (patch.empty())
            continue;
        // The middle of a curved ridge lies off the ridge.
        const Vec2 middle = meanOf(terrain, patch);
        const Cell nearest =
            std::ranges::min(patch, {}, [&](Cell cell) { return lengthSquared(terrain.centerOf(cell) - middle); });
        tops.push_back(distance(terrain.centerOf(nearest), middle) < blockMetres ? middle : terrain.centerOf(nearest));
    }
    return tops;
}

bool isGround(const Terrain &terrain, Cell cell, std::string_view ground)
{
    if (ground != bridgeId || terrain.ground(cell).look != GroundLook::Road)
        return terrain.ground(cell).id == ground;
    bool isBesideWater = false;
    forEachCellAround(terrain, cell, 1, [&](Cell other) {
        const GroundLook look = terrain.ground(other).look;
        isBesideWater = isBesideWater || look == GroundLook::Water || look == GroundLook::Shallows;
    });
    return isBesideWater;
}

std::optional<Vec2> nearestGround(const Terrain &terrain, std::string_view ground, Vec2 from, Side us)
{
    NearestPoint nearest(from, us);
    if (ground == hillId) {
        for (const Vec2 top : hilltopsOf(terrain))
            nearest.offer(top);
        return nearest.best();
    }
    for (Cell cell = 0; cell < terrain.columns() * terrain.rows(); ++cell)
        if (isGround(terrain, cell, ground))
            nearest.offer(terrain.centerOf(cell));
    const std::optional<Vec2> &edge = nearest.best();
    if (!edge)
        return std::nullopt;
    constexpr int depthCells = 4;
    std::vector<Cell> patch;
    forEachCellAround(terrain, terrain.cellAt(*edge), depthCells, [&](Cell cell) {
        if (isGround(terrain, cell, ground))
            patch.push_back(cell);
    });
    NearestPoint inside(meanOf(terrain, patch), us);
    for (const Cell cell : patch)
        inside.offer(terrain.centerOf(cell));
    return inside.best();
}

std::optional<Vec2> nearestFooting(const Terrain &terrain, Vec2 point, Mobility mobility, Side us)
{
    const Vec2 most = terrain.halfSize() - Vec2{blockMetres, blockMetres} * 0.5F;
    point = {std::clamp(point.x, -most.x, most.x), std::clamp(point.y, -most.y, most.y)};
    if (terrain.canStand(point, mobility))
        return point;
    constexpr int mostCells = 10;
    NearestPoint nearest(point, us);
    forEachCellAround(terrain, terrain.cellAt(point), mostCells, [&](Cell cell) {
        if (terrain.canEnter(cell, mobility))
            nearest.offer(terrain.centerOf(cell));
    });
    return nearest.best();
}

} // namespace acies
