// The words for the rules and happenings of Go*Team.
#pragma once

#include "sim/tabletop/go/views.h"
#include "viewer/text/words.h"

namespace acies {

QString nameOf(GoPrisonerRule rule);
QString nameOf(GoScoring scoring);
QString goSchemeName(PacingScheme scheme);
QString helpOf(GoPrisonerRule rule);

/// Empty for a number that is no team's.
QString goTeamName(const GoSetup &setup, int team);
QString goTeamNames(const GoSetup &setup, const std::vector<int> &teams);
QString goBoardName(int board);
QString goIllegalMoveText(const GoIllegalMove &move);
/// The rules of a board, a line each. `team` is 0 for the staff.
QString goRulesText(const GoSetup &setup, int board, GoPrisonerRule rule, int team);
/// Of a finished board.
QString goResultText(const GoSetup &setup, const GoBoardView &board);

} // namespace acies
