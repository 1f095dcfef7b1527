#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "sim/battle/simulation.h"
#include "sim/files/game_files.h"
#include "sim/replay/recorder.h"
#include "sim/replay/replay.h"
#include "viewer/text/outcomes.h"

namespace acies {
namespace {

ScenarioPtr scenarioOf(const Options &options, Diagnostics &diagnostics)
{
    const std::optional<LoadedBattle> loaded =
        loadBattle(options.files.front(), options.mods, diagnostics, {options.files.begin() + 1, options.files.end()});
    return loaded ? prepare(loaded->config, loaded->battle, loaded->sidePlaces, diagnostics) : nullptr;
}

/// A slip of the hand after -o must not cost the user a battle or a tactic.
bool holdsOtherWork(const Path &path)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && std::filesystem::file_size(path, ignored) > 0
        && !isMeantAsReplay(path);
}

std::optional<Result> fightUnrecorded(const ScenarioPtr &scenario, Seed seed, const KeepFighting &keepFighting)
{
    Simulation simulation(scenario);
    for (simulation.start(seed); !simulation.isOver(); simulation.step())
        if (!keepFighting(simulation.world().tick * tickSeconds))
            return std::nullopt;
    return simulation.result();
}

} // namespace

ExitStatus simulateCommand(const Options &options)
{
    Diagnostics diagnostics;
    const ScenarioPtr scenario = scenarioOf(options, diagnostics);
    if (options.output && holdsOtherWork(*options.output))
        diagnostics.error({options.output->string()}, Problem::WouldOverwrite);
    if (const ExitStatus status = report(diagnostics); status != Done)
        return status;

    Progress progress;
    const KeepFighting keepFighting = [&](Seconds time) {
        return progress.update([time] { return Words::tr("Fought up to %1").arg(clockText(time)); });
    };
    Diagnostics writing;
    const std::optional<Result> result = options.output
        ? recordBattle(scenario, options.seed, *options.output, writing, keepFighting)
        : fightUnrecorded(scenario, options.seed, keepFighting);
    progress.clear();
    if (!result)
        return writing.hasErrors() ? report(writing) : reportCancelled();
    if (options.json) {
        printRaw(resultJson(scenario->battle, *result));
        return Done;
    }
    print(Words::tr("%1 (seed %2).").arg(verdictText(scenario->battle, *result), QString::number(result->seed)));
    for (const Side us : bothSides)
        print(lossesText(scenario->battle, *result, us) + '.');
    return Done;
}

ExitStatus oddsCommand(const Options &options)
{
    Diagnostics diagnostics;
    const ScenarioPtr scenario = scenarioOf(options, diagnostics);
    if (const ExitStatus status = report(diagnostics); status != Done)
        return status;

    const Seeds seeds{options.seed, options.runs.value_or(Seeds().count)};
    Progress progress;
    int done = 0;
    const Odds odds = fightMany(scenario, seeds, options.jobs, [&](const Result &result) {
        if (options.each) {
            progress.clear();
            if (options.json)
                printRaw(resultJson(scenario->battle, result));
            else
                print(
                    Words::tr("Seed %1: %2").arg(QString::number(result.seed), verdictText(scenario->battle, result)));
        }
        ++done;
        return progress.update(
            [&] { return Words::tr("%1 of %2 battles").arg(countText(done), countText(seeds.count)); });
    });
    progress.clear();
    if (odds.runs < seeds.count)
        return reportCancelled();
    if (!options.json)
        print(oddsText(scenario->battle, odds));
    else if (!options.each)
        printRaw(oddsJson(odds));
    return Done;
}

} // namespace acies
