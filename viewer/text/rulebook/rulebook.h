// Every rule and number of a config, as a book.
#pragma once

#include "sim/model/config.h"
#include "viewer/text/rulebook/book.h"

namespace acies {

/// It starts with how `config` differs from `shipped`, if it does.
Book rulebookOf(const GameConfig &config, const GameConfig &shipped);

} // namespace acies
