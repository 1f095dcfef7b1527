#include "sim/study/coach/search.h"

#include "sim/base/hash.h"
#include "sim/formats/game_files.h"
#include "sim/study/coach/race.h"
#include "sim/study/findings.h"
#include "sim/study/runs.h"

#include <chrono>

namespace acies {
namespace {

/// The share of the budget for searching. The rest is for confirming the result on fresh seeds.
constexpr double searchShare = 0.75;
constexpr int mostConfirmingRuns = 300;
constexpr int fewestConfirmingRuns = 4;
constexpr int furtherConfirmingRuns = 50;
/// With fewer runs than this, a real improvement may well go undetected.
constexpr int enoughConfirmingRuns = 100;
constexpr Seed confirmingOffset = 1'000'000;
constexpr double leastGain = 0.02;
constexpr double noBudgetLimit = std::numeric_limits<double>::infinity();

/// Returns whether each edit of a path has been shown to gain or to lose, beyond luck.
bool isSettled(const std::vector<Candidate> &path, Side us)
{
    for (std::size_t step = 1; step < path.size(); ++step) {
        Tally tally;
        for (int run = 0; run < path[step].runs(); ++run)
            tally.addPair(path[step - 1].outcomes[run], path[step].outcomes[run], us);
        tally.battles.emplace_back().odds.runs = path[step].runs();
        if (!differenceOf(tally).isMoreThanLuck())
            return false;
    }
    return true;
}

class Search {
public:
    explicit Search(const SearchRequest &request) : m_request(request) {}

    std::optional<Suggestion> run()
    {
        std::vector<Candidate> path{{{}, m_request.scenario, {}}};
        for (int step = 0; step < m_request.mostEdits; ++step) {
            if (!hasBudgetLeft(searchShare) && step > 0) {
                m_wasCutShort = true;
                break;
            }
            // Early steps have the most to gain, so each may use up to half of the remaining budget.
            const double share = step + 1 == m_request.mostEdits ? 1 : 0.5;
            std::optional<Candidate> better = bestEdit(path.back().scenario, m_spent + (searchShare - m_spent) * share,
                                                       m_request.seed + static_cast<Seed>(step) * 1000);
            if (!better)
                break;
            path.push_back({better->edit, better->scenario, {}});
        }
        if (m_cancelled)
            return std::nullopt;
        const Seed first = m_request.seed + confirmingOffset;
        confirm(path, first);
        return m_cancelled ? std::nullopt : std::optional(suggestionFrom(path, first));
    }

private:
    enum class Turns : std::uint8_t { ByCandidate, BySeed };

    bool hasBudgetLeft(double until)
    {
        const std::optional<double> spent = m_request.budget(m_newBattles);
        m_cancelled = m_cancelled || (!spent && !m_request.answersIfCancelled);
        m_spent = spent.value_or(1);
        return !m_cancelled && m_spent < until;
    }

    /// Gives every plan on the path the same fresh seeds, and more of them while the worth of an edit is in doubt.
    void confirm(std::vector<Candidate> &path, Seed first)
    {
        fightCandidates(path, first, fewestConfirmingRuns, noBudgetLimit, Turns::BySeed);
        for (int runs = enoughConfirmingRuns; runs <= mostConfirmingRuns && hasBudgetLeft(1);
             runs += furtherConfirmingRuns) {
            fightCandidates(path, first, runs, 1, Turns::BySeed);
            for (Candidate &plan : path)
                plan.outcomes.resize(path.back().outcomes.size());
            if (isSettled(path, m_request.side))
                break;
        }
    }

    /// Fights the candidates until each has `runs` runs. Stops early once the share of budget spent reaches `until`.
    void fightCandidates(std::vector<Candidate> &candidates, Seed first, int runs, double until, Turns turns)
    {
        struct Work {
            Candidate *candidate;
            Seed seed;
            std::map<Seed, Outcome> *cache;
            std::optional<Outcome> known;
        };
        std::vector<Work> work;
        for (Candidate &candidate : candidates) {
            std::map<Seed, Outcome> *cache = cacheOf(candidate);
            for (Seed seed = first + candidate.runs(); seed != first + runs; ++seed)
                work.push_back(
                    {&candidate, seed, cache,
                     cache != nullptr && cache->contains(seed) ? std::optional(cache->at(seed)) : std::nullopt});
        }
        if (turns == Turns::BySeed)
            std::stable_sort(work.begin(), work.end(),
                             [first](const Work &a, const Work &b) { return a.seed - first < b.seed - first; });
        const auto makeWorker = [&] {
            return [&, fighters = std::map<const Candidate *, Fighter>()](std::int64_t index,
                                                                          const std::stop_token &stop) mutable {
                const Work &next = work[index];
                if (next.known)
                    return *next.known;
                if (turns == Turns::ByCandidate && !fighters.contains(next.candidate))
                    fighters.clear();
                return fighters.try_emplace(next.candidate, next.candidate->scenario)
                    .first->second.decide(next.seed, stop);
            };
        };
        std::size_t done = 0;
        runInOrder(std::ssize(work), m_request.jobs, makeWorker, [&](const Outcome &outcome) {
            const Work &last = work[done++];
            last.candidate->outcomes.push_back(outcome);
            ++m_battles;
            if (last.known)
                return true;
            if (last.cache != nullptr)
                last.cache->emplace(last.seed, outcome);
            ++m_newBattles;
            return hasBudgetLeft(until);
        });
        m_wasCutShort = m_wasCutShort || (done < work.size() && turns == Turns::ByCandidate);
    }

