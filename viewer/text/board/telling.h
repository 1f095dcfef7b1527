// A board game's positions, choices, events and odds in words.
#pragma once

#include "sim/tabletop/board/game.h"
#include "sim/tabletop/board/graph.h"
#include "sim/tabletop/board/odds.h"
#include "viewer/text/words.h"

#include <QStringList>

namespace acies::board {

QString titleOf(const Rules &rules);
/// Its label, or else its name.
QString valueText(const Rules &rules, int sort, int value);
QString actionText(const Rules &rules, int action);
/// "Attack X (B, C, D)".
QString choiceText(const Rules &rules, const Position &position, const Choice &choice);
QString changeText(const Rules &rules, const Effect &change);
QString eventText(const Rules &rules, const Move &move, const BasicEvent &event);
/// Whose turn it is, or how the game ended.
QString statusText(const Rules &rules, const Position &position);
/// What the dialogue asks. Empty once the game is over.
QString promptText(const Rules &rules, const Position &position);
/// The label and value of each variable that the rules show, and of each attribute of the players.
std::vector<std::pair<QString, QString>> shownValues(const Rules &rules, const Position &position);
/// What it is called, and if that is a table's result, what it does.
std::pair<QString, QString> outcomeParts(const Rules &rules, const Position &before, const Outcome &outcome);
QString outcomeText(const Rules &rules, const Position &before, const Outcome &outcome);
QString fractionText(Fraction fraction);
/// With its words in the user's language.
GraphStyle graphStyle();

} // namespace acies::board
