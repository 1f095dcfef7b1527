// Results in words.
#pragma once

#include "sim/study/odds.h"
#include "viewer/text/terms.h"

namespace acies {

/// "Blue wins after 41:10"
QString verdictText(const Battle &battle, const Result &result);
/// "Hammer and anvil • seed 7 • Blue wins after 41:10", after the first side's plan.
QString summaryText(const Chronicle &chronicle);
/// "Blue: of 11,000 soldiers, 600 lost (5.5%; 200 of them in flight), …"
QString lossesText(const Battle &battle, const Result &result, Side us);

} // namespace acies
