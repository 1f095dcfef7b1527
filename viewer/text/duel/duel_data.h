// A pair of duel books for spreadsheets and scripts.
#pragma once

#include "sim/files/storage.h"
#include "sim/tabletop/duel/tables.h"

namespace acies {

struct DuelPaths {
    PerSide<Path> books;
    Path tables;
};

/// In `folder`, named after the duel and its fighters, and the same in every language.
DuelPaths duelPathsIn(const Path &folder, const DuelBooks &books);

/// With a heading, and a line for each book, page and manoeuvre that can be made there.
std::string duelCsv(const DuelBooks &books);
std::string duelJson(const DuelBooks &books, const DuelPaths &paths);

} // namespace acies
