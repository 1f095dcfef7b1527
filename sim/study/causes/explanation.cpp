#include "sim/study/causes/explanation.h"

#include "sim/study/differences.h"
#include "sim/study/runs.h"

#include <algorithm>
#include <span>

namespace acies {
namespace {

constexpr int firstRoundRuns = 3;
constexpr std::size_t finalists = 8;
constexpr std::size_t pairedLeaders = 4;
constexpr int pairRuns = 12;
/// A cause must move the mean score by this much, and by this many standard errors.
constexpr double leastEffect = 30;
constexpr double leastStandardErrors = 3;
/// A change to the win rates that is smaller than this does not count as turning the battle.
constexpr double turningShare = 0.1;

/// Scores a battle for side 0. The margin still tells plans apart when they all win or all lose.
int scoreOf(const Outcome &outcome)
{
    const int forWinning = Outcome::widestMargin / 2;
    return outcome.margin + (outcome.winner == 0 ? forWinning : 0) - (outcome.winner == 1 ? forWinning : 0);
}

/// The finalists are judged on seeds that played no part in choosing them. A small battle can afford more of them.
Seeds confirmingSeedsFor(const Result &fought)
{
    return {1001, static_cast<int>(std::clamp<std::int64_t>(7'000'000 / (fought.blockSteps + 1), 50, 200))};
}

struct Trial {
    std::vector<Variation> variations;
    ScenarioPtr scenario;
    std::vector<Outcome> outcomes{}; ///< By seed.

    Odds odds() const
    {
        Odds total;
        for (const Outcome &outcome : outcomes)
            total.add(outcome.winner);
        return total;
    }
    /// `base` must have fought on all of this trial's seeds.
    Differences changeFrom(const Trial &base, int (*measure)(const Outcome &) = scoreOf) const
    {
        Differences differences;
        for (std::size_t run = 0; run < outcomes.size(); ++run)
            differences.add(measure(outcomes[run]) - measure(base.outcomes[run]));
        return differences;
    }
};

/// Returns whether two variations concern the same line, or are the same change to something else.
bool overlap(const Variation &a, const Variation &b)
{
    return a.side == b.side && a.line == b.line && (a.line || a.kind == b.kind);
}

class CauseSearch {
public:
    CauseSearch(const BattleSummary &summary, int jobs, const std::function<bool(const Explanation &)> &keepGoing,
                std::stop_source stop)
        : m_summary(summary), m_jobs(jobs), m_keepGoing(keepGoing), m_stop(std::move(stop)), m_base(trialOf({})),
          m_confirmingBase(m_base)
    {
    }

    Explanation run()
    {
        const bool isReproduced = m_base.scenario
            && Fighter(m_base.scenario).fight(m_summary.result.seed, m_stop.get_token()).result.hash
                == m_summary.result.hash;
        if (isReproduced && findCauses())
            m_found.status = Explanation::Status::Finished;
        else if (!m_stop.stop_requested())
            m_found.status = Explanation::Status::NotReproduced;
        return m_found;
    }

private:
    /// The trial has no scenario if its armies cannot be deployed.
    Trial trialOf(const std::vector<Variation> &variations) const
    {
        Diagnostics ignored;
        const OrderOfBattle &fought = m_summary.orderOfBattle;
        return {variations,
                prepareScenario(varied(fought.config, variations), varied(fought.battle, variations), {}, ignored)};
    }

    /// Fights each trial on those of the seeds that it has not had yet. Returns false if the search was stopped.
    bool fight(std::span<Trial> trials, Seeds seeds)
    {
        std::vector<std::pair<Trial *, Seed>> battles;
        for (Trial &trial : trials) {
            for (auto run = std::ssize(trial.outcomes); run < seeds.count; ++run)
                battles.emplace_back(&trial, seeds.first + run);
        }
        const auto makeWorker = [&] {
            return [&, scenario = ScenarioPtr(), fighter = std::shared_ptr<Fighter>()](
                       std::int64_t index, const std::stop_token & /*stop*/) mutable {
                if (scenario != battles[index].first->scenario) {
                    scenario = battles[index].first->scenario;
                    fighter = std::make_shared<Fighter>(scenario);
                }
                return fighter->decide(battles[index].second, m_stop.get_token());
            };
        };
        std::size_t taken = 0;
        return runInOrder(std::ssize(battles), m_jobs, makeWorker, [&](const Outcome &outcome) {
            battles[taken++].first->outcomes.push_back(outcome);
            ++m_found.battles;
            if (!m_keepGoing(m_found))
                m_stop.request_stop();
            return !m_stop.stop_requested();
        });
    }

