// The translated names and phrases that players see for the parts of a plan and of a battle.
#pragma once

#include "sim/replay/battle_summary.h"
#include "viewer/text/words.h"

namespace acies::viewer {

QString nameOf(Sector sector);
QString nameOf(Face face);
QString nameOf(Order order);
QString nameOf(Experience experience);
QString nameOf(State state);
QString nameOf(CohesionLossCause cause);
/// Returns the phrase that follows "when", such as "melee starts".
QString phraseOf(Trigger trigger);
/// Returns a phrase such as "in the center". With no scope, it describes where the trigger applies by default.
QString phraseOf(std::optional<Scope> scope, Trigger trigger);
/// Returns a noun phrase for use inside a sentence, such as "the enemy's missiles".
QString phraseOf(CohesionLossCause cause);
/// Returns a sentence or two on what troops do under an order.
QString descriptionOf(Order order);
/// Returns how a story tells that troops took up an order. %1 stands for the troops.
QString storyPatternOf(Order order);
QString descriptionOf(Trigger trigger);

QString nameOf(const Tactic &tactic);
QString nameOf(const Army &army);
QString nameOf(const Battle &battle);

/// Says where a line stands, such as "Center, line 1" or "Reserve".
QString linePosition(const Tactic &tactic, LinePlace place);
/// Returns the line's own name, or else its position.
QString lineName(const Tactic &tactic, LinePlace place);

QString sideName(const Battle &battle, Side us);
/// Returns `name` for display, or "Blue" or "Red" if it is empty.
QString sideName(const std::string &name, Side us);
/// Adds the article that some languages put before a side's name inside a sentence: "a França".
QString withArticle(const QString &side);
/// Returns the name of the slot's category, or "Empty" or "Gap".
QString nameOf(const GameConfig &config, const Slot &slot);
QString categoryName(const GameConfig &config, const std::string &id);
/// Returns the contingent's own name, or else its type's name in the form used inside a sentence.
QString troopsName(const GameConfig &config, const Contingent &contingent);
/// Returns a contingent's own name in a form that can follow an article and be the plural subject of a sentence.
QString ownNamePhrase(const Contingent &contingent);
/// Returns false if the contingent has no name, or has the same name as its type.
bool hasOwnName(const GameConfig &config, const Contingent &contingent);
/// Returns a possessive phrase, such as "Rome's legions".
QString possessive(const QString &owner, const QString &thing);
/// Names a block, such as "Red swordsmen".
QString blockName(const OrderOfBattle &orderOfBattle, BlockId id);
/// Names a block in the form used inside a sentence.
QString blockPhrase(const OrderOfBattle &orderOfBattle, BlockId id);

/// Returns a note's time, and its block and author if it has them, such as "12:40 · Red swordsmen".
QString noteHeading(const OrderOfBattle &orderOfBattle, const Note &note);

} // namespace acies::viewer
