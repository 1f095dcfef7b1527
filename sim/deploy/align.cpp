#include "sim/deploy/formation.h"

#include <set>
#include <span>

namespace acies {
namespace {

/// One line's blocks while they are being laid out.
struct LineLayout {
    LinePlace place;
    Line line; ///< The reserve uses a default `Line`.
    std::span<PlacedBlock> blocks;
    int gapColumns = 0; ///< The width of each of its gaps.

    int gaps() const
    {
        return static_cast<int>(std::count_if(line.slots.begin(), line.slots.end(),
                                              [](const Slot &slot) { return slot.kind == Slot::Kind::Gap; }));
    }

    /// Gives each block its column from the line's left end and its row in the line, and returns the width. Blocks fill
    /// a column from front to rear. The next slot continues the same column, unless it is a gap or has another setback.
    int layOut()
    {
        int column = 0;
        int filled = 0;
        float setback = 0;
        auto block = blocks.begin();
        for (int index = 0; index < std::ssize(line.slots) || block != blocks.end(); ++index) {
            const Slot slot = index < std::ssize(line.slots) ? line.slots[index] : Slot();
            if (filled > 0 && (slot.kind == Slot::Kind::Gap || slot.setbackMetres != setback)) {
                ++column;
                filled = 0;
            }
            setback = slot.setbackMetres;
            column += slot.kind == Slot::Kind::Gap ? gapColumns : 0;
            for (; block != blocks.end() && block->slot == index; ++block) {
                block->column = column;
                block->backMetres = setback + static_cast<float>(filled) * blockMetres;
                filled = (filled + 1) % line.depth;
                column += filled == 0 ? 1 : 0;
            }
        }
        return column + (filled > 0 ? 1 : 0);
    }
};

std::vector<LineLayout> layoutsOf(PlacedBlocks &formation, const Tactic &tactic)
{
    std::vector<LineLayout> layouts;
    for (auto first = formation.begin(); first != formation.end();) {
        const LinePlace place = first->line;
        const auto end =
            std::find_if(first, formation.end(), [place](const PlacedBlock &block) { return block.line != place; });
        layouts.push_back({place, tactic.has(place) ? tactic.line(place) : Line(), {first, end}});
        first = end;
    }
    return layouts;
}

/// Returns each sector's width: that of its widest line, gaps included. A gap is one slot's share of that width.
ByEnum<Sector, int> sectorWidths(std::vector<LineLayout> &layouts)
{
    ByEnum<Sector, double> room;
    for (LineLayout &layout : layouts) {
        layout.gapColumns = 0;
        const double slots = slotsPerLine(layout.place.sector);
        room[layout.place.sector] =
            std::max(room[layout.place.sector], layout.layOut() * slots / (slots - layout.gaps()));
    }
    ByEnum<Sector, int> widths;
    for (LineLayout &layout : layouts) {
        layout.gapColumns =
            std::max(1, static_cast<int>(std::lround(room[layout.place.sector] / slotsPerLine(layout.place.sector))));
        widths[layout.place.sector] = std::max(widths[layout.place.sector], layout.layOut());
    }
    return widths;
}

/// Deepens the lines that are widest for their number of slots by one row. Returns false if no line can get narrower.
bool deepenWidestLines(std::vector<LineLayout> &layouts)
{
    const auto breadth = [](LineLayout &layout) {
        return layout.line.depth < std::ssize(layout.blocks)
            ? layout.layOut() * (layout.place.sector == Sector::Center ? 1 : 2)
            : 0;
    };
    int widest = 0;
    for (LineLayout &layout : layouts)
        widest = std::max(widest, breadth(layout));
    for (LineLayout &layout : layouts)
        if (widest > 0 && breadth(layout) == widest)
            ++layout.line.depth;
    return widest > 0;
}

/// Setbacks can make two blocks overlap. This moves the later one back until it is clear.
void separate(PlacedBlocks &formation)
{
    std::map<int, std::set<float>> taken;
    constexpr float nearest = blockMetres - 0.01F;
    for (PlacedBlock &block : formation) {
        std::set<float> &column = taken[block.column];
        for (auto other = column.upper_bound(block.backMetres - nearest);
             other != column.end() && *other < block.backMetres + nearest; ++other)
            block.backMetres = *other + blockMetres;
        column.insert(block.backMetres);
    }
}

} // namespace

void alignBlocks(PlacedBlocks &formation, const Tactic &tactic, int usableColumns)
{
    std::vector<LineLayout> layouts = layoutsOf(formation, tactic);
    ByEnum<Sector, int> widths = sectorWidths(layouts);
    while (widths[Sector::Left] + widths[Sector::Center] + widths[Sector::Right] > usableColumns
           && deepenWidestLines(layouts))
        widths = sectorWidths(layouts);

    const int centerStart = -widths[Sector::Center] / 2;
    ByEnum<Sector, float> fronts;
    for (LineLayout &layout : layouts) {
        const Sector sector = layout.place.sector;
        const int width = layout.layOut();
        const ByEnum<Sector, int> starts{{centerStart - width, -width / 2, centerStart + widths[Sector::Center]}};
        fronts[sector] += layout.line.setbackMetres;
        for (PlacedBlock &block : layout.blocks) {
            block.column += starts[sector];
            block.backMetres += fronts[sector];
        }
        fronts[sector] +=
            blockMetres * static_cast<float>(std::min<std::ptrdiff_t>(layout.line.depth, std::ssize(layout.blocks)));
    }
    separate(formation);
}

ColumnSpan columnsOf(const PlacedBlocks &formation)
{
    if (formation.empty())
        return {};
    const auto [first, last] =
        std::minmax_element(formation.begin(), formation.end(),
                            [](const PlacedBlock &a, const PlacedBlock &b) { return a.column < b.column; });
    return {first->column, last->column + 1};
}

} // namespace acies