    /// Returns how much worse the winner does, or after a draw, how much the battle changes either way.
    double effectOf(double changeForSide0) const
    {
        const std::optional<Side> winner = m_summary.result.winner;
        if (!winner)
            return std::abs(changeForSide0);
        return *winner == 0 ? -changeForSide0 : changeForSide0;
    }

    double turnOf(const Cause &cause) const
    {
        const auto lead = [](const Odds &odds) { return (odds.winRate(0) - odds.winRate(1)) / 2; };
        return effectOf(lead(cause.otherwise) - lead(m_found.asFought));
    }

    /// Fights the trials, and sorts them with the greatest effect first.
    bool rank(std::vector<Trial> &trials, int runs)
    {
        std::erase_if(trials, [](const Trial &trial) { return !trial.scenario; });
        if (!fight({&m_base, 1}, {1, runs}) || !fight(trials, {1, runs}))
            return false;
        std::ranges::stable_sort(trials, std::greater(),
                                 [&](const Trial &trial) { return effectOf(trial.changeFrom(m_base).mean()); });
        return true;
    }

    /// Fights a trial on fresh seeds, and lists it as a cause if its effect holds and is large enough.
    bool confirm(Trial trial)
    {
        trial.outcomes.clear();
        if (!fight({&trial, 1}, confirmingSeedsFor(m_summary.result)))
            return false;
        const Differences change = trial.changeFrom(m_confirmingBase);
        const double margin = trial.changeFrom(m_confirmingBase, [](const Outcome &one) { return one.margin; }).mean();
        const Cause cause{trial.variations, trial.odds(), margin / Outcome::widestMargin};
        if (effectOf(change.mean()) >= std::max(leastEffect, leastStandardErrors * change.standardError())
            && (cause.variations.size() == 1 || turnOf(cause) >= turningShare)) {
            m_found.causes.push_back(cause);
            std::ranges::stable_sort(m_found.causes, std::greater(),
                                     [&](const Cause &one) { return turnOf(one) + effectOf(one.marginChange); });
        }
        return true;
    }

    bool findCauses()
    {
        std::vector<Trial> trials;
        for (const Variation &variation : variationsOf(m_summary))
            trials.push_back(trialOf({variation}));
        for (int runs = firstRoundRuns; runs == firstRoundRuns || trials.size() > finalists; runs *= 2) {
            if (!rank(trials, runs))
                return false;
            trials.resize(std::min(trials.size(), std::max(finalists, trials.size() * 2 / 5)));
        }
        if (!fight({&m_confirmingBase, 1}, confirmingSeedsFor(m_summary.result)))
            return false;
        m_found.asFought = m_confirmingBase.odds();
        for (const Trial &trial : trials) {
            const Variation &variation = trial.variations.front();
            const auto isSameChoice = [&](const Cause &cause) {
                return overlap(cause.variations.front(), variation) && cause.variations.front().rule == variation.rule;
            };
            if (std::ranges::none_of(m_found.causes, isSameChoice) && !confirm(trial))
                return false;
        }
        return std::ranges::any_of(m_found.causes, [&](const Cause &cause) { return turnOf(cause) >= turningShare; })
            || tryPairs(std::span(trials).first(std::min(trials.size(), pairedLeaders)));
    }

    bool tryPairs(std::span<const Trial> leaders)
    {
        std::vector<Trial> pairs;
        for (std::size_t a = 0; a < leaders.size(); ++a) {
            for (std::size_t b = a + 1; b < leaders.size(); ++b) {
                if (!overlap(leaders[a].variations.front(), leaders[b].variations.front()))
                    pairs.push_back(trialOf({leaders[a].variations.front(), leaders[b].variations.front()}));
            }
        }
        return rank(pairs, pairRuns) && (pairs.empty() || confirm(pairs.front()));
    }

    const BattleSummary &m_summary;
    int m_jobs;
    const std::function<bool(const Explanation &)> &m_keepGoing;
    std::stop_source m_stop;
    Trial m_base;
    Trial m_confirmingBase;
    Explanation m_found;
};

} // namespace

Explanation explain(const BattleSummary &summary, int jobs, const std::function<bool(const Explanation &)> &keepGoing,
                    const std::stop_token &stop)
{
    if (!summary.knowsSeed || !summary.knowsPlan[0] || !summary.knowsPlan[1])
        return {Explanation::Status::Secret, {}, {}, 0};
    std::stop_source source;
    const std::stop_callback passOn(stop, [&source] { source.request_stop(); });
    return CauseSearch(summary, jobs, keepGoing, source).run();
}

} // namespace acies
