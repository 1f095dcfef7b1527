#include "sim/study/coach/race.h"

#include "sim/study/differences.h"

namespace acies {
namespace {

/// Merit is in thousandths of a win.
constexpr double leastMeritGain = 20;

/// Scores a battle by who won and how clearly. The margin guides the search while every plan still loses.
int meritOf(const Outcome &outcome, Side us)
{
    return (!outcome.winner ? 150 : *outcome.winner == us ? 1000 : 0) + outcome.marginFor(us);
}

/// Compares two candidates on the seeds that both have fought.
Differences leadOf(const Candidate &one, const Candidate &other, Side us)
{
    Differences lead;
    for (int run = 0; run < std::min(one.runs(), other.runs()); ++run)
        lead.add(meritOf(one.outcomes[run], us) - meritOf(other.outcomes[run], us));
    return lead;
}

/// Returns whether more seeds are unlikely to put the candidate usefully ahead of the leader.
bool isHopeless(const Candidate &candidate, const Candidate &leader, Side us)
{
    constexpr int fewestRuns = 4;
    constexpr double errors = 1.5;
    constexpr double doubt = 320;
    const Differences lead = leadOf(candidate, leader, us);
    return lead.count >= fewestRuns && lead.mean() + errors * lead.standardError(doubt) <= leastMeritGain;
}

} // namespace

Odds Candidate::odds() const
{
    Odds odds;
    for (const Outcome &outcome : outcomes)
        odds.add(outcome.winner);
    return odds;
}

std::optional<Candidate> winnerOfRace(std::vector<Candidate> candidates, Side us, const FightCandidates &fight)
{
    constexpr std::array<std::size_t, 7> mostKept{24, 12, 8, 5, 3, 2, 1};
    for (std::size_t round = 0; round < mostKept.size() && candidates.size() > (round == 0 ? 1 : 2); ++round) {
        const int runs = 1 << round;
        fight(candidates, runs);
        // If the budget ran out, the candidates that it reached go on alone. If it reached none, the leader has won.
        if (candidates[1].runs() < runs)
            break;
        std::erase_if(candidates, [runs](const Candidate &each) { return each.runs() < runs; });
        std::stable_sort(candidates.begin() + 1, candidates.end(),
                         [us](const Candidate &a, const Candidate &b) { return leadOf(a, b, us).sum > 0; });
        candidates.resize(std::min(candidates.size(), 1 + mostKept[round]));
        candidates.erase(std::remove_if(candidates.begin() + 2, candidates.end(),
                                        [&](const Candidate &each) { return isHopeless(each, candidates[1], us); }),
                         candidates.end());
    }
    if (candidates.size() < 2 || leadOf(candidates[1], candidates[0], us).mean() < leastMeritGain)
        return std::nullopt;
    return std::move(candidates[1]);
}

} // namespace acies
