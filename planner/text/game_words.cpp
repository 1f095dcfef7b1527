#include "planner/text/game_words.h"

#include "sim/game/challenge.h"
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
            sentences << Words::tr("The objective, %2, is held by %1. The other side must take it, or break the army.")
                             .arg(withArticle(sideName(battle, *landmark.heldBy)), translatedText(landmark.name));
    return sentences.join(' ');
}

QString gameTitle(const SoloGame &game)
{
    switch (game.mode) {
    case SoloGame::Mode::Quick: return Words::tr("Quick battle • %1").arg(nameOf(*game.battle));
    case SoloGame::Mode::Match:
        return Words::tr("Match • %1 • %2 to %3")
            .arg(nameOf(*game.battle), countText(winsOf(game)), countText(defeatsOf(game)));
    case SoloGame::Mode::Challenge: return Words::tr("Challenge • %1").arg(nameOf(*game.battle));
    case SoloGame::Mode::Campaign: break;
    }
    return Words::tr("%1 • battle %2 of %3")
        .arg(translatedText(game.campaign->name),
             countText(std::ssize(game.rounds) + (game.phase == SoloGame::Phase::Fought ? 0 : 1)),
             countText(std::ssize(game.campaign->stages)));
}

QStringList briefingText(const GameConfig &config, const SoloGame &game)
{
    const Battle &battle = *game.battle;
    QStringList task{Words::tr("You command %1.").arg(withArticle(sideName(battle, 0)))};
    for (const Landmark &landmark : battle.field.landmarks)
        if (landmark.heldBy)
            task << (landmark.heldBy == 0 ? Words::tr("You hold the objective, %1, so the enemy has to attack.")
                                          : Words::tr("The enemy holds the objective, %1. Take it, or break his army."))
                        .arg(translatedText(landmark.name));
    QStringList paragraphs{task.join(' '),
                           Words::tr("The enemy has %1.").arg(armyText(config, battle.sides[1].army.contingents))};
    if (game.mode != SoloGame::Mode::Challenge)
        paragraphs << characterText(game.character);
    if (game.phase == SoloGame::Phase::Planning)
        paragraphs << Words::tr("The map shows only what your scouts saw.");
    if (game.phase == SoloGame::Phase::Planning && game.campaign
        && game.rounds.size() + 1 < game.campaign->stages.size())
        paragraphs << Words::tr("If most of your army retreats by order before it breaks, that is no defeat.");
    return paragraphs;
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

QString challengeScoreText(const GameConfig &config, const SoloGame &game)
{
    if (game.rounds.empty())
        return Words::tr("There is no attempt yet.");
    const std::size_t best = bestAttemptOf(config, game);
    return Words::tr("First attempt: %1.\nBest, attempt %2 of %3: %4.")
        .arg(attemptText(config, game.rounds.front()), countText(static_cast<std::int64_t>(best) + 1),
             countText(std::ssize(game.rounds)), attemptText(config, game.rounds[best]));
}

} // namespace acies::planner
