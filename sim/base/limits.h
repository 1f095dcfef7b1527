// The largest inputs that Acies accepts. docs/limits.md lists them for users.
#pragma once

#include "sim/base/units.h"

namespace acies::limits {

inline constexpr std::size_t fileBytes = std::size_t{16} << 20;
inline constexpr int entriesInAMod = 10'000; ///< Files and folders of any kind, at any depth.
inline constexpr int yamlDepth = 40;
inline constexpr std::size_t yamlValues = 300'000; ///< Counted with every alias expanded.
inline constexpr std::size_t keysInAMap = 1'000; ///< This also limits the entries in a table of the config.
/// This is more than any text field in the window can hold.
inline constexpr std::size_t textBytes = std::size_t{128} << 10;
inline constexpr int piecesInAPackage = 100; ///< Of each kind.
inline constexpr int soldiersPerSide = 10'000'000;
inline constexpr int contingentsPerSide = 10'000;
inline constexpr int blocksPerSide = 20'000;
inline constexpr int fieldCells = 2'000; ///< Along either edge.
inline constexpr float metres = 100'000;
inline constexpr int linesPerSector = 20; ///< All the lines of an army must fit a 64-bit set.
inline constexpr int rulesPerLine = 5;
inline constexpr int waypoints = 10;
inline constexpr int landmarks = 100;
inline constexpr Seconds duration = 24 * 3600;
inline constexpr int runs = 100'000'000;
inline constexpr int shards = 100'000;
inline constexpr std::size_t tournamentBattles = 20'000;

} // namespace acies::limits
