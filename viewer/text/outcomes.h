// Results and odds in words.
#pragma once

#include "sim/study/odds.h"
#include "viewer/text/terms.h"

namespace acies {

/// "Blue wins after 41:10"
QString verdictText(const Battle &battle, const Result &result);
/// "Blue: 11,000 soldiers; 600 lost (5.5%), …"
QString lossesText(const Battle &battle, const Result &result, Side us);
QString oddsText(const Battle &battle, const Odds &odds);

} // namespace acies
