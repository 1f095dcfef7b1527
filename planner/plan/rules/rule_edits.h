// Edits that keep a line's rules valid.
#pragma once

#include "sim/model/tactic.h"

namespace acies::planner {

/// Returns the indices of a line's rules in the order in which their events usually come.
std::vector<int> rulesInOrderOfTime(const Line &line);
/// Returns the index of a rule that comes earlier than this one and yet wins over it, if there is one.
std::optional<int> earlierWinnerOver(const Line &line, int index);

/// Adds a rule that wins over all the others, and returns its index. Its event is the one that usually follows the
/// line's last order, or that suits the rule's own order.
int addRule(Line &line, Rule rule);
/// Swaps a rule's priority with that of the next higher rule (`step` 1) or the next lower one (-1).
void shiftRule(Line &line, int index, int step);
/// Adds the keys that the rule's events and order need, and removes those that they do not take.
void normaliseRule(Rule &rule);

} // namespace acies::planner
