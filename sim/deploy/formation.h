// The paper's three steps of placement: contingents to slots, slots to blocks, blocks to columns and rows.
#pragma once

#include "sim/base/diagnostic.h"
#include "sim/model/battle.h"
#include "sim/model/config.h"

#include <limits>

namespace acies {

struct PlacedBlock {
    LinePlace line;
    int slot = 0; ///< Counts from 0.
    int contingent = 0; ///< The index in the army's contingents.
    int soldiers = 0;
    int column = 0; ///< Grows to the army's right. Column 0 is the first to the right of the middle.
    float backMetres = 0; ///< The distance behind the army's front line.

    bool operator==(const PlacedBlock &) const = default;
    int row() const { return static_cast<int>(std::floor(backMetres / blockMetres + 0.5F)); }
};

/// Blocks by sector, then line, then slot. Soldiers without a slot form a reserve line behind the center.
using PlacedBlocks = std::vector<PlacedBlock>;

struct SlotShare {
    LinePlace line;
    int slot = 0;
    int contingent = 0;
    int soldiers = 0;
};

/// Performs the first step. Soldiers without a slot are left out.
std::vector<SlotShare> sharesOf(const GameConfig &config, const Army &army, const Tactic &tactic);

/// Performs the first two steps, which leave every block at column 0. Problems are reported at `location`.
std::optional<PlacedBlocks> formBlocks(const GameConfig &config, const Army &army, const Tactic &tactic,
                                       std::optional<int> blockSize, const SourceLocation &location,
                                       Diagnostics &diagnostics);

/// Performs the third step. The widest lines are deepened until the army fits `usableColumns`, if that is possible.
void alignBlocks(PlacedBlocks &formation, const Tactic &tactic, int usableColumns = std::numeric_limits<int>::max());

struct ColumnSpan {
    int first = 0;
    int end = 0;

    int width() const { return end - first; }
};
ColumnSpan columnsOf(const PlacedBlocks &formation);

} // namespace acies
