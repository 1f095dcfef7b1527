// A duel in the user's language: what a page shows, the rules, and how it went.
#pragma once

#include "sim/tabletop/duel/bout.h"
#include "viewer/text/words.h"

#include <QStringList>

namespace acies {

/// "Blue" or "Red".
QString bookColourText(Side us);
/// "Parthian (Blue)", since a fighter can meet its like.
QString duellistText(const DuelBooks &books, Side us);
/// "12 ahead", or "4".
QString hourMarkText(int hour);

// These three are not for the lost page.
/// "At 10 o'clock, 45 m away".
QString whereText(const DuelBooks &books, Side us, PageNumber page);
/// "Crossing to your left", and the layers if there are several.
QString courseText(const DuelBooks &books, Side us, PageNumber page);
/// "You score 2 hits", or "No shot".
QString scoringText(const DuelBooks &books, Side us, PageNumber page);

QString victoryText(const Duellist &fighter);
QString shotText(const DuelRules &duel, const DuelShot &shot);
/// The steps of a turn with printed books.
QStringList turnRules(const DuelBooks &books);
QStringList lostPageRules(const DuelBooks &books);
/// Which books this one pairs with.
QString pairingText(const DuelBooks &books, Side us);

/// Who did what, and what came of it.
QString pageTurnText(const DuelBooks &books, const PageTurn &turn);
QString boutResultText(const DuelBooks &books, const BoutResult &result);

} // namespace acies
