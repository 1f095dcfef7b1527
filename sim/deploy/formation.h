// The paper's three steps of placement: contingents to slots, slots to blocks, blocks to columns and rows.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"
#include "sim/model/diagnostic.h"

#include <limits>

namespace acies {

struct PlacedBlock {
    LinePlace line;
    int slot = 0; ///< From 0.
    int contingent = 0; ///< Its position in the army.
    int soldiers = 0;
    int column = 0; ///< Grows to the army's right. Column 0 is the first to the right of the middle.
    float backMetres = 0; ///< Behind the army's front line.
    float thinning = 1; ///< How many times as thin as it would be without its line's `spread`.

    bool operator==(const PlacedBlock &) const = default;
    int row() const { return static_cast<int>(std::floor(backMetres / blockMetres + 0.5F)); }
};

/// Blocks by sector, then line, then slot. Soldiers without a slot form a reserve line behind the center.
using Formation = std::vector<PlacedBlock>;

/// The first two steps, which leave every block at column 0. Problems are reported at `place`.
std::optional<Formation> formBlocks(const GameConfig &config, const Army &army, const Tactic &tactic,
                                    std::optional<int> blockSize, const Place &place, Diagnostics &diagnostics);

/// The third step. The widest lines fold deeper until the army fits `usableColumns`, if it can.
void alignBlocks(Formation &formation, const Tactic &tactic, int usableColumns = std::numeric_limits<int>::max());

struct ColumnSpan {
    int first = 0;
    int end = 0;

    int width() const { return end - first; }
};
ColumnSpan columnsOf(const Formation &formation);

} // namespace acies
