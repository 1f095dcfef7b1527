// The tables of a replay file. docs/formats.md describes them.
#pragma once

#include "sim/replay/battle_summary.h"

namespace SQLite {
class Database;
}

namespace acies {

inline constexpr int replayApplicationId = 0x41434945; // "ACIE"
inline constexpr int replayFormat = 2;

/// Thrown on reading a value that a valid replay cannot contain.
struct CorruptReplay : std::exception {};

void createTables(SQLite::Database &database);
/// Adds the events, samples and fallen to those written before.
void writeTimeline(SQLite::Database &database, const BattleSummary &summary);
/// Writes the config, battle, result, blocks and rule firings. Call it once.
void writeOutcome(SQLite::Database &database, const BattleSummary &summary);
/// Checks every value, so that the ids in the result can safely be used as indices.
BattleSummary readSummary(const SQLite::Database &database);

} // namespace acies
