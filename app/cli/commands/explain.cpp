// The `explain` command finds the causes of a replay's result.
#include "app/cli/replays.h"
#include "viewer/console/command_line.h"
#include "viewer/explain/causes.h"
#include "viewer/explain/story.h"

namespace acies::app {

using namespace viewer;

namespace {

struct ExplainOptions : ReplayOptions {
    int jobs = 1;
};

ExitStatus runExplain(const ExplainOptions &options)
{
    using enum Explanation::Status;
    bool wasStopped = false;
    const ExitStatus status = withReplay(options, [&](const BattleSummary &summary, const Frame &last) {
        Progress progress;
        const Explanation found = explain(summary, options.jobs, [&](const Explanation &soFar) {
            return progress.update([&] { return conclusionText(summary, soFar); });
        });
        progress.clear();
        wasStopped = found.status == Unfinished;
        const OrderOfBattle &fought = summary.orderOfBattle;
        for (const Cause &cause : found.causes) {
            if (options.json)
                printRaw(causeJson(summary, found, cause));
            else
                print(causeTitle(summary, cause) + "\n  " + causeText(fought, found, cause) + '\n');
        }
        if (options.json) {
            if (found.status != Finished)
                printError(conclusionText(summary, found));
            return;
        }
        print(conclusionText(summary, found));
        if (found.status == Secret || found.status == NotReproduced) {
            for (const Paragraph &paragraph : storyOf(summary, turningPointsOf(summary), last))
                print('\n' + plainText(paragraph));
        }
    });
    return wasStopped ? reportCancelled() : status;
}

} // namespace

void addExplainCommand(CommandLine &line)
{
    const auto [command, options] =
        line.add("explain", "Fight a replay's battle again with changes, to find what decided it", runExplain);
    addReplayArgument(command, options);
    command.addJobs(options.jobs);
}

} // namespace acies::app
