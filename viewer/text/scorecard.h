// The historical scorecard in words.
#pragma once

#include "sim/study/scorecard.h"
#include "viewer/text/terms.h"

namespace acies {

/// A heading, and a marked line for each thing compared.
QString scoreText(const Battle &battle, const Score &score);
QString marksText(const Marks &marks);

} // namespace acies
