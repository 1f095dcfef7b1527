// Loads and writes the files of games against the computer: periods, campaigns, and saved games and challenges.
#pragma once

#include "sim/formats/config_files.h"
#include "sim/model/game.h"

namespace acies {

/// Reads a battle that may come from a stranger, and so must not make us read other files.
Codec<Battle> wholeBattleCodec();
/// Returns the shipped config with the mod whose text is in a file's key `mod`, or null after errors.
ConfigPtr configCarriedBy(const Node &root, Diagnostics &diagnostics);

const Codec<Period> &periodCodec();
const Codec<Campaign> &campaignCodec();
const Codec<SoloGame> &gameCodec();

std::optional<Period> loadPeriod(const Path &path, const GameConfig *config, Diagnostics &diagnostics);
std::optional<Campaign> loadCampaign(const Path &path, const GameConfig *config, Diagnostics &diagnostics);

/// Loads the shipped periods, or those in `paths` if there are any. Returns none after errors.
std::vector<Period> loadPeriods(const std::vector<Path> &paths, const GameConfig &config, Diagnostics &diagnostics);

/// A game's file holds its own mod, and refers to no other file.
struct LoadedGame {
    SoloGame game;
    ConfigPtr config;
};

std::optional<LoadedGame> loadGame(const Path &path, Diagnostics &diagnostics);
std::string gameText(const LoadedGame &loaded);

} // namespace acies
