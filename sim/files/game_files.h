// Tactics, armies and battles, from their files and back. Each loader gives nothing after errors.
#pragma once

#include "sim/files/config_files.h"
#include "sim/model/battle.h"
#include "sim/model/expectation.h"
#include "sim/model/playtest.h"

namespace acies {

/// The other files that a battle's file names. An army or tactic that is written inside it has none.
struct BattleLinks {
    PerSide<std::optional<Path>> tactics;
    PerSide<std::optional<Path>> armies;
    std::vector<Path> mods;
};

struct LoadedBattle {
    Battle battle;
    ConfigPtr config;
    PerSide<Place> sidePlaces; ///< Where to report what goes wrong in deploying each side.
    std::optional<Path> path;
    BattleLinks links;
};

struct LoadedPlaytest {
    Playtest playtest;
    Battle battle;
    ConfigPtr config;
    PerSide<Place> sidePlaces;
};

/// With a null config, the names of types and categories go unchecked.
std::optional<Tactic> loadTactic(const Path &path, const GameConfig *config, Diagnostics &diagnostics);
std::optional<Army> loadArmy(const Path &path, const GameConfig *config, Diagnostics &diagnostics);
std::optional<Expectations> loadExpectations(const Path &path, const GameConfig *config, Diagnostics &diagnostics);

/// `mods` lie over the battle's own. `tactics`, if it has two paths, replaces the battle's own.
std::optional<LoadedBattle> loadBattle(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics,
                                       const std::vector<Path> &tactics = {});

std::optional<LoadedPlaytest> loadPlaytest(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics);

/// Reports an army that costs more than the battle allows.
void checkPoints(const GameConfig &config, const Battle &battle, Side us, const Place &place, Diagnostics &diagnostics);

/// The tactic that the history of the battle from `path` offers its loser, if any.
std::optional<Tactic> loadBetterPlan(const Path &path, const LoadedBattle &loaded, Diagnostics &diagnostics);

std::string tacticText(const Tactic &tactic);
std::string armyText(const Army &army);
std::string playtestText(const Playtest &playtest);
/// With the armies and tactics inside it.
std::string battleText(const Battle &battle);

/// Reports, at `place`, the troops and ground that the battle names and the config lacks.
bool fitsConfig(const Battle &battle, const GameConfig &config, const Place &place, Diagnostics &diagnostics);

/// For text that came from no file. It cannot name other files.
std::optional<Tactic> readTacticText(const std::string &text, const GameConfig &config, Diagnostics &diagnostics);
std::optional<Army> readArmyText(const std::string &text, const GameConfig &config, Diagnostics &diagnostics);
std::optional<Battle> readBattleText(const std::string &text, const GameConfig &config, Diagnostics &diagnostics);
std::optional<Playtest> readPlaytestText(const std::string &text, Diagnostics &diagnostics);

} // namespace acies
