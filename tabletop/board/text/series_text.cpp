#include "tabletop/board/text/series_text.h"

#include "sim/io/json.h"
#include "sim/study/odds.h"
#include "tabletop/board/text/move_text.h"
#include "viewer/text/words.h"

#include <nlohmann/json.hpp>

namespace acies::tabletop {

using namespace viewer;

QStringList seriesLines(const board::GameRules &rules, const board::SeriesTally &tally)
{
    QStringList lines;
    for (const int player : rules.sorts[board::playerSort].all) {
        const Interval interval = wilsonInterval(tally.wins[player], tally.games);
        lines << Words::tr("%1 wins %2 of %3 (95% interval: %4 to %5)")
                     .arg(board::valueText(rules, board::playerSort, player), countText(tally.wins[player]),
                          countText(tally.games), percentText(interval.low), percentText(interval.high));
    }
    return lines << Words::tr("Drawn: %1. Unfinished: %2.").arg(countText(tally.draws), countText(tally.unfinished));
}

std::string seriesJson(const board::GameRules &rules, const board::SeriesTally &tally)
{
    OrderedJson wins = OrderedJson::object();
    for (const int player : rules.sorts[board::playerSort].all)
        wins[rules.nameOf(board::playerSort, player)] = tally.wins[player];
    return jsonLine({{"games", tally.games}, {"wins", wins}, {"draws", tally.draws}, {"unfinished", tally.unfinished}});
}

} // namespace acies::tabletop
