// Builds the rulebook, which describes the game's mechanics and lists every value in a config.
#pragma once

#include "sim/model/config.h"
#include "viewer/document/book.h"

namespace acies::planner {

/// If `config` differs from `shipped`, the book's first chapter lists the differences.
viewer::Book rulebookOf(const GameConfig &config, const GameConfig &shipped);

/// Returns the chapter on the events, orders, places and formations of a plan.
viewer::Chapter ordersChapter();

} // namespace acies::planner
