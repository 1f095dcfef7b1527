// What is wrong with a board game's rules, a saved game or a move, and what would do, in words.
#pragma once

#include "sim/tabletop/language/fault.h"
#include "viewer/text/words.h"

namespace acies::board {

QString faultText(const Fault &fault);
/// "FILE:LINE:COLUMN: error: …", which editors can jump to. `linesBefore` are those of the file above the rules.
QString faultText(const Fault &fault, const std::string &file, int linesBefore = 0);

} // namespace acies::board
