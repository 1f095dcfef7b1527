// The report of a playtest: one page, and its tables for spreadsheets.
#pragma once

#include "sim/files/storage.h"

#include <functional>

namespace acies {

/// Writes report.html and the CSV files into `folder`, which it makes, and gives their paths. `goOn` is told the
/// share done, and returns false to cancel. None then, or after errors.
std::vector<Path> writePlaytestReport(const Path &record, const Path &folder, int jobs,
                                      const std::function<bool(double)> &goOn, Diagnostics &diagnostics);

} // namespace acies
