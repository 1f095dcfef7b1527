#include "app/cli/plan_search.h"

#include "app/cli/battle_arguments.h"
#include "planner/text/advice.h"
#include "planner/text/study_json.h"
#include "sim/formats/file_kind.h"
#include "sim/formats/saving.h"
#include "sim/io/output.h"
#include "sim/study/study_files.h"
#include "viewer/text/words.h"

namespace acies::app {

using namespace viewer;

namespace {

bool isTactic(const Path &path) { return isOfKind(path, tacticFile); }

} // namespace

void checkPlanOutput(const SearchOptions &options, Diagnostics &diagnostics)
{
    if (options.output)
        mayReplace(*options.output, isTactic, diagnostics);
}

ExitStatus savePlan(const SearchOptions &options, const Tactic &plan)
{
    if (!options.output)
        return Done;
    // The existing file is read so that overwriting it preserves its comments.
    const std::string original = isStandardOutput(*options.output) ? "" : FileVersion::of(*options.output).text();
    Diagnostics writing;
    if (FileBatch batch; batch.addText(*options.output, editedTacticText(original, plan), writing))
        batch.commit(writing);
    return report(writing);
}

void addSearchOptions(const CliCommand &command, SearchOptions &options)
{
    addBattleArguments(command, options.battle);
    addSideOption(command, options.side);
    command.addOutput(options.output, "Write the plan to this tactic file");
    command.addCsv(options.csv);
    command.addSeed(options.seed);
    command.addJobs(options.jobs);
}

ExitStatus searchAndPrint(const SearchOptions &options, const QString &planName, const QString &longerSearchHint,
                          const PlanSearch &runSearch)
{
    Diagnostics diagnostics;
    const ScenarioPtr scenario = loadScenario(options.battle, options.mods, diagnostics);
    checkPlanOutput(options, diagnostics);
    if (const ExitStatus status = report(diagnostics); status != Done)
        return status;
    SearchRequest request{scenario, options.side, {}, options.jobs};
    request.seed = options.seed;
    request.answersIfCancelled = true;
    Progress progress;
    const ShowSearchProgress show = [&](double share) {
        return progress.update([share] { return Words::tr("Searching… %1").arg(percentText(share)); });
    };
    std::optional<Suggestion> found = runSearch(request, show);
    progress.clear();
    if (!found)
        return reportCancelled();

    if (options.json) {
        printRaw(planner::suggestionJson(*scenario, *found));
    } else if (options.csv) {
        printBytes(planner::suggestionCsv(*scenario, *found));
    } else {
        for (std::size_t step = 0; step < found->steps.size(); ++step)
            print(planner::adviceText(*scenario, *found, step));
        print(planner::confirmationText(*scenario, *found));
    }
    if (wasInterrupted())
        return reportCancelled();
    if (!found->isFinished && (options.json || options.csv))
        printError(planner::unfinishedText(*found) + ' ' + longerSearchHint);
    else if (!found->isFinished)
        print(longerSearchHint);
    if (!found->steps.empty() || found->tactic.name.empty()) {
        found->tactic.name = QString(planName).replace("%1", toQt(found->tactic.name)).trimmed().toStdString();
        found->tactic.description.clear();
    }
    return savePlan(options, found->tactic);
}

} // namespace acies::app
