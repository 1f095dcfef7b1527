// Puts the games against the computer into words: generals, their plans, objectives and scores.
#pragma once

#include "sim/game/game_steps.h"

#include <QString>

namespace acies::planner {

/// Names a plan by what its foot and its horse do, such as "Wait and counter, with an ambush".
QString doctrineName(const Doctrine &doctrine);

/// Says what a general of this character tends to do.
QString characterText(Character character);

/// Says who holds a battle's objective, and so who must attack. It is empty if there is none.
QString objectiveText(const Battle &battle);

/// Says where a game stands, such as "Match at Beacon Hill • 2 to 1".
QString gameTitle(const SoloGame &game);

/// Returns what the player knows before a battle, as a few short paragraphs.
QStringList briefingText(const GameConfig &config, const SoloGame &game);

/// Lists an army's troops, such as "3,000 spearmen and 440 veteran knights".
QString armyText(const GameConfig &config, const std::vector<Contingent> &troops);

/// Gives the score of one attempt at a challenge.
QString attemptText(const GameConfig &config, const Round &round);

/// Gives the scores of a challenge's first attempt and of its best, one on each line.
QString challengeScoreText(const GameConfig &config, const SoloGame &game);

} // namespace acies::planner
