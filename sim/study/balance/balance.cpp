#include "sim/study/balance/balance.h"

#include "sim/study/runs.h"

#include <numeric>

namespace acies {
namespace {

/// Returns the types that have at least one score, and no score that satisfies `predicate`.
template <class Predicate> std::vector<int> typesWithNoScoreWhere(const BalanceTable &table, Predicate predicate)
{
    std::vector<int> found;
    for (const int type : table.rows) {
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

std::optional<double> BalanceTable::meanScore(int type) const
{
    double sum = 0;
    int count = 0;
    for (int other = 0; other < std::ssize(config->types); ++other)
        if (const std::optional<double> one = score(type, other)) {
            sum += *one;
            ++count;
        }
    return count > 0 && std::ranges::count(rows, type) > 0 ? std::optional(sum / count) : std::nullopt;
}

std::vector<int> BalanceTable::bestBuys() const
{
    return typesWithNoScoreWhere(*this, [](double one) { return one < 0.5; });
}
std::vector<int> BalanceTable::useless() const
{
    return typesWithNoScoreWhere(*this, [](double one) { return one > 0.5; });
}

std::vector<int> changedTypes(const GameConfig &before, const GameConfig &config)
{
    std::vector<int> changed;
    for (int index = 0; const ContingentType &type : config.types) {
        const MatchupSpec alone{{type.id, type.id}, {}, {}};
        const GameConfig then = relevantConfig(before, alone);
        const GameConfig now = relevantConfig(config, alone);
        if (then.types != now.types || then.weapons != now.weapons || then.armour != now.armour
            || then.categories != now.categories)
            changed.push_back(index);
        ++index;
    }
    return changed;
}

std::optional<BalanceTable> balanceOf(MatchupCache &cache, const BalanceRequest &request, const std::stop_token &stop,
                                      const WatchBalance &watch)
{
    const ConfigPtr &config = request.config;
    const ConfigPtr &before = request.before;
    const std::string &ground = request.ground;
    BalanceTable table{config, {}, std::vector<int>(config->types.size())};
    std::iota(table.rows.begin(), table.rows.end(), 0);
    table.rows = request.rows.value_or(table.rows);
    const std::vector<int> changed = before ? changedTypes(*before, *config) : std::vector<int>();
    std::array<std::vector<std::size_t>, 2> queues; // The cells of changed types, and then the others.
    for (int later = 1; later < std::ssize(config->types); ++later)
        for (int earlier = 0; earlier < later; ++earlier) {
            const auto isInPair = [&](int type) { return type == earlier || type == later; };
            if (!request.rows || std::ranges::any_of(table.rows, isInPair))
                queues[std::ranges::any_of(changed, isInPair) ? 0 : 1].push_back(table.cells.size());
            table.cells.push_back({{{config->types[earlier].id, config->types[later].id}, ground, {}}, {}, {}});
        }

    std::vector<MatchupCache::Request> requests;
    std::vector<std::size_t> cellOfRequest;
    const auto existedBefore = [&](const MatchupSpec &spec) {
        return before && findEntry(before->terrain, ground) != nullptr
            && findEntry(before->types, spec.types[0]) != nullptr && findEntry(before->types, spec.types[1]) != nullptr;
    };
    for (const std::vector<std::size_t> &queue : queues)
        for (const std::size_t cell : queue) {
            const MatchupSpec &spec = table.cells[cell].spec;
            requests.push_back({config, spec});
            if (existedBefore(spec) && relevantConfig(*before, spec) != relevantConfig(*config, spec))
                requests.push_back({before, spec});
            cellOfRequest.resize(requests.size(), cell);
        }
    const auto take = [&](std::size_t index, const MatchupResult &matchup) {
        BalanceTable::Cell &cell = table.cells[cellOfRequest[index]];
        if (!cell.matchup)
            cell.matchup = matchup;
        else if (matchup.hasScore() && cell.matchup->hasScore() && differsSignificantly(matchup, *cell.matchup))
            cell.scoreBefore = matchup.score(0);
        if (watch)
            watch(table, static_cast<double>(index + 1) / static_cast<double>(requests.size()));
    };
    return cache.fight(requests, stop, take) ? std::optional(table) : std::nullopt;
}

} // namespace acies
