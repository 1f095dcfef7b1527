// Writes the report of one or more records: an HTML page, its tables as CSV files, and the replays.
#pragma once

#include "sim/io/storage.h"

#include <functional>

namespace acies::playtest {

/// Creates `folder`, writes the report into it, and returns their paths. `keepGoing` receives the
/// fraction done, and returns false to cancel. Returns no paths if cancelled or after errors.
std::vector<Path> writePlaytestReport(const std::vector<Path> &records, const Path &folder, int jobs,
                                      const std::function<bool(double)> &keepGoing, Diagnostics &diagnostics);

} // namespace acies::playtest
