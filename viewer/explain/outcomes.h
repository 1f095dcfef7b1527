// Describes a battle's result in words.
#pragma once

#include "sim/study/odds.h"
#include "viewer/text/terms.h"

namespace acies::viewer {

/// Says who won and when, such as "Blue wins after 41:10".
QString verdictText(const Battle &battle, const Result &result);
/// Returns the first side's plan, the seed and the result: "Hammer and anvil • seed 7 • Blue wins after 41:10".
QString summaryText(const BattleSummary &summary);
/// Returns a sentence for each side, such as "Blue lost 600 of 11,000 (5%)."
QStringList briefLossesText(const Battle &battle, const Result &result);

/// Describes a side's losses, such as "Blue: of 11,000 soldiers, 600 lost (5.5%; 200 of them in flight), …".
QString lossesText(const Battle &battle, const Result &result, Side us);

} // namespace acies::viewer
