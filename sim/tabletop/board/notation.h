// Choices as they are typed and saved: "move A 0801", "attack X {B,C}", "pick 0304" and "done".
#pragma once

#include "sim/tabletop/board/position.h"

namespace acies::board {

/// The type of a choice's argument, in the position where it is made.
Type typeOfArgument(const Rules &rules, const Position &position, const Choice &choice, std::size_t argument);
/// The first argument that is written. An action's player is not.
inline std::size_t firstWritten(const Choice &choice) { return choice.action >= 0 ? 1 : 0; }

std::string notationOf(const Rules &rules, const Position &position, const Choice &choice);
/// A choice of the right shape, which may yet be illegal.
std::optional<Choice> choiceFrom(const Rules &rules, const Position &position, std::string_view notation);

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators = " \t\r");

} // namespace acies::board
