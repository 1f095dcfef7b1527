// Tells whether a battle used the idea that a lesson teaches.
#pragma once

#include "sim/replay/debrief.h"

namespace acies {

/// Judges the first side by its lines that had troops and its rules that applied. `given` is the lesson's own plan.
bool showsSkill(Skill skill, const Tactic &given, const Tactic &fought, const std::vector<LineReport> &debrief);

} // namespace acies
