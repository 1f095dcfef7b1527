// Reads and writes the YAML file of a playtest. Each reader returns nothing after errors.
#pragma once

#include "playtest/session/playtest.h"
#include "sim/formats/file_kind.h"
#include "sim/model/battle.h"

namespace acies::playtest {

extern const FileKind playtestFile;

struct LoadedPlaytest {
    Playtest playtest;
    Battle battle;
    ConfigPtr config;
    PerSide<SourceLocation> sidePlaces;
    std::map<int, ConfigPtr> groupConfigs{}; ///< Only for the groups whose mods make another config than `config`.

    /// Groups with equal configs play by the same rules, which are known by the first of them. Without a group, or
    /// for a group that uses `config`, there is no id.
    std::optional<int> rulesOf(std::optional<int> group) const;
    const ConfigPtr &configOf(std::optional<int> group) const
    {
        return group && groupConfigs.contains(*group) ? groupConfigs.at(*group) : config;
    }
};

const Codec<Playtest> &playtestCodec();
/// Loads a playtest and the battle that it names. `mods` are applied after the battle's own, to everyone, except for
/// those that a group names as its own.
std::optional<LoadedPlaytest> loadPlaytest(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics);
std::optional<Playtest> readPlaytestText(const std::string &text, Diagnostics &diagnostics);
std::string playtestText(const Playtest &playtest);
/// Changes only the edited parts of `original`, which may be empty.
std::string editedPlaytestText(const std::string &original, const Playtest &playtest);

} // namespace acies::playtest
