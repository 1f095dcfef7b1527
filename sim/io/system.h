// What the core asks of the operating system beyond the standard library. posix/ and windows/ each define all of it.
#pragma once

#include "sim/io/file_handle.h"

namespace acies {

constexpr int standardOutput = 1;
constexpr int standardError = 2;

/// Makes standard input and output carry bytes unchanged. Windows would otherwise alter their line endings.
void keepStandardStreamsExact();

/// True if the path leads to the file that is open as `descriptor`.
bool leadsTo(const Path &path, int descriptor);

/// After a refusal, `lastSystemError` says why.
bool mayRead(const Path &path);
bool mayWrite(const Path &path);

/// Returns the folder for temporary files, whether or not it exists.
Path temporaryFolder();
/// Creates a folder for this user alone. After a failure, `lastSystemError` says why.
bool createPrivateFolder(const Path &path);

/// Returns the name of SQLite's file system that takes no locks.
const char *sqliteWithoutLocks();

/// Counts the processors that this program is allowed to use.
int usableProcessors();

} // namespace acies
