// The problems that only playtests and their records can have.
#pragma once

#include "sim/base/diagnostic.h"

namespace acies::playtest::problems {

/// Details: name.
inline constexpr ProblemCode sameGroupName =
    problemWithMessage("acies::Words", "two groups are called '%1'; rename one");
/// Details: name.
inline constexpr ProblemCode groupWithoutTeam = problemWithMessage(
    "acies::Words",
    "no team of these matches takes the group '%1'; set it as a team's 'group', or leave 'group' out "
    "of one team");
/// Details: name.
inline constexpr ProblemCode groupWithoutRival = problemWithMessage(
    "acies::Words", "the group '%1' would meet only groups with other mods here; both sides of a battle need the same");
inline constexpr ProblemCode notARecord = problemWithMessage("acies::Words", "this is not the record of a playtest");
inline constexpr ProblemCode damagedRecord = problemWithMessage(
    "acies::Words", "this record is damaged, or of a game that this Acies does not know; get another copy");
inline constexpr ProblemCode recordInUse =
    problemWithMessage("acies::Words", "another host is running from this record; stop that one first");
inline constexpr ProblemCode otherPlaytest =
    problemWithMessage("acies::Words",
                       "this is the record of another playtest, or of this one before it was changed. Host the "
                       "record itself to go on with it, or choose another name for the new one");
/// Details: system's reason.
inline constexpr ProblemCode cannotListen =
    problemWithMessage("acies::Words", "cannot listen here: %1. Choose another address or port");

} // namespace acies::playtest::problems
