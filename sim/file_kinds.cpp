// The core's kinds of file: how each is recognised and checked.
#include "sim/formats/game_files.h"
#include "sim/formats/keys.h"
#include "sim/formats/package.h"
#include "sim/formats/play_files.h"
#include "sim/io/database.h"
#include "sim/replay/replay.h"
#include "sim/study/scorecard.h"

namespace acies {
namespace {

template <auto load>
std::string checkWithConfig(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    load(path, loadConfig(mods, diagnostics).get(), diagnostics);
    return {};
}

std::string checkBattle(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    const std::optional<LoadedBattle> loaded = loadBattle(path, mods, diagnostics);
    if (loaded && loaded->battle.lesson && !loaded->battle.lesson->solution.empty())
        loadTactic(resolvePath(path, loaded->battle.lesson->solution), loaded->config.get(), diagnostics);
    if (loaded && loaded->battle.history)
        prepareReenactment(loaded->config, loaded->battle, loadBetterPlan(path, *loaded, diagnostics),
                           loaded->sidePlaces, diagnostics);
    else if (loaded)
        deploy(*loaded->config, loaded->battle, loaded->sidePlaces, diagnostics);
    return {};
}

std::string checkMod(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    std::vector<Path> all = mods;
    all.push_back(path);
    loadConfig(all, diagnostics);
    return {};
}

std::string checkReplay(const Path &path, const std::vector<Path> & /*mods*/, Diagnostics &diagnostics)
{
    const std::shared_ptr<Replay> replay = Replay::open(path, diagnostics);
    for (Tick tick = 0; replay && tick <= replay->lastTick() && replay->frame(tick, diagnostics);)
        tick += ticksPerChunk(replay->orderOfBattle().blocks.size());
    return {};
}

std::string checkPlay(const Path &path, const std::vector<Path> & /*mods*/, Diagnostics &diagnostics)
{
    loadGame(path, diagnostics);
    return {};
}

std::string checkPackage(const Path &path, const std::vector<Path> & /*mods*/, Diagnostics &diagnostics)
{
    loadPackage(path, diagnostics);
    return {};
}

/// Any database that no other kind claims counts as a replay, so that its error message says that it is not one.
bool isMeantAsReplay(const Path &path) { return path.extension() == ".replay" || applicationIdOf(path); }

} // namespace

const FileKind tacticFile{.id = "tactic", .schema = schemaFrom<tacticCodec>, .check = checkWithConfig<loadTactic>};
const FileKind armyFile{.id = "army", .schema = schemaFrom<armyCodec>, .check = checkWithConfig<loadArmy>};
const FileKind battleFile{.id = "battle", .schema = schemaFrom<battleCodec>, .check = checkBattle};
const FileKind configFile{.id = "config", .schema = schemaFrom<configCodec>, .check = checkMod};
const FileKind expectationsFile{
    .id = "expectations", .schema = schemaFrom<expectationsCodec>, .check = checkWithConfig<loadExpectations>};
const FileKind replayFile{.id = "replay", .matchesFile = isMeantAsReplay, .patterns = "*.replay", .check = checkReplay};

const FileKind periodFile{.id = "period",
                          .schema = schemaFrom<periodCodec>,
                          .hasOwnKey = [](const Node &root) { return root.find("army_lists") != nullptr; },
                          .check = checkWithConfig<loadPeriod>};
const FileKind campaignFile{.id = "campaign",
                            .schema = schemaFrom<campaignCodec>,
                            .hasOwnKey = [](const Node &root) { return root.find("stages") != nullptr; },
                            .check = checkWithConfig<loadCampaign>};
const FileKind playFile{.id = "play",
                        .schema = schemaFrom<gameCodec>,
                        .hasOwnKey = [](const Node &root) { return root.find("play") != nullptr; },
                        .check = checkPlay};

const FileKind packageFile{.id = "package",
                           .schema = schemaFrom<packageCodec>,
                           .hasOwnKey = [](const Node &root) { return root.find("package") != nullptr; },
                           .patterns = "*.acies",
                           .check = checkPackage};

FileKinds coreFileKinds()
{
    return {&tacticFile, &armyFile,   &battleFile,   &configFile, &expectationsFile,
            &replayFile, &periodFile, &campaignFile, &playFile,   &packageFile};
}

} // namespace acies
