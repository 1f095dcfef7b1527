#include "sim/study/findings.h"

#include <numeric>

namespace acies {
namespace {

/// The chance of at most `hits` heads in `tosses` of a fair coin, for `hits` up to half of them.
double fairCoinTail(int hits, int tosses)
{
    double logTerm = -tosses * std::log(2.0);
    double sum = std::exp(logTerm);
    for (int k = 1; k <= hits; ++k)
        sum += std::exp(logTerm += std::log(static_cast<double>(tosses - k + 1) / k));
    return sum;
}

std::optional<MarginChange> marginChangeOf(const Differences &margins)
{
    constexpr int fewestSeeds = 20;
    constexpr double leastChange = 0.01;
    // The test is strict because live odds repeat it as their seeds grow.
    constexpr double clearErrors = 3;
    if (margins.count < fewestSeeds)
        return std::nullopt;
    const double mean = margins.mean() / Outcome::widestMargin;
    const double error = margins.standardError() / Outcome::widestMargin;
    const bool isClear = std::abs(mean) >= std::max(leastChange, clearErrors * error);
    return MarginChange{mean,
                        {mean - normalQuantile * error, mean + normalQuantile * error},
                        !isClear       ? 0
                            : mean > 0 ? 1
                                       : -1};
}

} // namespace

LossSpread spreadOf(const BattleTally &tally, Side us)
{
    const auto quantile = [&](double share) {
        int passed = 0;
        for (const auto &[lost, runs] : tally.losses[us]) {
            passed += runs;
            if (passed >= share * tally.odds.runs)
                return lost / 1000.0;
        }
        return 0.0;
    };
    return {quantile(0.05), quantile(0.5), quantile(0.95)};
}

NotableRuns notableRuns(const BattleTally &tally, Seeds seeds, Side us)
{
    const std::array counts{tally.odds.wins[1], tally.odds.draws(), tally.odds.wins[0]};
    const auto commonest = std::max_element(counts.begin(), counts.end());
    int toPass = std::accumulate(counts.begin(), commonest, 0) + *commonest / 2;
    const auto typical = std::find_if(tally.byOutcomeRank.begin(), tally.byOutcomeRank.end(),
                                      [&](const auto &entry) { return (toPass -= entry.second.count) < 0; });
    const PerSide<Seed> best{seeds.first + tally.byOutcomeRank.rbegin()->second.first,
                             seeds.first + tally.byOutcomeRank.begin()->second.first};
    return {seeds.first + typical->second.first, best[us], best[enemyOf(us)]};
}

Difference differenceOf(const Tally &tally)
{
    const auto [first, second] = tally.soleWins;
    const double runs = tally.battles.front().odds.runs;
    const double lost = (first + 1) / (runs + 2);
    const double gained = (second + 1) / (runs + 2);
    const double half = normalQuantile * std::sqrt((lost + gained - (gained - lost) * (gained - lost)) / (runs + 2));
    return {runs > 0 ? (second - first) / runs : 0,
            {std::max(-1.0, gained - lost - half), std::min(1.0, gained - lost + half)},
            std::min(1.0, 2 * fairCoinTail(std::min(first, second), first + second)),
            marginChangeOf(tally.margins)};
}

Difference differenceOf(const std::vector<Run> &first, const std::vector<Run> &second, Side us)
{
    Tally tally;
    for (std::size_t run = 0; run < std::min(first.size(), second.size()); ++run)
        tally.addPair(first[run].outcome, second[run].outcome, us);
    tally.battles.emplace_back().odds.runs = tally.margins.count;
    return differenceOf(tally);
}

Standings standingsOf(const Outline &outline, const Tally &tally)
{
    const std::size_t plans = outline.entrants.size();
    const Standings::Table even(plans, std::vector(plans, 0.5));
    Standings standings{even, std::vector(outline.armies.size(), even), {}, {}, {}, {}};
    const double runsWithAnArmy = 2.0 * outline.seeds.count * static_cast<double>(outline.fields.size());
    // The sums stay integers until the last step, so that an even match scores exactly 0.5.
    std::vector leads(outline.armies.size(), std::vector(plans, std::vector<std::int64_t>(plans)));
    for (std::size_t battle = 0; const Pairing &pairing : pairingsOf(outline)) {
        const Odds &odds = tally.battles[battle++].odds;
        for (const Side us : bothSides)
            leads[pairing.army][pairing.plans[us]][pairing.plans[enemyOf(us)]] +=
                odds.wins[us] - odds.wins[enemyOf(us)];
    }
    for (std::size_t plan = 0; plan < plans; ++plan) {
        bool beatsAll = true;
        for (std::size_t other = 0; other < plans; ++other) {
            std::int64_t total = 0;
            for (std::size_t army = 0; army < leads.size(); ++army) {
                const std::int64_t lead = leads[army][plan][other];
                standings.byArmy[army][plan][other] += static_cast<double>(lead) / runsWithAnArmy / 2;
                beatsAll = beatsAll && (lead > 0 || other == plan);
                total += lead;
            }
            standings.overall[plan][other] +=
                static_cast<double>(total) / runsWithAnArmy / 2 / static_cast<double>(leads.size());
        }
        standings.champion = beatsAll ? std::optional(static_cast<int>(plan)) : standings.champion;
    }
    standings.scores = scoresOf(standings.overall);
    standings.ranking = rankingOf(standings.scores);
    for (const Standings::Table &table : standings.byArmy)
        standings.bestByArmy.push_back(rankingOf(scoresOf(table)).front());
    return standings;
}

std::vector<double> scoresOf(const Standings::Table &table)
{
    std::vector<double> scores;
    scores.reserve(table.size());
    for (const std::vector<double> &row : table)
        scores.push_back((std::accumulate(row.begin(), row.end(), 0.0) - 0.5) / static_cast<double>(row.size() - 1));
    return scores;
}

std::vector<int> rankingOf(const std::vector<double> &scores)
{
    std::vector<int> ranking(scores.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::stable_sort(ranking.begin(), ranking.end(), [&](int a, int b) { return scores[a] > scores[b]; });
    return ranking;
}

} // namespace acies
