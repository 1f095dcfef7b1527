// The `draft` command lets the computer general write a side's plan.
#include "app/cli/plan_search.h"
#include "planner/text/advice.h"
#include "planner/text/game_words.h"
#include "sim/formats/game_files.h"
#include "viewer/console/command_line.h"
#include "viewer/text/json.h"
#include "viewer/text/words.h"

#include <nlohmann/json.hpp>

namespace acies::app {

using namespace viewer;

namespace {

struct DraftOptions : SearchOptions {
    Strength strength = Strength::Competent;
    bool isBlind = false;
    Character character = Character::Balanced;
};

ExitStatus runBlindDraft(const DraftOptions &options)
{
    Diagnostics diagnostics;
    const std::optional<LoadedBattle> loaded = loadBattle(options.battle.front(), options.mods, diagnostics,
                                                          {options.battle.begin() + 1, options.battle.end()});
    if (loaded)
        prepareScenario(loaded->config, loaded->battle, loaded->sidePlaces, diagnostics);
    checkPlanOutput(options, diagnostics);
    if (const ExitStatus status = report(diagnostics); status != Done || !loaded)
        return status;

    Progress progress;
    const std::optional<BlindDraft> draft = draftBlind(
        {loaded->config, loaded->battle, options.side, options.strength, options.character, options.seed, options.jobs},
        [&](double share) {
            return progress.update([share] { return Words::tr("Searching… %1").arg(percentText(share)); });
        });
    progress.clear();
    if (!draft)
        return reportCancelled();
    OrderedJson mixture = OrderedJson::array();
    for (const MixedPlan &plan : draft->mixture) {
        const QString name = planner::doctrineName(plan.doctrine);
        mixture.push_back({{"name", name.toStdString()},
                           {"weight", rounded(plan.weight, 1000)},
                           {"tactic", tacticText(plan.tactic)}});
        if (!options.json)
            print((&plan == &draft->plan() ? "* " : "  ") + percentText(plan.weight).rightJustified(4) + "  " + name);
    }
    if (options.json)
        printRaw(jsonLine(
            {{"side", options.side}, {"battles", draft->battles}, {"drawn", draft->drawn}, {"mixture", mixture}}));
    Tactic drawn = draft->plan().tactic;
    drawn.name = planner::doctrineName(draft->plan().doctrine).toStdString();
    return savePlan(options, drawn);
}

ExitStatus runDraft(const DraftOptions &options)
{
    if (options.isBlind)
        return runBlindDraft(options);
    return searchAndPrint(
        options, Words::tr("The computer general (%1)").arg(uncapitalised(planner::strengthText(options.strength))),
        options.strength == Strength::Master ? Words::tr("To go on searching, pass this plan to the suggest command.")
                                             : Words::tr("To go on searching, use a higher --strength."),
        [&](const SearchRequest &request, const ShowSearchProgress &show) {
            return draftPlan(request, options.strength, show);
        });
}

} // namespace

void addDraftCommand(CommandLine &line)
{
    const auto [command, options] = line.add("draft", "Let the computer general draft a side's plan", runDraft);
    command.addChoice("--strength", options.strength, "How thoroughly it searches (competent)");
    addSearchOptions(command, options);
    command
        .addFlag("--blind", options.isBlind,
                 "Plan from the armies and the ground alone, and draw from a mixture of plans")
        .excludes("--csv");
    command.addChoice("--character", options.character, "A blind general's habits (balanced)").needs("--blind");
}

} // namespace acies::app
