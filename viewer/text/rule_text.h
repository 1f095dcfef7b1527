// Puts a rule into words: its events, places, formation and order.
#pragma once

#include "viewer/text/terms.h"

namespace acies::viewer {

/// The parts of a rule, other than its event, order and formation, that are explained to the player.
enum class Clause : std::uint8_t { ToPoint, ToGround, ToLandmark, ToFriend, ToEnemy, Face, NoPursuit, Until };
constexpr auto namesOf(Clause /*tag*/)
{
    return names("to_point", "to_ground", "to_landmark", "to_friend", "to_enemy", "face", "no_pursuit", "until");
}
Clause clauseOf(const Place &place);

QString nameOf(Clause clause);
QString nameOf(Formation formation);
QString descriptionOf(Clause clause);
QString descriptionOf(Formation formation);
/// Returns the words that follow "face" or "form", such as "left" or "a square".
QString phraseOf(Facing facing);
QString phraseOf(Formation formation);

QString metresText(float metres);
/// Returns a time such as "2 min", "90 s" or "3 min 20 s".
QString delayText(Seconds seconds);
/// Returns the words that follow "go to", such as "the nearest hill" or "Old Mill (100 m ahead)".
QString placeText(const GameConfig &config, const Place &place);
/// Describes a condition, such as "melee starts in the center".
QString conditionText(const GameConfig &config, const Condition &condition);
/// Describes what a rule has its line do, such as "go to Old Mill, form a square, defend".
QString commandText(const GameConfig &config, const Rule &rule);
/// Describes a whole rule, such as "when melee starts, flank attack".
QString ruleText(const GameConfig &config, const Rule &rule);

} // namespace acies::viewer
