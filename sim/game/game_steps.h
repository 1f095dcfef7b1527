// The rules of the games against the computer. Each step changes a `Game`, which can be saved after any of them.
#pragma once

#include "sim/formats/play_files.h"
#include "sim/study/generals/blind_general.h"

namespace acies {

inline constexpr int readingsPerRound = 3;
inline constexpr int winsForAMatch = 3;
inline constexpr int roundsInAMatch = 5;
inline constexpr Seeds challengeSeeds{1, 20};

/// What the steps that fight battles need.
struct GameContext {
    ConfigPtr config;
    int jobs = 1;
    std::function<bool(double)> watch{}; ///< Receives the share done, and returns false to cancel.
    std::function<std::string(const Doctrine &)> nameOf{}; ///< Gives the general's plans their names.
};

/// `mode` is a quick battle or a match.
Game newGame(const GameConfig &config, const std::vector<Period> &periods, Game::Mode mode, int seed);
Game newCampaign(const Campaign &campaign, int seed);
/// The plan of the side `author` becomes the enemy's, and the other side's plan is left out.
Game newChallenge(const GameConfig &config, Battle battle, Side author);

int winsOf(const Game &game);
int defeatsOf(const Game &game);
/// True once the last battle of a quick game, a match or a campaign has been fought. A challenge never ends.
bool isOver(const Game &game);
bool isWon(const Game &game);

/// Returns the campaign's present stage.
const CampaignStage &stageOf(const Game &game);
/// Returns the battle on one of the stage's fields, with a stand-in for the player's army.
Battle offeredBattle(const GameConfig &config, const Game &game, int field);
void chooseField(Game &game, const GameConfig &config, int field);

/// Returns the veterans and the troops that have been bought.
Army armyOf(const Game &game);
int pointsLeft(const GameConfig &config, const Game &game);
/// Buys or gives back one block of an offer. Returns false if that cannot be done.
bool buyBlock(Game &game, const GameConfig &config, std::size_t offer, bool givesBack);

/// Returns the seed of the round's battle, or of the one that was just fought. Nothing that the player does alters it.
Seed luckOf(const Game &game);

// These return false, and leave the game in no state to be kept, if they are cancelled or an army cannot be deployed.

/// Takes the army into the field, where the enemy makes his plan.
bool march(Game &game, const GameContext &context, Diagnostics &diagnostics);
/// Fights the player's plan against the plans that the enemy might use, and never against his real one.
bool readOdds(Game &game, const GameContext &context, Diagnostics &diagnostics);
bool fightRound(Game &game, const GameContext &context, Diagnostics &diagnostics);
/// Goes on from a round that has been fought.
bool nextRound(Game &game, const GameContext &context, Diagnostics &diagnostics);

/// Gives up a campaign's field and its reward, and keeps the army whole. It is no defeat.
void declineBattle(Game &game);
bool mayDecline(const Game &game);

/// Returns the battle with the enemy following one of the guesses.
Battle guessedBattle(const Game &game, const Guess &guess);

/// Returns the index of a challenge's best attempt: by wins, then by fewest points, then by fewest losses.
std::size_t bestAttemptOf(const GameConfig &config, const Game &game);
/// Fights each attempt at a challenge again, and reports those whose army or score is not as it should be.
bool verifyAttempts(const Game &game, const GameContext &context, const SourceLocation &file, Diagnostics &diagnostics);
/// Returns a hash of what a challenge asks, which its answers share.
std::string challengeCode(const GameConfig &config, const Game &game);

} // namespace acies
