// Puts the causes of a battle's result into words and into JSON.
#pragma once

#include "sim/study/causes/explanation.h"

#include <QString>

namespace acies::viewer {

/// Returns when a variation's subject came into play, and a block that it concerns. Most are there from the start.
std::pair<Tick, BlockId> momentOf(const BattleSummary &summary, const Variation &variation);

// These three address the side `you`, if it is given, in the second person.

/// Says what was done, such as "Your knights went over to the attack at 12:40".
QString causeTitle(const BattleSummary &summary, const Cause &cause, std::optional<Side> you = {});

/// Quotes the cause's rules, if it has any, and gives the odds as fought and otherwise.
QString causeText(const OrderOfBattle &orderOfBattle, const Explanation &explanation, const Cause &cause,
                  std::optional<Side> you = {});

/// Says what part luck played, or why there are no causes, or that the search is unfinished.
QString conclusionText(const BattleSummary &summary, const Explanation &explanation, std::optional<Side> you = {});
std::string causeJson(const BattleSummary &summary, const Explanation &explanation, const Cause &cause);

} // namespace acies::viewer
