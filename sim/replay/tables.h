// The tables of a replay file. docs/formats.md describes them.
#pragma once

#include "sim/replay/chronicle.h"

namespace SQLite {
class Database;
}

namespace acies {

inline constexpr int replayApplicationId = 0x41434945; // "ACIE"
inline constexpr int replayFormat = 1;

/// Thrown on a value that no recording can have made.
struct Damage : std::exception {};

void createTables(SQLite::Database &database);
/// Adds the events, samples and fallen to those written before.
void writeCourse(SQLite::Database &database, const Chronicle &chronicle);
/// All the rest, once.
void writeOutcome(SQLite::Database &database, const Chronicle &chronicle);
/// Every value is checked, so that ids can be used as indices afterwards.
Chronicle readChronicle(const SQLite::Database &database);

} // namespace acies
