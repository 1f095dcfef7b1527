// The tables that a game of Go*Team adds to a report. A team counts as a group, and a board as a step.
#pragma once

#include "playtest/host/session_store.h"
#include "playtest/text/sheet.h"

namespace acies::tabletop {

/// Throws if the record is damaged.
std::vector<playtest::GameSheet> goSheetsOf(std::unique_ptr<playtest::SessionStore> store);

} // namespace acies::tabletop
