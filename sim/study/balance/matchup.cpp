#include "sim/study/balance/matchup.h"

#include "sim/study/findings.h"
#include "sim/study/runs.h"

#include <numeric>

namespace acies {
namespace {

/// The budgets, in full blocks of the type whose blocks cost more.
constexpr std::array budgetBlocks{2.0, 2.7, 3.4, 4.1};
constexpr int trialRuns = budgetBlocks.size();
constexpr Seed trialOffset = 1'000'000;

double pointsFor(std::optional<Side> winner, Side us) { return !winner ? 0.5 : *winner == us ? 1 : 0; }

/// The more aggressive orders come first, so they win ties.
std::vector<Order> ordersToTry(const GameConfig &config, const MatchupSpec &spec, Side us)
{
    if (spec.orders[us])
        return {*spec.orders[us]};
    if (entry(config.types, spec.types[us]).missileWeapon.empty())
        return {Order::MeleeAttack, Order::FlankAttack, Order::Defend};
    return {Order::RangedAttack, Order::Skirmish, Order::MeleeAttack, Order::FlankAttack, Order::Defend};
}

/// Returns the option whose worst score against any reply is highest, or the first of several. An option is dropped at
/// the first reply that shows it to be no better than an earlier one.
template <class Score> std::size_t safestOption(std::size_t options, std::size_t replies, Score scoreOf)
{
    std::size_t best = 0;
    double bestWorst = std::numeric_limits<double>::lowest();
    std::size_t strongestReply = 0; // It is tried first, since it will likely be strong against the next option too.
    for (std::size_t option = 0; option < options; ++option) {
        double worst = std::numeric_limits<double>::max();
        for (std::size_t tried = 0, first = strongestReply; tried < replies && worst > bestWorst; ++tried)
            if (const std::size_t reply = (first + tried) % replies; scoreOf(option, reply) < worst) {
                worst = scoreOf(option, reply);
                strongestReply = reply;
            }
        if (worst > bestWorst) {
            best = option;
            bestWorst = worst;
        }
    }
    return best;
}

template <class Entry> void keepOnly(std::vector<Entry> &table, const std::vector<std::string> &ids)
{
    std::erase_if(table, [&](const Entry &each) { return std::find(ids.begin(), ids.end(), each.id) == ids.end(); });
}

} // namespace

double MatchupResult::score(Side us) const
{
    const auto add = [us](double sum, std::optional<Side> winner) { return sum + pointsFor(winner, us); };
    return winners.empty()
        ? 0.5
        : std::accumulate(winners.begin(), winners.end(), 0.0, add) / static_cast<double>(winners.size());
}

Battle battleOf(const GameConfig &config, const MatchupSpec &spec, PerSide<Order> orders, Seed seed)
{
    constexpr double mostBlocks = 40;
    const PerSide<const ContingentType *> types{&entry(config.types, spec.types[0]),
                                                &entry(config.types, spec.types[1])};
    const double budget = budgetBlocks[seed % budgetBlocks.size()]
        * std::max(1.0 * types[0]->cost * types[0]->blockSize, 1.0 * types[1]->cost * types[1]->blockSize);
    Battle battle;
    battle.timeLimit = 4 * 3600;
    battle.field.columns = 56;
    battle.field.rows = 32;
    battle.field.gapMetres = 400;
    battle.field.ground.assign(battle.field.rows,
                               std::string(battle.field.columns, entry(config.terrain, spec.ground).letter));
    for (const Side us : bothSides) {
        const ContingentType &type = *types[us];
        Contingent &troops = battle.sides[us].army.contingents.emplace_back();
        troops.type = type.id;
        troops.soldiers = static_cast<int>(std::lround(std::clamp(
            type.cost > 0 ? budget / type.cost : mostBlocks * type.blockSize, 1.0, mostBlocks * type.blockSize)));
        Line &line = battle.sides[us].tactic.sectors[Sector::Center].emplace_back();
        line.slots.assign(slotsPerLine(Sector::Center), Slot::without(Slot::Kind::Empty));
        line.slots[0] = {};
        line.slots[0].category = type.category;
        line.rules.emplace_back().order = orders[us];
    }
    return battle;
}

GameConfig relevantConfig(const GameConfig &config, const MatchupSpec &spec)
{
    GameConfig relevant = config;
    relevant.about = {};
    relevant.pictures.clear();
    relevant.translations.clear();
    keepOnly(relevant.types, {spec.types[0], spec.types[1]});
    keepOnly(relevant.terrain, {spec.ground, config.combat.openGround, config.combat.stakesGround});
    std::vector<std::string> ids;
    for (const ContingentType &type : relevant.types)
        ids.insert(ids.end(), {type.meleeWeapon, type.missileWeapon, type.armour, type.category});
    keepOnly(relevant.weapons, ids);
    keepOnly(relevant.armour, ids);
    keepOnly(relevant.categories, ids);
    return relevant;
}

MatchupResult fightMatchup(const GameConfig &config, const MatchupSpec &spec, Seeds seeds, const std::stop_token &stop)
{
    const auto sharedConfig = std::make_shared<const GameConfig>(config);
    const auto fight = [&](PerSide<Order> orders, Seeds some, const auto &take) {
        Diagnostics ignored;
        std::array<std::optional<Fighter>, budgetBlocks.size()> byBudget;
        for (Seed seed = some.first; seed != some.first + some.count; ++seed) {
            std::optional<Fighter> &fighter = byBudget[seed % byBudget.size()];
            if (!fighter) {
                ScenarioPtr scenario = prepareScenario(sharedConfig, battleOf(config, spec, orders, seed), {}, ignored);
                if (!scenario)
                    return;
                fighter.emplace(scenario);
            }
            fighter->decide(seed, stop);
            take(fighter->resultSoFar());
        }
    };

    const PerSide<std::vector<Order>> options{ordersToTry(config, spec, 0), ordersToTry(config, spec, 1)};
    std::map<PerSide<Order>, double> leads;
    const auto southsLead = [&](PerSide<Order> orders) {
        const auto [known, isNew] = leads.try_emplace(orders);
        // Losses break ties between orders that win equally often.
        if (isNew)
            fight(orders, {seeds.first + trialOffset, trialRuns}, [&lead = known->second](const Result &result) {
                lead += pointsFor(result.winner, 0) - 0.5
                    + 0.2 * (result.sides[1].lostShare() - result.sides[0].lostShare());
            });
        return known->second;
    };

    MatchupResult matchup;
    for (const Side us : bothSides) {
        const std::vector<Order> &ours = options[us];
        const std::vector<Order> &theirs = options[enemyOf(us)];
        matchup.orders[us] = ours[safestOption(ours.size(), theirs.size(), [&](std::size_t option, std::size_t reply) {
            return us == 0 ? southsLead({ours[option], theirs[reply]}) : -southsLead({theirs[reply], ours[option]});
        })];
    }
    BattleTally tally;
    fight(matchup.orders, seeds, [&](const Result &result) {
        matchup.winners.push_back(result.winner);
        addRun(tally, result, seeds);
    });
    matchup.typical = matchup.winners.empty() ? seeds.first : notableRuns(tally, seeds, 0).typical;
    const Battle typical = battleOf(config, spec, matchup.orders, matchup.typical);
    for (const Side us : bothSides)
        matchup.soldiers[us] = static_cast<int>(typical.sides[us].army.soldiers());
    return matchup;
}

bool differsSignificantly(const MatchupResult &before, const MatchupResult &after)
{
    constexpr double strictness = 0.01; // The level is strict because a table has hundreds of cells.
    if (before.winners.size() != after.winners.size())
        return true;
    Tally tally;
    tally.battles.emplace_back().odds.runs = static_cast<int>(after.winners.size());
    for (std::size_t run = 0; run < after.winners.size(); ++run)
        if (before.winners[run] != after.winners[run])
            ++tally.soleWins[pointsFor(after.winners[run], 0) > pointsFor(before.winners[run], 0) ? 1 : 0];
    return differenceOf(tally).pValue < strictness;
}

} // namespace acies
