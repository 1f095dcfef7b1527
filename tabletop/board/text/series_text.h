// Describes the result of a series of games.
#pragma once

#include "tabletop/board/core/series.h"

#include <QStringList>

namespace acies::tabletop {

QStringList seriesLines(const board::GameRules &rules, const board::SeriesTally &tally);
std::string seriesJson(const board::GameRules &rules, const board::SeriesTally &tally);

} // namespace acies::tabletop
