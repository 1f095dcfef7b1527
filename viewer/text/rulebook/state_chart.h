// A block's states, drawn and listed from the table of transitions that the simulator runs.
#pragma once

#include "sim/model/config.h"
#include "viewer/text/rulebook/book.h"

namespace acies {

/// An arrow for each pair of states that a transition joins, with the numbers of its triggers.
Drawing stateChart();
BookTable triggerTable(const CombatConstants &combat);

} // namespace acies
