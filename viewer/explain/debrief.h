// Describes in words how each line and rule of a plan fared, and where two battles diverge.
#pragma once

#include "sim/replay/debrief.h"
#include "sim/replay/divergence.h"
#include "viewer/text/rule_text.h"

namespace acies::viewer {

/// Describes the troops in some blocks, such as "760 knights in 4 blocks".
QString troopsText(const OrderOfBattle &orderOfBattle, const std::vector<BlockId> &blocks);
/// Describes the losses that a line took and inflicted, whether it broke, and its time spent idle or blocked.
QString outcomeText(const OrderOfBattle &orderOfBattle, const LineReport &line);
/// Returns a short outcome, such as "Last battle: 2 of 8 broke".
QString briefOutcomeText(const LineReport &line);
/// Returns a rule's heading, such as "Rule 2: when melee starts, flank attack."
QString headingText(const GameConfig &config, const RuleReport &report);
/// Says when a rule applied, or why it never did.
QString ruleOutcomeText(const RuleReport &report, Tick lastTick);

QString divergenceText(const OrderOfBattle &orderOfBattle, const Divergence &divergence);

} // namespace acies::viewer
