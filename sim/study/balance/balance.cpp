#include "sim/study/balance/balance.h"

#include "sim/io/yaml/numbers.h"
#include "sim/study/runs.h"

namespace acies {
namespace {

/// Returns the types that have at least one score, and no score that satisfies `predicate`.
template <class Predicate> std::vector<int> typesWithNoScoreWhere(const BalanceTable &table, Predicate predicate)
{
    std::vector<int> found;
    for (int type = 0; type < std::ssize(table.config->types); ++type) {
        bool fought = false;
        bool matched = false;
        for (int other = 0; other < std::ssize(table.config->types); ++other)
            if (const std::optional<double> score = table.score(type, other)) {
                fought = true;
                matched = matched || predicate(*score);
            }
        if (fought && !matched)
            found.push_back(type);
    }
    return found;
}

} // namespace

MatchupResult MatchupCache::matchupOf(const Request &request, const std::stop_token &stop)
{
    constexpr std::size_t mostKept = 6;
    GameConfig relevant = relevantConfig(*request.config, request.spec);
    std::unique_lock lock(m_mutex);
    auto &known = m_known[request.spec];
    if (const auto found =
            std::find_if(known.begin(), known.end(), [&](const auto &each) { return each.first == relevant; });
        found != known.end()) {
        std::rotate(found, found + 1, known.end()); // The least recently used entry is evicted first.
        return known.back().second;
    }
    lock.unlock();
    MatchupResult matchup = fightMatchup(relevant, request.spec, m_seeds, stop);
    lock.lock();
    if (!stop.stop_requested()) {
        if (known.size() == mostKept)
            known.erase(known.begin());
        known.emplace_back(std::move(relevant), matchup);
        ++m_fought;
    }
    return matchup;
}

std::optional<std::vector<MatchupResult>> MatchupCache::fight(const std::vector<Request> &requests,
                                                              const std::stop_token &stop, const Take &take)
{
    std::vector<MatchupResult> matchups;
    const auto makeWorker = [&] {
        return [&](std::int64_t index, const std::stop_token &) { return matchupOf(requests[index], stop); };
    };
    runInOrder(std::ssize(requests), m_jobs, makeWorker, [&](const MatchupResult &matchup) {
        if (take && !stop.stop_requested())
            take(matchups.size(), matchup);
        matchups.push_back(matchup);
        return !stop.stop_requested();
    });
    return stop.stop_requested() ? std::nullopt : std::optional(matchups);
}

std::pair<const BalanceTable::Cell &, Side> BalanceTable::at(int type, int against) const
{
    const int later = std::max(type, against);
    return {cells.at(later * (later - 1) / 2 + std::min(type, against)), type < against ? 0 : 1};
}

std::optional<double> BalanceTable::score(int type, int against) const
{
    if (type == against)
        return std::nullopt;
    const auto [cell, us] = at(type, against);
    return cell.matchup && cell.matchup->hasScore() ? std::optional(cell.matchup->score(us)) : std::nullopt;
}

bool BalanceTable::isStandoff(int type, int against) const
{
    if (type == against)
        return false;
    const std::optional<MatchupResult> &matchup = at(type, against).first.matchup;
    return matchup && matchup->isStandoff();
}

double BalanceTable::meanScore(int type) const
{
    double sum = 0;
    int count = 0;
    for (int other = 0; other < std::ssize(config->types); ++other)
        if (const std::optional<double> one = score(type, other)) {
            sum += *one;
            ++count;
        }
    return count > 0 ? sum / count : 0.5;
}

std::vector<int> BalanceTable::bestBuys() const
{
    return typesWithNoScoreWhere(*this, [](double one) { return one < 0.5; });
}
std::vector<int> BalanceTable::useless() const
{
    return typesWithNoScoreWhere(*this, [](double one) { return one > 0.5; });
}

std::optional<BalanceTable> balanceOf(MatchupCache &cache, const ConfigPtr &config, const ConfigPtr &before,
                                      const std::string &ground, const std::stop_token &stop, const WatchBalance &watch)
{
    BalanceTable table{config, {}};
    std::vector<MatchupCache::Request> requests;
    std::vector<std::size_t> cellOfRequest;
    const auto existedBefore = [&](const MatchupSpec &spec) {
        return before && findEntry(before->terrain, ground) != nullptr
            && findEntry(before->types, spec.types[0]) != nullptr && findEntry(before->types, spec.types[1]) != nullptr;
    };
    for (std::size_t later = 1; later < config->types.size(); ++later)
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            const MatchupSpec spec{{config->types[earlier].id, config->types[later].id}, ground, {}};
            requests.push_back({config, spec});
            if (existedBefore(spec) && relevantConfig(*before, spec) != relevantConfig(*config, spec))
                requests.push_back({before, spec});
            cellOfRequest.resize(requests.size(), table.cells.size());
            table.cells.push_back({spec, {}, {}});
        }
    const auto take = [&](std::size_t index, const MatchupResult &matchup) {
        BalanceTable::Cell &cell = table.cells[cellOfRequest[index]];
        if (!cell.matchup)
            cell.matchup = matchup;
        else if (differsSignificantly(matchup, *cell.matchup))
            cell.scoreBefore = matchup.score(0);
        if (watch)
            watch(table, static_cast<double>(index + 1) / static_cast<double>(requests.size()));
    };
    return cache.fight(requests, stop, take) ? std::optional(table) : std::nullopt;
}

std::optional<Sweep> sweepOf(const GameConfig &config, const MatchupSpec &spec, const KeyPath &path, double from,
                             double to, int steps, Diagnostics &diagnostics)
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
    Sweep sweep{path, {}, {}};
    for (int step = 0; step < steps; ++step) {
        const double exact = from + (to - from) * step / std::max(1, steps - 1);
        ConfigValue value = *found;
        value.text = value.schema->kind == Schema::Kind::Whole ? std::to_string(std::llround(exact))
                                                               : numberText(static_cast<float>(exact));
        Node mod;
        setValueInMod(mod, value);
        const ConfigPtr varied = withMod(config, mod, diagnostics);
        if (!varied)
            return std::nullopt;
        sweep.values.push_back(value.text);
        sweep.requests.push_back({varied, spec});
    }
    return sweep;
}

} // namespace acies
