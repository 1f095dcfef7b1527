// The words for what is the same in every hosted game: roles, refusals, turns, and the host's own journal entries.
#pragma once

#include "sim/hosting/ledger.h"
#include "sim/hosting/scheduler.h"
#include "viewer/text/words.h"

namespace acies {

QString nameOf(Role role);
QString refusalText(const Refused &refusal);
/// Whether and when a team may move. Empty if it may, with no hurry.
QString windowText(const MoveWindow &window, int team, Millis now);
/// A value of an entry as text; empty if it has none.
QString detailText(const Json &details, const char *key);
/// Nothing for an entry that is a game's own.
std::optional<QString> hostEntryText(const JournalEntry &entry);

} // namespace acies
