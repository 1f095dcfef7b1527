// Why a block is doing what it does, and what happened to it, in sentences.
#pragma once

#include "sim/replay/frame.h"
#include "viewer/text/terms.h"

namespace acies {

/// What it is doing, after anything that keeps it from its order.
QString whyText(const Chronicle &chronicle, const Frame &frame, BlockId id);
/// "Rule 2 applies: when melee starts, flank attack."
QString ruleInForceText(const Chronicle &chronicle, const Frame &frame, BlockId id);
/// "Blue knights: 120 m away, attacking it"
QString targetText(const Muster &muster, const Frame &frame, BlockId id, const ScoredTarget &target);
QString eventText(const Muster &muster, const BattleEvent &event);

} // namespace acies
