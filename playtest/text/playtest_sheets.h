// The tables of a playtest's report.
#pragma once

#include "playtest/session/findings.h"
#include "playtest/text/sheet.h"

namespace acies::playtest {

QString groupName(const PlaytestFindings &findings, std::optional<int> group);
QString stepName(const PlaytestFindings &findings, std::optional<int> step);
LabelledValue sideCell(const PlaytestFindings &findings, Side us);
LabelledValue scoreCell(const Odds &odds, Side us);
/// An answer such as "4" is a number to a spreadsheet too, provided that it reads back as it was given.
SheetCell answerCell(const QString &answer);
bool isScripted(const PlaytestFindings &findings, PersonId person);

/// A row for each battle and commander. `replayName` gives the path of a battle's replay in the report's folder.
Sheet battlesSheet(const PlaytestFindings &findings, const std::function<std::string(int)> &replayName);
/// A row for each step that each player has left.
Sheet timesSheet(const PlaytestFindings &findings);
Sheet playersSheet(const PlaytestFindings &findings);
/// A row for each player, step and side in which the player submitted a plan.
Sheet stepsSheet(const PlaytestFindings &findings);
Sheet plansSheet(const PlaytestFindings &findings);
Sheet answersSheet(const PlaytestFindings &findings);
Sheet notesSheet(const PlaytestFindings &findings);
/// A row for each entry of the journal, in its order.
Sheet actionsSheet(const PlaytestFindings &findings);

} // namespace acies::playtest
