#include "sim/study/generals/blind_general.h"

#include "sim/formats/game_files.h"
#include "sim/formats/library.h"
#include "sim/study/runs.h"

#include <numeric>

namespace acies {

namespace {

using Weights = std::vector<double>;

struct Effort {
    int rounds = 0;
    int candidates = 0; ///< How many new doctrines a side tries in each round.
};

/// A larger battle gets a shorter search, so that the answer does not take much longer.
Effort effortOf(const BlindRequest &request)
{
    constexpr std::int64_t usualBlocks = 44;
    std::int64_t blocks = 0;
    for (const General &general : request.battle.sides)
        for (const Contingent &troops : general.army.contingents)
            blocks += 1
                + (troops.soldiers - 1)
                    / request.battle.blockSize.value_or(entry(request.config->types, troops.type).blockSize);
    const auto scaled = [&](int count, int least) {
        return static_cast<int>(std::max<std::int64_t>(least, count * usualBlocks / std::max(usualBlocks, blocks)));
    };
    return request.strength == Strength::Master ? Effort{scaled(5, 1), scaled(42, 8)} : Effort{1, scaled(14, 4)};
}

/// Solves the game by fictitious play, in which each side in turn answers all that the other has played so far.
/// `scores` is by the first side's plan and then the second's. Noise in the scores spreads the weight over plans that
/// are nearly as good as the best.
PerSide<Weights> equilibriumOf(const std::vector<Weights> &scores, Draws &draws)
{
    constexpr int steps = 2000;
    constexpr double noise = 0.06;
    PerSide<Weights> weights{Weights(scores.size()), Weights(scores.front().size())};
    PerSide<Weights> totals = weights;
    for (int step = 1; step <= steps; ++step)
        for (const Side us : bothSides) {
            Weights felt = totals[us];
            for (double &total : felt)
                total += step * draws.between(-noise, noise);
            const auto best = static_cast<std::size_t>(std::ranges::max_element(felt) - felt.begin());
            weights[us][best] += 1.0 / steps;
            for (std::size_t other = 0; Weights::value_type &total : totals[enemyOf(us)]) {
                total += us == 0 ? -scores[best][other] : scores[other][best];
                ++other;
            }
        }
    return weights;
}

/// A general tries his plans on an average day, since an army's luck would hide the differences between them.
ConfigPtr withoutLuck(GameConfig config)
{
    config.combat.luck = {};
    return std::make_shared<const GameConfig>(std::move(config));
}

class BlindSearch {
public:
    BlindSearch(const BlindRequest &request, const std::function<bool(double)> &watch)
        : m_request(request), m_watch(watch), m_effort(effortOf(request)), m_draws(request.seed),
          m_config(withoutLuck(*request.config))
    {
    }

    std::optional<BlindDraft> run()
    {
        const Side us = m_request.side;
        const bool isNovice = m_request.strength == Strength::Novice;
        for (const Side side : {us, enemyOf(us)})
            for (int count = 0; count < (isNovice ? 1 : 4); ++count)
                m_plans[side].push_back(planOf(randomDoctrine(characterOf(side), m_draws), side));
        if (isNovice) {
            m_plans[us].front().weight = 1;
            return BlindDraft{m_plans[us]};
        }

        addExpectedPlans();
        for (m_round = 0; m_round < m_effort.rounds; ++m_round) {
            weigh();
            if (m_request.strength == Strength::Master)
                addAnswers(enemyOf(us));
            addAnswers(us);
        }
        weigh();
        return m_isCancelled ? std::nullopt : std::optional(draw());
    }

private:
    /// One battle between a plan of each side.
    struct Pairing {
        PerSide<const Tactic *> tactics;
        Seed seed;
    };

    Character characterOf(Side side) const
    {
        return side == m_request.side ? m_request.character : Character::Balanced;
    }

    MixedPlan planOf(const Doctrine &doctrine, Side side) const
    {
        return {doctrine, tacticOf(doctrine, *m_request.config, m_request.battle, side)};
    }

