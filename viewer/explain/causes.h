// Puts the causes of a battle's result into words and into JSON.
#pragma once

#include "sim/study/causes/explanation.h"

#include <QString>

namespace acies::viewer {

/// Names what the cause concerns, such as "Rome · Center, line 1".
QString causeTitle(const Battle &battle, const Cause &cause);
/// Quotes the cause's rules, if it has any, and gives the odds as fought and otherwise.
QString causeText(const OrderOfBattle &orderOfBattle, const Explanation &explanation, const Cause &cause);
/// Says what part luck played, or why there are no causes, or that the search is unfinished.
QString conclusionText(const BattleSummary &summary, const Explanation &explanation);
std::string causeJson(const OrderOfBattle &orderOfBattle, const Explanation &explanation, const Cause &cause);

} // namespace acies::viewer
