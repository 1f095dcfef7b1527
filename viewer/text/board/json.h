// A board game's positions, choices, events and odds as JSON, one value a line, under the names that its rules use.
#pragma once

#include "sim/tabletop/board/game.h"
#include "sim/tabletop/board/odds.h"

namespace acies::board {

std::string rulesJson(const std::string &file, const Rules &rules);
std::string graphJson(const std::string &dot);
std::string positionJson(const Game &game);
std::string choiceJson(const Rules &rules, const Position &position, const Choice &choice);
/// `number` counts the events of the game from 1.
std::string eventJson(const Game &game, int move, const BasicEvent &event, int number);
std::string outcomeJson(const Rules &rules, const Outcome &outcome);

} // namespace acies::board
