#include "sim/deploy/deployment.h"

#include "sim/base/limits.h"

#include <set>

namespace acies {
namespace {

// The cells left free beside and behind each army, when the battle gives no field size.
constexpr int flankingColumns = 14;
constexpr int rearRows = 16;

int cellsIn(float metres) { return static_cast<int>(std::lround(metres / blockMetres)); }

/// Converts an army's own columns and depths to positions on the field.
struct SideCoordinates {
    Side us;
    const Field &field;

    Vec2 at(int column, float backMetres) const
    {
        // With an odd number of columns the middle of the field is the centre of a cell, not a border.
        const float across = (static_cast<float>(column) + (field.columns % 2 == 0 ? 0.5F : 0.0F)) * blockMetres;
        return rightOf(forwardOf(us)) * across - forwardOf(us) * (field.gapMetres / 2 + blockMetres / 2 + backMetres);
    }

    ColumnSpan wholeWidth() const { return {-field.columns / 2, field.columns - field.columns / 2}; }
};

Field sizedFor(Field field, const Battle &battle, const PerSide<PlacedBlocks> &formations)
{
    int halfWidth = 0;
    float depthMetres = 0;
    for (const Side us : bothSides) {
        const ColumnSpan own = columnsOf(formations[us]);
        halfWidth =
            std::max(halfWidth, std::max(-own.first, own.end) + std::abs(cellsIn(battle.sides[us].offsetMetres)));
        for (const PlacedBlock &block : formations[us])
            depthMetres = std::max(depthMetres, block.backMetres + blockMetres);
    }
    if (field.columns == 0)
        field.columns = std::min(limits::fieldCells, 2 * (halfWidth + flankingColumns));
    if (field.rows == 0)
        field.rows = std::min(limits::fieldCells, 2 * (cellsIn(field.gapMetres / 2 + depthMetres) + rearRows));
    return field;
}

/// Returns the span from the first to the last passable column of the army's front row, and how many columns are
/// passable.
std::pair<ColumnSpan, int> usableGround(const SideCoordinates &coordinates, const Terrain &terrain)
{
    const ColumnSpan whole = coordinates.wholeWidth();
    ColumnSpan span{whole.end, whole.first};
    int count = 0;
    for (int column = whole.first; column < whole.end; ++column)
        if (terrain.ground(terrain.cellAt(coordinates.at(column, 0))).passable) {
            span = {std::min(span.first, column), column + 1};
            ++count;
        }
    return count > 0 ? std::pair(span, count) : std::pair(whole, whole.width());
}

/// How many columns each army moves to its right, for its offset and its tactic's `align`.
PerSide<int> shiftsOf(const Battle &battle, const Field &field, const PerSide<PlacedBlocks> &formations)
{
    const PerSide<int> offsets{cellsIn(battle.sides[0].offsetMetres), cellsIn(battle.sides[1].offsetMetres)};
    const int mirror = field.columns % 2;
    PerSide<int> shifts = offsets;
    for (const Side us : bothSides) {
        const Side them = enemyOf(us);
        const ColumnSpan own = columnsOf(formations[us]);
        const ColumnSpan theirs = columnsOf(formations[them]);
        const Sector align = battle.sides[us].tactic.align;
        const Sector theirAlign = battle.sides[them].tactic.align;
        if (align == Sector::Center)
            continue;
        const int apart = align == Sector::Left ? mirror - theirs.end - offsets[them] - own.first
                                                : mirror - theirs.first - offsets[them] - own.end;
        // If both armies align on the same end of the field, each moves half the distance.
        const bool sameEnd = theirAlign != Sector::Center && theirAlign != align;
        shifts[us] += sameEnd ? apart / 2 : apart;
    }
    return shifts;
}

/// Tracks the occupied positions, and finds a free one for a block whose own is impassable or taken.
class BlockPlacer {
public:
    BlockPlacer(const SideCoordinates &coordinates, const Terrain &terrain)
        : m_coordinates(coordinates), m_terrain(terrain)
    {
    }

    /// Claims a position. Returns false if it is impassable, occupied or in the enemy's half of the field.
    bool take(int column, float backMetres, Mobility mobility)
    {
        const Vec2 point = m_coordinates.at(column, backMetres);
        if (backMetres < -m_coordinates.field.gapMetres / 2 || !m_terrain.canStand(point, mobility))
            return false;
        std::set<float> &taken = m_taken[column];
        constexpr float nearest = blockMetres - 0.01F;
        if (const auto next = taken.upper_bound(backMetres - nearest);
            next != taken.end() && *next < backMetres + nearest)
            return false;
        taken.insert(backMetres);
        return true;
    }

