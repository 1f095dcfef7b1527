#include "planner/text/game_words.h"

#include "sim/model/rating.h"
#include "viewer/text/terms.h"

namespace acies::planner {

using namespace viewer;

QString doctrineName(const Doctrine &doctrine)
{
    // Both lists are in the order of their enums.
    const QStringList foot{Words::tr("Straight attack"),      Words::tr("Left wing first"),
                           Words::tr("Right wing first"),     Words::tr("Shoot, then attack"),
                           Words::tr("Wait and counter"),     Words::tr("Stand firm"),
                           Words::tr("Hold the high ground"), Words::tr("Give ground")};
    const QStringList horse{Words::tr("%1, horse ahead"),       Words::tr("%1, horse at the bows"),
                            Words::tr("%1, wide sweep"),        Words::tr("%1, late flank attack"),
                            Words::tr("%1, horse to the rear"), Words::tr("%1, horse held back"),
                            Words::tr("%1, with an ambush")};
    return horse[static_cast<int>(doctrine.horse)].arg(foot[static_cast<int>(doctrine.foot)]);
}

QString characterText(Character character)
{
    switch (character) {
    case Character::Rash: return Words::tr("Their general is rash: he sends everyone forward at once.");
    case Character::Cautious:
        return Words::tr("Their general is cautious: he lets you come, and keeps his horse in hand.");
    case Character::Horseman: return Words::tr("Their general is fond of horse: he masses it on one wing.");
    case Character::Ambusher:
        return Words::tr("Their general is fond of ambush: he waits, and then strikes from the woods or from behind.");
    case Character::Balanced: break;
    }
    return Words::tr("Their general has no habits that anyone knows of.");
}

QString objectiveText(const Battle &battle)
{
    QStringList sentences;
    for (const Landmark &landmark : battle.field.landmarks)
        if (landmark.heldBy)
            sentences << Words::tr("%1 holds the objective, %2. To win, %3 must take it or break the other army.")
                             .arg(capitalised(withArticle(sideName(battle, *landmark.heldBy))),
                                  translatedText(landmark.name),
                                  withArticle(sideName(battle, enemyOf(*landmark.heldBy))));
    return sentences.join(' ');
}

QString armyText(const GameConfig &config, const std::vector<Contingent> &troops)
{
    QStringList parts;
    for (const Contingent &one : troops)
        parts << countText(one.soldiers) + ' ' + troopsName(config, one)
                + (one.experience == Experience::Trained ? QString()
                                                         : " (" + uncapitalised(nameOf(one.experience)) + ')');
    return listText(parts);
}

QString attemptText(const GameConfig &config, const Round &round)
{
    return Words::tr("%1 wins of %2, with %3 points, losing %4 soldiers a battle")
        .arg(countText(round.wins), countText(challengeSeeds.count), countText(std::llround(cost(config, round.army))),
             decimalText(1.0 * round.lost / challengeSeeds.count, 0));
}

QString challengeScoreText(const GameConfig &config, const Game &game)
{
    if (game.rounds.empty())
        return Words::tr("There is no attempt yet.");
    const std::size_t best = bestAttemptOf(config, game);
    return Words::tr("First attempt: %1.\nBest, attempt %2 of %3: %4.")
        .arg(attemptText(config, game.rounds.front()), countText(static_cast<std::int64_t>(best) + 1),
             countText(std::ssize(game.rounds)), attemptText(config, game.rounds[best]));
}

} // namespace acies::planner
