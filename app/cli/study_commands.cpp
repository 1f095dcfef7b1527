#include "app/cli/commands.h"
#include "sim/study/entries.h"
#include "sim/study/shards.h"
#include "viewer/text/json.h"
#include "viewer/text/outcomes.h"
#include "viewer/text/studies.h"

namespace acies {
namespace {

ExitStatus printStudy(const Options &options, const Outline &outline, const Tally &tally)
{
    if (options.json)
        printRaw(studyJson(outline, tally));
    else if (options.csv)
        printBytes(studyCsv(outline, tally));
    else
        print(studyText(outline, tally));
    return Done;
}

ExitStatus runAndPrint(const Options &options, const std::optional<Study> &study, Diagnostics &diagnostics)
{
    if (options.output)
        refuseToOverwrite(
            *options.output, [](const std::string &text) { return text.find("\"shard_format\"") != std::string::npos; },
            diagnostics);
    if (const ExitStatus status = report(diagnostics); status != Done || !study)
        return status;
    Progress progress;
    const std::optional<Tally> tally =
        runStudy(*study, options.shard.value_or(Shard()), options.jobs, [&](const Tally &, double share) {
            return progress.update([share] { return Words::tr("%1 of the battles fought").arg(percentText(share)); });
        });
    progress.clear();
    if (!tally)
        return reportCancelled();
    if (!options.shard)
        return printStudy(options, study->outline, *tally);
    const std::string text = shardText({study->outline, *tally}, *options.shard, options.version);
    Diagnostics writing;
    if (options.output)
        saveText(*options.output, text, writing);
    else
        printBytes(text);
    return report(writing);
}

ExitStatus printEach(const Options &options, const ScenarioPtr &scenario, Seeds seeds)
{
    Progress progress;
    if (options.csv && !options.json)
        printBytes(resultCsvHeading());
    const Odds odds = fightMany(scenario, seeds, options.jobs, [&](const Result &result) {
        progress.clear();
        if (options.json)
            printRaw(resultJson(scenario->battle, result));
        else if (options.csv)
            printBytes(resultCsv(result));
        else
            print(Words::tr("Seed %1: %2").arg(QString::number(result.seed), verdictText(scenario->battle, result)));
        return progress.update([&] { return Words::tr("Seed %1").arg(result.seed); });
    });
    progress.clear();
    return odds.runs < seeds.count ? reportCancelled() : Done;
}

Seeds seedsOf(const Options &options, int usual = Seeds().count)
{
    return {options.seed, options.runs.value_or(usual)};
}

} // namespace

ExitStatus oddsCommand(const Options &options)
{
    Diagnostics diagnostics;
    const ScenarioPtr scenario = scenarioOf(options, diagnostics);
    if (!options.each)
        return runAndPrint(options, scenario ? std::optional(oddsStudy(scenario, seedsOf(options))) : std::nullopt,
                           diagnostics);
    const ExitStatus status = report(diagnostics);
    return scenario ? printEach(options, scenario, seedsOf(options)) : status;
}

ExitStatus compareCommand(const Options &options)
{
    if (options.comparedPlans[0] == options.comparedPlans[1] && options.comparedMods[0] == options.comparedMods[1])
        return refuseUsage(Words::tr("compare needs something to tell a from b: give --plan-b or --config-b"));
    Diagnostics diagnostics;
    std::array<ScenarioPtr, 2> scenarios;
    std::array<std::string, 2> labels;
    for (const int which : {0, 1}) {
        std::vector<Path> mods = options.mods;
        mods.insert(mods.end(), options.comparedMods[which].begin(), options.comparedMods[which].end());
        std::optional<LoadedBattle> loaded =
            loadBattle(options.files.front(), mods, diagnostics, {options.files.begin() + 1, options.files.end()});
        if (!loaded)
            continue;
        Tactic &tactic = loaded->battle.sides[options.side].tactic;
        for (const Path &plan : options.comparedPlans[which]) {
            tactic = loadTactic(plan, loaded->config.get(), diagnostics).value_or(tactic);
            tactic.name = tactic.name.empty() ? plan.filename().string() : tactic.name;
        }
        labels[which] = tactic.name;
        for (const Path &mod : options.comparedMods[which])
            labels[which] += " + " + mod.string();
        scenarios[which] = prepare(loaded->config, loaded->battle, loaded->sidePlaces, diagnostics);
    }
    return runAndPrint(options,
                       scenarios[0] && scenarios[1]
                           ? std::optional(comparison(scenarios, labels, options.side, seedsOf(options)))
                           : std::nullopt,
                       diagnostics);
}

ExitStatus tournamentCommand(const Options &options)
{
    Diagnostics diagnostics;
    const Entries entries{options.plans, options.armies, options.fields, {}, {}};
    return runAndPrint(options,
                       loadTournament(loadConfig(options.mods, diagnostics), options.mods, entries,
                                      seedsOf(options, usualTournamentRuns), diagnostics),
                       diagnostics);
}

ExitStatus mergeCommand(const Options &options)
{
    Diagnostics diagnostics;
    const std::optional<Finished> whole = mergeShards(options.files, diagnostics);
    return whole ? printStudy(options, whole->outline, whole->tally) : report(diagnostics);
}

} // namespace acies