    /// Returns the candidate's cached battles, or null if the request has no cache.
    std::map<Seed, Outcome> *cacheOf(const Candidate &candidate) const
    {
        return m_request.cache
            ? &(*m_request.cache)[tacticText(candidate.scenario->battle.sides[m_request.side].tactic)]
            : nullptr;
    }

    /// Returns the unedited plan and then the edits, shuffled so that a small budget still tries some of each kind.
    std::vector<Candidate> candidatesFrom(const ScenarioPtr &base, Seed seed) const
    {
        const Side us = m_request.side;
        std::map<std::uint64_t, Candidate> shuffled{{0, {{}, base, {}}}};
        for (const Edit &edit : editsFor(*base, us)) {
            Battle battle = base->battle;
            battle.sides[us].tactic = applied(battle.sides[us].tactic, edit);
            Diagnostics ignored;
            if (ScenarioPtr scenario = prepareScenario(base->config, battle, {}, ignored))
                shuffled[scramble(scramble(seed) + shuffled.size()) | 1U] = {edit, std::move(scenario), {}};
        }
        std::vector<Candidate> candidates;
        candidates.reserve(shuffled.size());
        for (auto &entry : shuffled)
            candidates.push_back(std::move(entry.second));
        return candidates;
    }

    std::optional<Candidate> bestEdit(const ScenarioPtr &base, double until, Seed seed)
    {
        constexpr double firstRoundShare = 0.55;
        std::vector<Candidate> all = candidatesFrom(base, seed);
        m_editsAvailable += static_cast<int>(all.size()) - 1;
        return winnerOfRace(std::move(all), m_request.side, [&](std::vector<Candidate> &candidates, int runs) {
            const bool isFirstRound = candidates.front().runs() == 0;
            if (hasBudgetLeft(until))
                fightCandidates(candidates, seed, runs,
                                isFirstRound ? std::lerp(m_spent, until, firstRoundShare) : until, Turns::ByCandidate);
            else
                m_wasCutShort = true;
            if (isFirstRound)
                m_editsTried += static_cast<int>(std::ranges::count_if(
                    candidates, [](const Candidate &each) { return each.edit && each.runs() > 0; }));
        });
    }

    /// Keeps the edits up to the last one whose gain was confirmed.
    Suggestion suggestionFrom(const std::vector<Candidate> &path, Seed first) const
    {
        const Side us = m_request.side;
        std::size_t last = 0;
        for (std::size_t i = 1; i < path.size(); ++i)
            last = path[i].odds().winRate(us) >= path[last].odds().winRate(us) + leastGain ? i : last;
        Suggestion suggestion{us,
                              path.front().odds(),
                              {},
                              path[last].scenario->battle.sides[us].tactic,
                              {first, path.front().runs()},
                              m_battles,
                              m_editsTried,
                              m_editsAvailable,
                              !m_wasCutShort && (path.size() == 1 || path.front().runs() >= enoughConfirmingRuns)};
        for (std::size_t i = 1; i <= last; ++i)
            suggestion.steps.push_back({*path[i].edit, path[i].odds()});
        return suggestion;
    }

    const SearchRequest &m_request;
    int m_battles = 0;
    int m_newBattles = 0; ///< Excludes battles found in the cache.
    int m_editsTried = 0;
    int m_editsAvailable = 0;
    bool m_wasCutShort = false;
    double m_spent = 0;
    bool m_cancelled = false;
};

} // namespace

Budget budgetOfSeconds(double seconds, std::function<bool(double)> watch)
{
    // A little time is reserved for the last battles to finish.
    return [allowed = std::chrono::duration<double>(0.97 * seconds), watch = std::move(watch),
            start = std::chrono::steady_clock::now()](int /*fought*/) {
        const double spent = (std::chrono::steady_clock::now() - start) / allowed;
        return !watch || watch(std::min(1.0, spent)) ? std::optional(spent) : std::nullopt;
    };
}

Budget budgetOfBattles(int battles, std::function<bool(double)> watch)
{
    return [battles, watch = std::move(watch)](int fought) {
        const double spent = static_cast<double>(fought) / battles;
        return !watch || watch(std::min(1.0, spent)) ? std::optional(spent) : std::nullopt;
    };
}

std::optional<Suggestion> suggest(const SearchRequest &request) { return Search(request).run(); }

std::optional<Suggestion> draftPlan(SearchRequest request, Strength strength, const std::function<bool(double)> &watch)
{
    // The most edits, and the budget in battles, for each strength.
    constexpr ByEnum<Strength, std::pair<int, int>> efforts{{{{0, 100}, {1, 700}, {5, 5000}}}};
    Battle battle = request.scenario->battle;
    battle.sides[request.side].tactic = plainPlan(*request.scenario->config, battle.sides[request.side].army);
    Diagnostics ignored;
    // If the plain plan cannot be deployed, the search starts from the side's own plan.
    if (ScenarioPtr plain = prepareScenario(request.scenario->config, battle, {}, ignored))
        request.scenario = std::move(plain);
    request.mostEdits = efforts[strength].first;
    request.budget = budgetOfBattles(efforts[strength].second, watch);
    return suggest(request);
}

} // namespace acies