    /// He expects the last plan that he met most, and half forgets each one before it. A master also knows that people
    /// use the classic plans, which no doctrine describes.
    void addExpectedPlans()
    {
        constexpr std::size_t mostRemembered = 3;
        constexpr double classicsShare = 0.4;
        std::vector<MixedPlan> &theirs = m_plans[enemyOf(m_request.side)];
        const auto expect = [&](const Tactic &tactic, double weight) {
            theirs.insert(theirs.begin() + std::ssize(m_expected), {{}, tactic});
            m_expected.push_back(weight);
        };
        for (std::size_t back = 1; back <= std::min(mostRemembered, m_request.met.size()); ++back)
            expect(m_request.met[m_request.met.size() - back], m_expected.empty() ? 0.4 : m_expected.back() / 2);
        if (m_request.strength != Strength::Master)
            return;
        const std::vector<Path> classics = shippedPlanPaths();
        const double left = 1 - std::accumulate(m_expected.begin(), m_expected.end(), 0.0);
        Diagnostics ignored;
        for (const Path &path : classics)
            if (const std::optional<Tactic> tactic = loadTactic(path, m_config.get(), ignored))
                expect(*tactic, classicsShare * left / static_cast<double>(classics.size()));
    }

    /// Returns the first side's score in each, from -1 to 1. With luck taken out, the margin tells most about the odds.
    Weights fight(const std::vector<Pairing> &pairings)
    {
        const auto makeWorker = [&] {
            return [&](std::int64_t index, const std::stop_token &stop) {
                Battle battle = m_request.battle;
                for (const Side side : bothSides)
                    battle.sides[side].tactic = *pairings[index].tactics[side];
                Diagnostics ignored;
                const ScenarioPtr scenario = prepareScenario(m_config, std::move(battle), {}, ignored);
                const Outcome outcome = scenario ? Fighter(scenario).decide(pairings[index].seed, stop) : Outcome();
                return 0.75 * outcome.margin / Outcome::widestMargin
                    + (outcome.winner == 0       ? 0.25
                           : outcome.winner == 1 ? -0.25
                                                 : 0);
            };
        };
        Weights scores;
        m_isCancelled =
            m_isCancelled || !runInOrder(std::ssize(pairings), m_request.jobs, makeWorker, [&](double score) {
                scores.push_back(score);
                ++m_battles;
                return !m_watch || m_watch(std::min(1.0, (m_round + 0.3) / (m_effort.rounds + 0.4)));
            });
        scores.resize(pairings.size());
        return scores;
    }

    /// Fights each pair of plans that has not met, and sets the weights of both mixtures.
    void weigh()
    {
        const int runs = m_request.strength == Strength::Master ? 2 : 1;
        std::vector<Pairing> pairings;
        m_scores.resize(m_plans[0].size());
        for (std::size_t row = 0; row < m_scores.size(); ++row)
            for (std::size_t column = m_scores[row].size(); column < m_plans[1].size(); ++column)
                for (int run = 0; run < runs; ++run)
                    pairings.push_back({{&m_plans[0][row].tactic, &m_plans[1][column].tactic}, m_draws.word()});
        const Weights fresh = fight(pairings);
        auto next = fresh.begin();
        for (Weights &row : m_scores)
            for (; row.size() < m_plans[1].size(); next += runs)
                row.push_back(std::accumulate(next, next + runs, 0.0) / runs);

        // The plans that he expects count against each of his own, whatever else the enemy might do.
        std::vector<Weights> scores = m_scores;
        const double expected = std::accumulate(m_expected.begin(), m_expected.end(), 0.0);
        for (std::size_t row = 0; row < scores.size(); ++row)
            for (std::size_t column = 0; column < scores[row].size(); ++column) {
                scores[row][column] *= 1 - expected;
                for (std::size_t met = 0; met < m_expected.size(); ++met)
                    scores[row][column] +=
                        m_expected[met] * (m_request.side == 0 ? m_scores[row][met] : m_scores[met][column]);
            }
        const PerSide<Weights> weights = equilibriumOf(scores, m_draws);
        for (const Side side : bothSides)
            for (std::size_t index = 0; MixedPlan &plan : m_plans[side])
                plan.weight = weights[side][index++];
    }

