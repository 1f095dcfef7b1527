// Changes to a tactic that must keep it valid.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

namespace acies {

/// A line that suits the army: of the category that has most soldiers for each of its slots, and defending.
Line newLine(const GameConfig &config, const General &general, Sector sector);
/// Rules that watch a line by its number go on watching the same one.
void removeLine(Tactic &tactic, LinePlace place);

/// The indices of a line's rules, highest priority first.
std::vector<int> rulesByPriority(const Line &line);
/// Above all the others.
void addRule(Line &line);
/// Swaps a rule's priority with the next higher (1) or lower (-1).
void shiftRule(Line &line, int index, int step);
/// Adds the keys that the rule's event and order need, and drops those that they do not take.
void tidy(Rule &rule);

} // namespace acies
