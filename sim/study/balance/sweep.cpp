#include "sim/study/balance/sweep.h"

#include "sim/formats/mod_edits.h"
#include "sim/io/yaml/numbers.h"

namespace acies {
namespace {

Measured meanOver(MatchupCache &cache, const std::vector<MatchupCache::Request> &requests, const std::string &type,
                  const std::stop_token &stop)
{
    double sum = 0;
    int runs = 0;
    for (std::size_t index = 0;
         const MatchupResult &matchup : cache.fight(requests, stop).value_or(std::vector<MatchupResult>()))
        if (const Side us = requests[index++].spec.types[0] == type ? 0 : 1; matchup.hasScore()) {
            sum += matchup.score(us) * static_cast<double>(matchup.winners.size());
            runs += static_cast<int>(matchup.winners.size());
        }
    return {runs > 0 ? std::optional(sum / runs) : std::nullopt, runs};
}

float toThreeDigits(double cost)
{
    const double unit = std::pow(10, std::floor(std::log10(cost)) - 2);
    return static_cast<float>(std::round(cost / unit) * unit);
}

/// Steps away from `start` until the score crosses a half, and then halves the gap. `scoreAt` falls as the cost rises.
std::optional<float> breakEvenCost(float start, const std::function<std::optional<double>(float)> &scoreAt)
{
    constexpr double nearEnough = 0.015;
    constexpr double cheapest = 0.01;
    constexpr double dearest = 1'000'000;
    std::optional<double> tooCheap;
    std::optional<double> tooDear;
    std::pair<double, float> best{1, start};
    double next = std::clamp<double>(start, cheapest, dearest);
    for (double stride = 1.3; next >= cheapest && next <= dearest; stride = std::min(stride * stride, 8.0)) {
        const float cost = toThreeDigits(next);
        const std::optional<double> score = scoreAt(cost);
        if (!score)
            break;
        best = std::min(best, {std::abs(*score - 0.5), cost});
        (*score > 0.5 ? tooCheap : tooDear) = cost;
        if (best.first <= nearEnough || (tooCheap && tooDear && *tooDear < 1.025 * *tooCheap))
            return best.second;
        next = tooCheap && tooDear ? std::sqrt(*tooCheap * *tooDear) : tooCheap ? cost * stride : cost / stride;
    }
    return std::nullopt;
}

} // namespace

std::optional<Sweep> sweepOf(const GameConfig &config, const KeyPath &path, double from, double to, int steps,
                             Diagnostics &diagnostics)
{
    const std::vector<ConfigValue> all = valuesIn(config);
    const auto isNumber = [](const ConfigValue &value) {
        return value.schema->kind == Schema::Kind::Number || value.schema->kind == Schema::Kind::Whole;
    };
    const ConfigValue *found = valueAt(all, path);
    if (found == nullptr || !isNumber(*found)) {
        std::vector<std::string> known;
        for (const ConfigValue &value : all)
            if (isNumber(value))
                known.push_back(dotted(value.path));
        diagnostics.error({}, Problem::UnknownName,
                          {"sweep", dotted(path), nearestId(dotted(path), known), joined(known)});
        return std::nullopt;
    }
    Sweep sweep;
    for (int step = 0; step < steps; ++step) {
        const double exact = from + (to - from) * step / std::max(1, steps - 1);
        sweep.values.push_back(found->schema->kind == Schema::Kind::Whole ? std::to_string(std::llround(exact))
                                                                          : numberText(static_cast<float>(exact)));
        Node mod;
        applyEdit(mod, {path, sweep.values.back()});
        if (!sweep.configs.emplace_back(withMod(config, mod, diagnostics)))
            return std::nullopt;
    }
    return sweep;
}

Measured measured(MatchupCache &cache, const ConfigPtr &config, const Measure &measure, const std::stop_token &stop)
{
    if (const auto *spec = std::get_if<MatchupSpec>(&measure))
        return meanOver(cache, {{config, *spec}}, spec->types[0], stop);
    if (const auto *mean = std::get_if<MeanOfType>(&measure)) {
        std::vector<MatchupCache::Request> requests;
        // The sides are as in the table of all matchups, so that the two agree.
        const int own = entryIndex(config->types, mean->type);
        for (int other = 0; other < std::ssize(config->types); ++other)
            if (other != own)
                requests.push_back({config,
                                    {{config->types[std::min(own, other)].id, config->types[std::max(own, other)].id},
                                     mean->ground,
                                     {}}});
        return meanOver(cache, requests, mean->type, stop);
    }
    const auto &wanted = std::get<OddsOfBattle>(measure);
    Diagnostics ignored;
    const ScenarioPtr scenario = prepareScenario(config, wanted.battle, {}, ignored);
    if (!scenario)
        return {};
    const Odds odds = oddsOf(scenario, cache.seeds(), cache.jobs(), [&] { return !stop.stop_requested(); });
    return {odds.winRate(wanted.side), odds.runs};
}

std::optional<std::vector<FairCost>> fairCosts(MatchupCache &cache, const GameConfig &config,
                                               const std::vector<int> &types, const std::string &ground,
                                               const std::function<bool(double)> &keepGoing)
{
    constexpr double fairEnough = 0.03;
    const int rounds = types.size() > 1 ? 10 : 1;
    GameConfig priced = config;
    bool isCancelled = false;
    double share = 0;
    const auto scoreOf = [&](const ContingentType &type) {
        isCancelled = isCancelled || (keepGoing && !keepGoing(share));
        return isCancelled
            ? std::nullopt
            : measured(cache, std::make_shared<const GameConfig>(priced), MeanOfType{type.id, ground}).score;
    };
    std::vector<FairCost> best;
    double bestMiss = 1;
    for (int round = 0; round < rounds && bestMiss > fairEnough; ++round) {
        for (const int index : types) {
            ContingentType &type = priced.types[index];
            const float start = type.cost;
            const auto scoreAt = [&](float cost) {
                type.cost = cost;
                return scoreOf(type);
            };
            type.cost = breakEvenCost(start, scoreAt).value_or(start);
            share += 1.0 / rounds / static_cast<double>(types.size());
        }
        std::vector<FairCost> costs;
        double miss = 0;
        for (const int index : types) {
            const ContingentType &type = priced.types[index];
            costs.push_back({type.id, config.types[index].cost, type.cost, scoreOf(type)});
            miss = std::max(miss, std::abs(costs.back().score.value_or(0.5) - 0.5));
        }
        if (miss < bestMiss) {
            bestMiss = miss;
            best = costs;
        }
    }
    return isCancelled ? std::nullopt : std::optional(best);
}

} // namespace acies
