// The `report` command writes a playtest's report.
#include "playtest/host/wire.h"
#include "playtest/text/playtest_report.h"
#include "viewer/console/command_line.h"
#include "viewer/text/words.h"

namespace acies::playtest {

using namespace viewer;

namespace {

struct ReportOptions : SharedOptions {
    std::vector<Path> records;
    std::optional<Path> output;
    int jobs = 1;
};

ExitStatus runReport(const ReportOptions &options)
{
    Diagnostics diagnostics;
    Progress progress;
    const auto keepGoing = [&](double share) {
        return progress.update([share] { return Words::tr("Scoring the plans: %1").arg(percentText(share)); });
    };
    const std::vector<Path> paths =
        writePlaytestReport(options.records, *options.output, options.jobs, keepGoing, diagnostics);
    progress.clear();
    if (wasInterrupted() && paths.empty())
        return reportCancelled();
    for (const Path &path : paths)
        print(options.json ? toQt(messageText({{"path", path.string()}})) : toQt(path.string()));
    return report(diagnostics);
}

} // namespace

void addReportCommand(CommandLine &line)
{
    const auto [command, options] = line.add("report", "Write a playtest's report, as HTML and CSV", runReport);
    command.addFiles("records", options.records, "The records of playtests or of Go*Team; a host may still be running")
        .required();
    command.addOutput(options.output, "The folder to write it in").valueName("DIR").required();
    command.addJobs(options.jobs);
}

} // namespace acies::playtest