    /// Moves a block to the nearest free position. The search goes outwards in rings, trying the rear before the front.
    bool moveToNearest(PlacedBlock &block, Mobility mobility)
    {
        const ColumnSpan whole = m_coordinates.wholeWidth();
        const int column = std::clamp(block.column, whole.first, whole.end - 1);
        const float half = m_coordinates.field.gapMetres / 2;
        const int row =
            std::clamp(block.row(), -cellsIn(half), std::max(-cellsIn(half), cellsIn(m_terrain.halfSize().y - half)));
        for (int ring = 0; ring <= std::max(m_terrain.columns(), m_terrain.rows()); ++ring)
            for (int back = ring; back >= -ring; --back)
                for (int aside = std::abs(back) == ring ? 0 : ring; aside <= ring; ++aside)
                    for (const int lateral : {-1, 1}) {
                        block.column = column + lateral * aside;
                        block.backMetres = static_cast<float>(row + back) * blockMetres;
                        if (take(block.column, block.backMetres, mobility))
                            return true;
                    }
        return false;
    }

private:
    const SideCoordinates &m_coordinates;
    const Terrain &m_terrain;
    std::map<int, std::set<float>> m_taken;
};

bool findGround(const GameConfig &config, const Army &army, const SideCoordinates &coordinates, const Terrain &terrain,
                PlacedBlocks &formation)
{
    const auto mobility = [&](const PlacedBlock &block) {
        return mobilityOf(config, entry(config.types, army.contingents[block.contingent].type));
    };
    // A field too shallow for the gap between the armies is an error: the army is not moved forward to fit.
    if (!terrain.contains(coordinates.at(0, 0))
        || std::ssize(formation) > terrain.columns() * ((terrain.rows() + 1) / 2))
        return false;
    BlockPlacer placer(coordinates, terrain);
    std::vector<PlacedBlock *> unplaced;
    for (PlacedBlock &block : formation)
        if (!placer.take(block.column, block.backMetres, mobility(block)))
            unplaced.push_back(&block);
    return std::all_of(unplaced.begin(), unplaced.end(),
                       [&](PlacedBlock *block) { return placer.moveToNearest(*block, mobility(*block)); });
}

} // namespace

std::optional<Deployment> deploy(const GameConfig &config, const Battle &battle,
                                 const PerSide<SourceLocation> &locations, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    PerSide<PlacedBlocks> formations;
    for (const Side us : bothSides) {
        const General &general = battle.sides[us];
        formations[us] = formBlocks(config, general.army, general.tactic, battle.blockSize, locations[us], diagnostics)
                             .value_or(PlacedBlocks());
        alignBlocks(formations[us], general.tactic, limits::fieldCells - 2 * flankingColumns);
    }
    if (diagnostics.errorCount() > errors)
        return std::nullopt;

    Deployment deployment;
    deployment.field = sizedFor(battle.field, battle, formations);
    deployment.terrain = Terrain(config, deployment.field);
    PerSide<ColumnSpan> usable;
    for (const Side us : bothSides) {
        const auto [span, count] = usableGround({us, deployment.field}, deployment.terrain);
        usable[us] = span;
        alignBlocks(formations[us], battle.sides[us].tactic, count);
    }
    const PerSide<int> shifts = shiftsOf(battle, deployment.field, formations);
    for (const Side us : bothSides) {
        const SideCoordinates coordinates{us, deployment.field};
        const ColumnSpan own = columnsOf(formations[us]);
        const int shift = std::max(usable[us].first - own.first, std::min(shifts[us], usable[us].end - own.end));
        for (PlacedBlock &block : formations[us])
            block.column += shift;
        if (!findGround(config, battle.sides[us].army, coordinates, deployment.terrain, formations[us]))
            diagnostics.error(locations[us], Problem::NoGround, {std::to_string(formations[us].size())});
        for (const PlacedBlock &block : formations[us])
            deployment.blocks.push_back({block, us, coordinates.at(block.column, block.backMetres)});
    }
    return diagnostics.errorCount() == errors ? std::optional(std::move(deployment)) : std::nullopt;
}

} // namespace acies
