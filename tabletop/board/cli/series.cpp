// The `tabletop series` command lets the computer play many games, and counts the wins.
#include "tabletop/board/cli/game_loading.h"
#include "tabletop/board/language/limits.h"
#include "tabletop/board/text/series_text.h"
#include "viewer/text/words.h"

namespace acies::tabletop {

using namespace viewer;

namespace {

struct SeriesOptions : SharedOptions {
    Path file;
    board::Series series;
    int jobs = 1;
};

ExitStatus runSeries(const SeriesOptions &options)
{
    const std::optional<board::LoadedGame> loaded = loadBoardGame(options.file);
    if (!loaded)
        return BadInput;
    Progress progress;
    const auto show = [&](double share) { progress.update([share] { return percentText(share); }); };
    const board::SeriesTally tally =
        playSeries(loaded->game.sharedRules(), options.series, options.jobs, show, wasInterrupted);
    progress.clear();
    options.json ? printRaw(seriesJson(loaded->game.rules(), tally))
                 : print(seriesLines(loaded->game.rules(), tally).join('\n'));
    return tally.error     ? reportGameError(*tally.error, options.file, loaded->rulesLine)
        : wasInterrupted() ? reportCancelled()
                           : Done;
}

} // namespace

void addSeriesCommand(CommandLine &line)
{
    const auto [command, options] =
        line.add("tabletop series", "Let the computer play many games from the start, and count the wins", runSeries);
    command.addFile("game", options.file, "A rules file or a saved game").required();
    command.addNumber("--games", options.series.games, 1, 1'000'000, "How many games (100)");
    command.addChoice("--effort", options.series.effort, "How long the computer thinks (quick)");
    command.addNumber("--most-moves", options.series.mostMoves, 1, board::limits::moves,
                      "A longer game counts as unfinished (1000)");
    command.addSeed(options.series.firstSeed);
    command.addJobs(options.jobs);
}

} // namespace acies::tabletop
