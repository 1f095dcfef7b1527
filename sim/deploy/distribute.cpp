#include "sim/base/limits.h"
#include "sim/deploy/formation.h"
#include "sim/model/rating.h"

#include <numeric>
#include <span>

namespace acies {
namespace {

/// Types at least this tough are beasts, vehicles or engines. A battle's block size does not apply to them.
constexpr float toughnessOfBeasts = 3;

struct Share {
    int contingent;
    int soldiers;
    int blocks = 0;
};

struct SlotAllocation {
    LinePlace line;
    int index;
    Slot slot;
    int room = 0;
    std::vector<Share> shares;
};

/// Lists the slots that hold troops, by sector, then line, then left to right.
std::vector<SlotAllocation> allocationsOf(const Tactic &tactic)
{
    std::vector<SlotAllocation> allocations;
    for (const Sector sector : valuesOf<Sector>())
        for (int line = 0; line < std::ssize(tactic.sectors[sector]); ++line) {
            const std::vector<Slot> &slots = tactic.sectors[sector][line].slots;
            for (int i = 0; i < std::ssize(slots); ++i)
                if (slots[i].kind == Slot::Kind::Troops)
                    allocations.push_back({{sector, line}, i, slots[i], 0, {}});
        }
    return allocations;
}

std::vector<Share> strongestFirst(const GameConfig &config, const Army &army, const std::string &category)
{
    std::vector<Share> pool;
    std::vector<float> ratings(army.contingents.size());
    for (int i = 0; i < std::ssize(army.contingents); ++i) {
        const Contingent &contingent = army.contingents[i];
        if (const ContingentType &type = entry(config.types, contingent.type); type.category == category) {
            pool.push_back({i, contingent.soldiers});
            ratings[i] = rating(config, type, contingent.experience);
        }
    }
    std::stable_sort(pool.begin(), pool.end(),
                     [&](Share a, Share b) { return ratings[a.contingent] > ratings[b.contingent]; });
    return pool;
}

/// Divides the soldiers among the slots by weight. Rounding the cumulative total assigns every soldier, and gives the
/// remainder to the highest ranks.
void apportion(const std::vector<SlotAllocation *> &allocations, int soldiers)
{
    double weights = 0;
    for (const SlotAllocation *allocation : allocations)
        weights += allocation->slot.weight;
    double sum = 0;
    int given = 0;
    for (SlotAllocation *allocation : allocations) {
        sum += allocation->slot.weight;
        const int upTo = allocation == allocations.back()
            ? soldiers
            : static_cast<int>(std::ceil(soldiers * (sum / weights) - 1e-3));
        allocation->room = upTo - given;
        given = upTo;
    }
}

void fill(SlotAllocation &allocation, Share &from)
{
    if (const int soldiers = std::min(allocation.room, from.soldiers); soldiers > 0) {
        allocation.shares.push_back({from.contingent, soldiers});
        allocation.room -= soldiers;
        from.soldiers -= soldiers;
    }
}

int soldiersIn(const std::vector<Share> &pool)
{
    return std::accumulate(pool.begin(), pool.end(), 0, [](int sum, Share share) { return sum + share.soldiers; });
}

/// Returns false if the category has no slot.
bool distribute(const Army &army, std::vector<Share> pool, const std::string &category,
                std::vector<SlotAllocation> &all)
{
    std::vector<SlotAllocation *> allocations;
    for (SlotAllocation &allocation : all)
        if (allocation.slot.category == category)
            allocations.push_back(&allocation);
    const auto order = [](const SlotAllocation *allocation) {
        return std::tuple(-allocation->slot.rank, allocation->line.sector, allocation->index, allocation->line.index);
    };
    std::sort(allocations.begin(), allocations.end(),
              [&](const SlotAllocation *a, const SlotAllocation *b) { return order(a) < order(b); });
    apportion(allocations, soldiersIn(pool));
    for (SlotAllocation *allocation : allocations) {
        const std::string wanted = normalId(allocation->slot.prefer);
        for (Share &share : pool) {
            const Contingent &contingent = army.contingents[share.contingent];
            if (!wanted.empty() && (wanted == contingent.type || wanted == normalId(contingent.name)))
                fill(*allocation, share);
        }
    }
    for (SlotAllocation *allocation : allocations)
        for (Share &share : pool)
            fill(*allocation, share);
    return !allocations.empty();
}

/// Sets how many blocks each share of one line gets. The line's total is rounded once, so a few more men never add more
/// than one block. A battle's own `blockSize` is a strict limit instead, as in the paper.
void countBlocks(const GameConfig &config, const Army &army, std::span<SlotAllocation> line, double spread,
                 std::optional<int> blockSize)
{
    // A line takes in this much of a block's worth of extra men before it needs another block.
    constexpr double spareRoom = 0.15;
    double wanted = 0;
    int given = 0;
    for (SlotAllocation &allocation : line)
        for (Share &share : allocation.shares) {
            const ContingentType &type = entry(config.types, army.contingents[share.contingent].type);
            const bool isLimited = blockSize && type.toughness < toughnessOfBeasts;
            wanted += spread
                * (isLimited ? std::ceil(1.0 * share.soldiers / *blockSize) : 1.0 * share.soldiers / type.blockSize);
            share.blocks = std::clamp(static_cast<int>(std::ceil(wanted - spareRoom)) - given, 1, share.soldiers);
            given += share.blocks;
        }
}

} // namespace

std::vector<SlotShare> sharesOf(const GameConfig &config, const Army &army, const Tactic &tactic)
{
    std::vector<SlotAllocation> allocations = allocationsOf(tactic);
    for (const Category &category : config.categories)
        distribute(army, strongestFirst(config, army, category.id), category.id, allocations);
    std::vector<SlotShare> shares;
    for (const SlotAllocation &allocation : allocations)
        for (const Share &share : allocation.shares)
            shares.push_back({allocation.line, allocation.index, share.contingent, share.soldiers});
    return shares;
}

std::optional<PlacedBlocks> formBlocks(const GameConfig &config, const Army &army, const Tactic &tactic,
                                       std::optional<int> blockSize, const SourceLocation &location,
                                       Diagnostics &diagnostics)
{
    std::vector<SlotAllocation> allocations = allocationsOf(tactic);
    std::vector<SlotAllocation> reserve;
    const LinePlace reserveLine{Sector::Center, static_cast<int>(tactic.sectors[Sector::Center].size())};
    for (const Category &category : config.categories) {
        const std::vector<Share> pool = strongestFirst(config, army, category.id);
        if (!distribute(army, pool, category.id, allocations) && !pool.empty()) {
            diagnostics.warning(location, Problem::NoSlot, {std::to_string(soldiersIn(pool)), category.id});
            reserve.push_back({reserveLine, static_cast<int>(reserve.size()), {}, 0, pool});
        }
    }
    const auto rightFlank = std::find_if(allocations.begin(), allocations.end(), [](const SlotAllocation &allocation) {
        return allocation.line.sector == Sector::Right;
    });
    allocations.insert(rightFlank, reserve.begin(), reserve.end());

    for (auto first = allocations.begin(); first != allocations.end();) {
        const LinePlace line = first->line;
        const auto end =
            std::find_if(first, allocations.end(), [&](const SlotAllocation &each) { return each.line != line; });
        countBlocks(config, army, {first, end}, tactic.has(line) ? tactic.line(line).spread : 1, blockSize);
        first = end;
    }

    PlacedBlocks formation;
    for (const SlotAllocation &allocation : allocations)
        for (const Share &share : allocation.shares) {
            const int blocks = share.blocks;
            if (std::ssize(formation) + blocks > limits::blocksPerSide) {
                diagnostics.error(location, Problem::TooManyBlocks, {std::to_string(limits::blocksPerSide)});
                return std::nullopt;
            }
            for (int i = 0; i < blocks; ++i)
                formation.push_back({.line = allocation.line,
                                     .slot = allocation.index,
                                     .contingent = share.contingent,
                                     .soldiers = share.soldiers / blocks + (i < share.soldiers % blocks ? 1 : 0)});
        }
    return formation;
}

} // namespace acies
