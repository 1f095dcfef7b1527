// The rules of the games against the computer. Each step changes a `SoloGame`, which can be saved after any of them.
#pragma once

#include "sim/formats/play_files.h"
#include "sim/study/generals/blind_general.h"

namespace acies {

inline constexpr int readingsPerRound = 3;
inline constexpr int winsForAMatch = 3;
inline constexpr int roundsInAMatch = 5;
inline constexpr Seeds challengeSeeds{1, 20};
/// The odds are read on seeds that no round's luck can have.
inline constexpr Seeds readingSeeds{2'000'001, 100};

/// What the steps that fight battles need.
struct GameContext {
    ConfigPtr config;
    int jobs = 1;
    std::function<bool(double)> watch{}; ///< Receives the share done, and returns false to cancel.
    std::function<std::string(const Doctrine &)> nameOf{}; ///< Gives the general's plans their names.
};

/// `mode` is a quick battle or a match.
SoloGame newGame(const GameConfig &config, const std::vector<Period> &periods, SoloGame::Mode mode, int seed);
SoloGame newCampaign(const Campaign &campaign, int seed);

int winsOf(const SoloGame &game);
int defeatsOf(const SoloGame &game);
/// True once the last battle of a quick game, a match or a campaign has been fought. A challenge never ends.
bool isOver(const SoloGame &game);
bool isWon(const SoloGame &game);

/// Returns the campaign's present stage.
const CampaignStage &stageOf(const SoloGame &game);
/// Returns the battle on one of the stage's fields, with a stand-in for the player's army.
Battle offeredBattle(const GameConfig &config, const SoloGame &game, int field);
void chooseField(SoloGame &game, const GameConfig &config, int field);

/// Returns the veterans and the troops that have been bought.
Army armyOf(const SoloGame &game);
int pointsLeft(const GameConfig &config, const SoloGame &game);
/// Buys or gives back one block of an offer. Returns false if that cannot be done.
bool buyBlock(SoloGame &game, const GameConfig &config, std::size_t offer, bool givesBack);

/// Returns the seed of the round's battle, or of the one that was just fought. Nothing that the player does alters it.
Seed luckOf(const SoloGame &game);

// These return false, and leave the game in no state to be kept, if they are cancelled or an army cannot be deployed.

/// Takes the army into the field, where the enemy makes his plan.
bool march(SoloGame &game, const GameContext &context, Diagnostics &diagnostics);
/// Fights the player's plan against the plans that the enemy might use, and never against his real one.
bool readOdds(SoloGame &game, const GameContext &context, Diagnostics &diagnostics);
bool fightRound(SoloGame &game, const GameContext &context, Diagnostics &diagnostics);
/// Goes on from a round that has been fought.
bool nextRound(SoloGame &game, const GameContext &context, Diagnostics &diagnostics);

/// Gives up a campaign's field and its reward, and keeps the army whole. It is no defeat.
void declineBattle(SoloGame &game);
bool mayDecline(const SoloGame &game);

/// Returns the battle with the enemy following one of the guesses.
Battle guessedBattle(const SoloGame &game, const Guess &guess);

/// Adds the soldiers to the contingent of `all` that differs only in its numbers, or else as a new one.
void addTroops(std::vector<Contingent> &all, const Contingent &troops);
/// Fights the battle on each seed. Returns nullopt if that is cancelled, or an army cannot be deployed.
std::optional<Round> scoredRound(const Battle &battle, Seeds seeds, const GameContext &context,
                                 Diagnostics &diagnostics);

} // namespace acies
