#include "app/cli/commands.h"
#include "sim/files/game_files.h"
#include "sim/files/keys.h"
#include "sim/files/saving.h"
#include "sim/files/yaml/parse.h"
#include "viewer/text/advice.h"
#include "viewer/text/json.h"

namespace acies {
namespace {

bool isTactic(const std::string &text)
{
    Diagnostics ignored;
    const std::optional<Node> root = parseYaml(text, {}, ignored);
    return root && kindOf(*root) == FileKind::Tactic;
}

/// `think` gets the request and a function that shows the share done, and is false once the user has interrupted.
ExitStatus coach(const Options &options, const QString &planName, const auto &think)
{
    Diagnostics diagnostics;
    const ScenarioPtr scenario = scenarioOf(options, diagnostics);
    if (options.output)
        refuseToOverwrite(*options.output, isTactic, diagnostics);
    if (const ExitStatus status = report(diagnostics); status != Done)
        return status;
    SearchRequest request{scenario, options.side, {}, options.jobs};
    request.seed = options.seed;
    Progress progress;
    std::optional<Suggestion> found = think(request, [&](double share) {
        return progress.update([share] { return Words::tr("Searching… %1").arg(percentText(share)); });
    });
    progress.clear();
    if (!found)
        return reportCancelled();

    if (options.json) {
        printRaw(suggestionJson(*scenario, *found));
    } else if (options.csv) {
        printBytes(suggestionCsv(*scenario, *found));
    } else {
        for (std::size_t step = 0; step < found->steps.size(); ++step)
            print(adviceText(*scenario, *found, step));
        print(confirmationText(*scenario, *found));
    }
    if (!options.output)
        return Done;
    if (!found->steps.empty() || found->tactic.name.empty()) {
        found->tactic.name = QString(planName).replace("%1", toQt(found->tactic.name)).trimmed().toStdString();
        found->tactic.description.clear();
    }
    // A tactic that is written over keeps its comments.
    Diagnostics absent;
    Diagnostics writing;
    const std::optional<std::string> original = readText(*options.output, absent);
    saveText(*options.output, original ? editedTacticText(*original, found->tactic) : tacticText(found->tactic),
             writing);
    return report(writing);
}

} // namespace

ExitStatus suggestCommand(const Options &options)
{
    return coach(options, Words::tr("%1 (improved)"), [&](SearchRequest request, const auto &show) {
        request.budget =
            options.battles ? budgetOfBattles(*options.battles, show) : budgetOfSeconds(options.seconds, show);
        return suggest(request);
    });
}

ExitStatus draftCommand(const Options &options)
{
    return coach(
        options, Words::tr("The computer general (%1)").arg(uncapitalised(nameOf(options.strength))),
        [&](const SearchRequest &request, const auto &show) { return draft(request, options.strength, show); });
}

} // namespace acies
