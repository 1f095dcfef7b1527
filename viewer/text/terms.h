// The players' words for the parts of a plan and of a battle.
#pragma once

#include "sim/replay/chronicle.h"
#include "viewer/text/words.h"

namespace acies {

QString nameOf(Sector sector);
QString nameOf(Order order);
QString nameOf(Experience experience);
QString nameOf(State state);
QString nameOf(Cause cause);
/// As it reads after "when": "melee starts".
QString phraseOf(Event event);
/// "in the center"; with none, where the event is looked for by default.
QString phraseOf(std::optional<Scope> scope, Event event);
/// As a thing inside a sentence: "the enemy's missiles".
QString phraseOf(Cause cause);
/// A sentence or two on what troops do under an order.
QString descriptionOf(Order order);
QString descriptionOf(Event event);

QString nameOf(const Tactic &tactic);
QString nameOf(const Army &army);
QString nameOf(const Battle &battle);

/// "Center, line 1", or "Reserve".
QString lineName(const Tactic &tactic, LinePlace place);
/// "melee starts in the center"
QString conditionText(const Rule &rule);
/// "when melee starts, flank attack"
QString ruleText(const Rule &rule);

QString sideName(const Battle &battle, Side us);
/// The same for a name that may be empty.
QString sideName(const std::string &name, Side us);
/// A side's name as it reads inside a sentence, where a language may give it an article: "a França".
QString withArticle(const QString &side);
/// Its category, "Empty" or "Gap".
QString nameOf(const GameConfig &config, const Slot &slot);
QString categoryName(const GameConfig &config, const std::string &id);
/// The contingent's own name, or its type's as it reads inside a sentence.
QString troopsName(const GameConfig &config, const Contingent &contingent);
/// A contingent's own name, fit to follow an article and to be the plural subject of a sentence.
QString ownNamePhrase(const Contingent &contingent);
/// False if it has no name, or only that of its type.
bool hasOwnName(const GameConfig &config, const Contingent &contingent);
/// "Rome's legions"
QString possessive(const QString &owner, const QString &thing);
/// "Red swordsmen".
QString blockName(const Muster &muster, BlockId id);
/// The same, as it reads inside a sentence.
QString blockPhrase(const Muster &muster, BlockId id);

/// "12:40 · Red swordsmen"
QString noteHeading(const Muster &muster, const Note &note);

} // namespace acies
