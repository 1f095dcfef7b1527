// A plan, and a change to one, in words.
#pragma once

#include "sim/model/playtest.h"
#include "viewer/text/terms.h"

namespace acies {

QString nameOf(Aid aid);
/// A sentence for each line: its troops, and its rules from the lowest.
QStringList planLines(const GameConfig &config, const Tactic &tactic);
/// The lines that are new or different, and those that have gone.
QString planChangeText(const GameConfig &config, const Tactic &before, const Tactic &after);

} // namespace acies
