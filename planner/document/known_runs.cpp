#include "planner/document/known_runs.h"

namespace acies::planner {
namespace {

Battle withoutProse(Battle battle)
{
    battle.name = battle.briefing = {};
    for (General &general : battle.sides)
        general.name = general.army.name = general.tactic.name = general.tactic.description = {};
    return battle;
}

} // namespace

void KnownRuns::add(const Run &run)
{
    runs.push_back(run);
    addRun(tally, run.result, {});
}

std::shared_ptr<KnownRuns> KnownRunsCache::runsOf(const ConfigPtr &config, const Battle &battle)
{
    constexpr std::size_t mostEntries = 12;
    Battle key = withoutProse(battle);
    const auto found = std::ranges::find_if(
        m_entries, [&](const auto &entry) { return entry->config == config && entry->battle == key; });
    if (found != m_entries.end())
        std::rotate(found, found + 1, m_entries.end());
    else
        m_entries.push_back(std::make_shared<KnownRuns>(KnownRuns{config, std::move(key), {}, {}}));
    if (m_entries.size() > mostEntries)
        m_entries.pop_front();
    return m_entries.back();
}

} // namespace acies::planner
