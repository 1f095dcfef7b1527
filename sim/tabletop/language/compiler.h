// The passes that take a rules file's tree to its flow graph. Each goes on past a fault, to find the others.
#pragma once

#include "sim/tabletop/language/names.h"

namespace acies::board {

/// Gives every global name its meaning, so that a file can use a name above its declaration.
void declare(const Syntax &file, Names &names);
void declareMap(const Syntax &map, Names &names);
void declareTable(const Syntax &syntax, Names &names);
void compileRoutines(const Syntax &file, Names &names);

} // namespace acies::board
