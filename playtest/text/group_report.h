// The parts of a report that set groups of players side by side, within one record or across several.
#pragma once

#include "playtest/session/findings.h"
#include "playtest/text/sheet.h"

namespace acies::playtest {

/// The groups, in all the records, that have one name and fought the same battle under the same config.
struct Cohort {
    QString name;
    std::vector<std::pair<const PlaytestFindings *, int>> groups;
};

/// Two cohorts that would have the same name get a record's name after it.
std::vector<Cohort> cohortsOf(const std::vector<std::pair<QString, PlaytestFindings>> &records);

struct GroupTables {
    viewer::Chapter chapter;
    Sheet sheet;
};

/// Counts the players who meet each measure or gave each answer.
GroupTables groupCounts(const std::vector<Cohort> &cohorts);
/// Gives each cohort's figures with intervals and charts, and how they differ from the first cohort's.
GroupTables groupComparison(const std::vector<Cohort> &cohorts);

} // namespace acies::playtest
