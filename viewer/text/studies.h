// The findings of a study in words, in text charts and as a table.
#pragma once

#include "sim/study/findings.h"
#include "viewer/text/terms.h"

namespace acies {

/// "Blue wins 68.0% of 1,000 battles (95% interval 65.0% to 70.8%)."
QString chanceText(const Outline &outline, const Odds &odds, Side us);
QString spreadText(const Outline &outline, const BattleTally &tally, Side us);
/// The paired difference, and whether it is more than luck.
QString differenceText(const Outline &outline, const Tally &tally);
/// Whether any plan beats all the others with every army.
QString championText(const Outline &outline, const League &league);

/// All of it, for a terminal.
QString studyText(const Outline &outline, const Tally &tally);
/// A row for each battle of the study.
std::string studyCsv(const Outline &outline, const Tally &tally);

std::string resultCsvHeading();
std::string resultCsv(const Result &result);

} // namespace acies
