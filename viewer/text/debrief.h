// The debrief of a line, and the parting of two battles, in words.
#pragma once

#include "sim/replay/debrief.h"
#include "sim/replay/parting.h"
#include "viewer/text/terms.h"

namespace acies {

/// "760 knights in 4 blocks"
QString troopsText(const Muster &muster, const std::vector<BlockId> &blocks);
/// Its losses given and taken, what became of it, and its time idle or blocked.
QString outcomeText(const LineRecord &line);
/// "Last battle: 2 of 8 broke"
QString briefOutcomeText(const LineRecord &line);
/// "Rule 2: when melee starts, flank attack."
QString headingText(const RuleRecord &record);
/// When it applied, or why it never did.
QString fateText(const RuleRecord &record, Tick lastTick);

QString partingText(const Muster &muster, const Parting &parting);

} // namespace acies
