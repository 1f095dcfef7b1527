// Opens the SQLite files that Acies keeps, which may have come from anyone.
#pragma once

#include "sim/files/storage.h"

#include <memory>

namespace SQLite {
class Database;
class Exception;
} // namespace SQLite

namespace acies {

using DatabasePtr = std::shared_ptr<SQLite::Database>;

/// Read from the file's first bytes; 0 if they are cut short. Nothing unless they are SQLite's.
std::optional<int> applicationIdOf(const Path &path);

// The next four throw SQLite::Exception. A stranger's file may hold views and triggers, and none of them is run.

/// Waits a few seconds for a writer, and undoes what a dead one left unfinished. Where that needs a folder that cannot
/// be written, it reads a private copy.
DatabasePtr openToRead(const Path &path);
/// Every commit is on the disk when it returns.
DatabasePtr openToWrite(const Path &path);
/// For a `PendingFile`, which nobody else sees, and so needs no locks or journal.
DatabasePtr openPending(const Path &path);
/// A temporary database, which is gone once it is closed.
DatabasePtr openTemporary();

/// Makes `to` a copy of `from` as it is at one moment. Throws SQLite::Exception.
void copyDatabase(SQLite::Database &from, SQLite::Database &to);

/// SQLite would play the journals of an earlier file into a new one of the same name.
void removeJournalsOf(const Path &path);

/// Reports a lock, or a fault of the disk or of permissions, as what it is. Anything else is reported as `ifDamaged`.
void reportReadingFault(const Path &path, const std::exception &fault, Problem ifDamaged, Diagnostics &diagnostics);
void reportWritingFault(const Path &path, const SQLite::Exception &fault, Diagnostics &diagnostics);

} // namespace acies
