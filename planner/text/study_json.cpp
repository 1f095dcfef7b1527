#include "planner/text/study_json.h"

#include "planner/text/advice.h"
#include "sim/study/findings.h"
#include "viewer/text/json.h"
#include "viewer/text/terms.h"

#include <nlohmann/json.hpp>

namespace acies::planner {

using namespace viewer;

namespace {

OrderedJson oddsFields(const Odds &odds)
{
    const Interval interval = odds.interval(0);
    return {{"runs", odds.runs},
            {"wins", odds.wins},
            {"draws", odds.draws()},
            {"win_rate", odds.winRate(0)},
            {"interval", {interval.low, interval.high}}};
}

OrderedJson tallyFields(const BattleTally &tally, Seeds seeds)
{
    OrderedJson json = oddsFields(tally.odds);
    for (const Side us : bothSides) {
        const LossSpread spread = spreadOf(tally, us);
        json["losses"].push_back({{"p5", spread.low}, {"median", spread.median}, {"p95", spread.high}});
    }
    const NotableRuns runs = notableRuns(tally, seeds, 0);
    json["seeds"] = {{"typical", runs.typical}, {"best", runs.best}, {"worst", runs.worst}};
    json["seeds_text"] = {{"typical", std::to_string(runs.typical)},
                          {"best", std::to_string(runs.best)},
                          {"worst", std::to_string(runs.worst)}};
    return json;
}

OrderedJson comparisonFields(const Outline &outline, const Tally &tally)
{
    const Difference difference = differenceOf(tally);
    OrderedJson margin;
    if (const std::optional<MarginChange> &change = difference.margin)
        margin = {{"difference", change->value},
                  {"interval", {change->interval.low, change->interval.high}},
                  {"trend", change->trend}};
    return {{"side", outline.side},
            {"names", outline.entrants},
            {"win_rates", {tally.battles[0].odds.winRate(outline.side), tally.battles[1].odds.winRate(outline.side)}},
            {"difference", difference.value},
            {"interval", {difference.interval.low, difference.interval.high}},
            {"p_value", difference.pValue},
            {"more_than_luck", difference.isMoreThanLuck()},
            {"sole_wins", tally.soleWins},
            {"margin", margin},
            {"odds", {tallyFields(tally.battles[0], outline.seeds), tallyFields(tally.battles[1], outline.seeds)}}};
}

} // namespace

std::string studyJson(const Outline &outline, const Tally &tally)
{
    switch (outline.kind) {
    case StudyKind::Odds: return jsonLine(tallyFields(tally.battles[0], outline.seeds));
    case StudyKind::Compare: return jsonLine(comparisonFields(outline, tally));
    case StudyKind::Tournament: break;
    }
    const Standings standings = standingsOf(outline, tally);
    return jsonLine({{"plans", outline.entrants},
                     {"armies", outline.armies},
                     {"fields", outline.fields},
                     {"runs", outline.seeds.count},
                     {"scores", standings.scores},
                     {"ranking", standings.ranking},
                     {"table", standings.overall},
                     {"tables_by_army", standings.byArmy},
                     {"best_by_army", standings.bestByArmy},
                     {"champion", orNull(standings.champion)}});
}

std::string suggestionJson(const Scenario &scenario, const Suggestion &suggestion)
{
    const Side us = suggestion.side;
    OrderedJson edits = OrderedJson::array();
    for (const Advice &step : suggestion.steps)
        edits.push_back(
            {{"text", editText(scenario, us, step.edit).toStdString()}, {"win_rate", step.odds.winRate(us)}});
    const Interval interval = suggestion.after().interval(us);
    return jsonLine({{"side", us},
                     {"win_rate_before", suggestion.before.winRate(us)},
                     {"win_rate", suggestion.after().winRate(us)},
                     {"interval", {interval.low, interval.high}},
                     {"edits", edits},
                     {"seed", suggestion.confirmedOn.first},
                     {"seed_text", std::to_string(suggestion.confirmedOn.first)},
                     {"runs", suggestion.confirmedOn.count},
                     {"battles", suggestion.battles},
                     {"finished", suggestion.isFinished},
                     {"edits_tried", suggestion.editsTried},
                     {"edits_in_view", suggestion.editsAvailable}});
}

std::string scoreJson(const Battle &battle, const Score &score)
{
    const HistoricalRecord &history = *battle.history;
    OrderedJson losses;
    for (const Side us : bothSides) {
        const LossRange range = history.losses[us];
        losses.push_back({{"name", sideName(battle, us).toStdString()},
                          {"median", score.medianLosses[us]},
                          {"range", {rounded(range.least, 1e6), rounded(range.most, 1e6)}},
                          {"in_range", isInRange(score.medianLosses[us], range)}});
    }
    OrderedJson episodes = OrderedJson::array();
    for (std::size_t i = 0; i < history.episodes.size(); ++i)
        episodes.push_back({{"text", history.episodes[i].text},
                            {"rate", static_cast<double>(score.episodeCounts[i]) / score.odds.runs}});
    return jsonLine({{"name", battle.name},
                     {"winner", history.winner},
                     {"winner_rate", score.odds.winRate(history.winner)},
                     {"odds", oddsFields(score.odds)},
                     {"median_duration_s", score.medianDuration},
                     {"losses", losses},
                     {"course", episodes},
                     {"with_better_plan", score.withBetterPlan ? oddsFields(*score.withBetterPlan) : OrderedJson()}});
}

} // namespace acies::planner
