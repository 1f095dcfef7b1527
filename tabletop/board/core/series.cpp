#include "tabletop/board/core/series.h"

#include "sim/study/runs.h"

namespace acies::tabletop::board {

SeriesTally playSeries(const GameRulesPtr &rules, const Series &series, int jobs,
                       const std::function<void(double)> &report, const std::function<bool()> &isStopped)
{
    const auto playOne = [&](std::int64_t index, const std::stop_token &) {
        Game game(rules, series.firstSeed + index);
        while (game.lastMove() < series.mostMoves && !game.choices().empty()) {
            const std::optional<Choice> best =
                searchBestChoice(*rules, game.position(), series.effort, game.seed() + game.lastMove(),
                                 [&](double) { return !isStopped(); });
            if (!best || game.play(*best) || isStopped())
                break;
        }
        return game.position();
    };
    SeriesTally tally;
    tally.wins.resize(rules->sorts[playerSort].values.size());
    runInOrder(
        series.games, jobs, [&] { return playOne; },
        [&](const Position &end) {
            if (isStopped())
                return false;
            ++(!end.isOver() || end.error ? tally.unfinished
                   : end.winner() == none ? tally.draws
                                          : tally.wins[end.winner()]);
            tally.error = tally.error ? tally.error : end.error;
            report(1.0 * ++tally.games / series.games);
            return true;
        });
    return tally;
}

} // namespace acies::tabletop::board