    /// Returns the chance of meeting each of a side's plans. Any of them is possible, however poor.
    Weights chancesOf(Side side) const
    {
        Weights chances;
        for (const MixedPlan &plan : m_plans[side])
            chances.push_back(0.65 * plan.weight + 0.35 / static_cast<double>(m_plans[side].size()));
        for (std::size_t met = 0; side != m_request.side && met < m_expected.size(); ++met)
            chances[met] += 2 * m_expected[met];
        return chances;
    }

    /// Races new doctrines against the other side's mixture, and adds the best two to the side's plans.
    void addAnswers(Side side)
    {
        std::vector<std::pair<double, MixedPlan>> racers;
        const Weights own = chancesOf(side);
        // A general spends most of his time on his own side.
        const bool isOwn = side == m_request.side;
        for (int count = 0; count < m_effort.candidates / (isOwn ? 1 : 2); ++count) {
            const MixedPlan plan =
                planOf(m_round == 0 || count % 4 == 0
                           ? randomDoctrine(characterOf(side), m_draws)
                           : variedDoctrine(m_plans[side][m_draws.byWeight(own)].doctrine, characterOf(side), m_draws),
                       side);
            if (std::ranges::count(m_plans[side], plan.tactic, &MixedPlan::tactic) == 0
                && std::ranges::none_of(racers, [&](const auto &racer) { return racer.second.tactic == plan.tactic; }))
                racers.emplace_back(0, plan);
        }
        const Weights chances = chancesOf(enemyOf(side));
        for (int runs = isOwn && m_request.strength == Strength::Master ? 4 : 2; racers.size() > 2; runs *= 2) {
            std::vector<Pairing> pairings;
            for (int run = 0; run < runs; ++run) {
                Pairing pairing{{}, m_draws.word()};
                pairing.tactics[enemyOf(side)] = &m_plans[enemyOf(side)][m_draws.byWeight(chances)].tactic;
                for (const auto &racer : racers) {
                    pairing.tactics[side] = &racer.second.tactic;
                    pairings.push_back(pairing);
                }
            }
            for (std::size_t index = 0; const double score : fight(pairings))
                racers[index++ % racers.size()].first += side == 0 ? score : -score;
            std::ranges::stable_sort(racers, std::greater(), [](const auto &racer) { return racer.first; });
            racers.resize(std::max<std::size_t>(2, racers.size() / 3));
        }
        for (const auto &racer : racers)
            m_plans[side].push_back(racer.second);
    }

    BlindDraft draw()
    {
        constexpr double leastWeight = 0.04;
        BlindDraft draft{m_plans[m_request.side], 0, m_battles};
        std::ranges::stable_sort(draft.mixture, std::greater(), &MixedPlan::weight);
        std::erase_if(draft.mixture, [](const MixedPlan &plan) { return plan.weight < leastWeight; });
        Weights weights;
        for (const MixedPlan &plan : draft.mixture)
            weights.push_back(plan.weight);
        for (MixedPlan &plan : draft.mixture)
            plan.weight /= std::accumulate(weights.begin(), weights.end(), 0.0);
        draft.drawn = static_cast<std::size_t>(m_draws.byWeight(weights));
        return draft;
    }

    const BlindRequest &m_request;
    const std::function<bool(double)> &m_watch;
    Effort m_effort;
    Draws m_draws;
    ConfigPtr m_config;
    PerSide<std::vector<MixedPlan>> m_plans;
    Weights m_expected; ///< The weights of the plans that he expects, which come first among the enemy's.
    std::vector<Weights> m_scores;
    int m_round = 0;
    int m_battles = 0;
    bool m_isCancelled = false;
};

} // namespace

std::optional<BlindDraft> draftBlind(const BlindRequest &request, const std::function<bool(double)> &watch)
{
    return BlindSearch(request, watch).run();
}

} // namespace acies
