// The rules of a duel file that span several keys. A duel that passes them can always be played to an end.
#pragma once

#include "sim/files/codec.h"
#include "sim/tabletop/duel/duel.h"

namespace acies {

/// `duel` was read from `root` without errors.
void checkDuel(const Node &root, const Reading &reading, const DuelRules &duel);

} // namespace acies
