#include "sim/study/course.h"

namespace acies {
namespace {

bool isCalled(const Scenario &scenario, BlockId id, const std::string &name)
{
    const Contingent &contingent = scenario.contingentOf(id);
    const std::string wanted = normalId(name);
    return wanted.empty() || wanted == contingent.type || wanted == normalId(contingent.name)
        || wanted == scenario.troops[scenario.blocks[id].type].type.category;
}

} // namespace

EpisodeTest::EpisodeTest(const Scenario &scenario, const Episode &episode)
    : m_happens(watches(scenario, episode.happens)), m_before(watches(scenario, episode.before)),
      m_then(watches(scenario, episode.then)), m_never(watches(scenario, episode.never))
{
}

std::vector<EpisodeTest::Watch> EpisodeTest::watches(const Scenario &scenario, const std::vector<Milestone> &milestones)
{
    std::vector<Watch> all;
    for (const Milestone &milestone : milestones) {
        Watch &watch = all.emplace_back();
        watch.milestone = milestone;
        for (BlockId id = 0; const DeployedBlock &block : scenario.deployment.blocks) {
            const LinePlace line = block.placed.line;
            watch.own.push_back(block.side == milestone.side && milestone.sector.value_or(line.sector) == line.sector
                                && milestone.line.value_or(line.index + 1) == line.index + 1
                                && isCalled(scenario, id, milestone.troops));
            watch.others.push_back(block.side != milestone.side && isCalled(scenario, id, milestone.other));
            ++id;
        }
        const auto blocks = static_cast<float>(std::count(watch.own.begin(), watch.own.end(), true));
        if (blocks > 0 && std::count(watch.others.begin(), watch.others.end(), true) > 0)
            watch.needed = std::max(1, static_cast<int>(std::ceil(milestone.share * blocks - 1e-3F)));
    }
    return all;
}

std::optional<Tick> EpisodeTest::Watch::reachedAt(std::span<const BattleEvent> events, Tick from) const
{
    std::vector<bool> waiting = own;
    int found = 0;
    for (const BattleEvent &event : events) {
        if (milestone.by && event.tick * tickSeconds > *milestone.by)
            break;
        const bool matches = event.kind == milestone.kind && event.tick >= from && waiting[event.block]
            && (milestone.other.empty() || (event.other != noBlock && others[event.other]))
            && (milestone.faces.empty() || std::count(milestone.faces.begin(), milestone.faces.end(), event.face) > 0)
            && milestone.order.value_or(event.order) == event.order;
        if (!matches)
            continue;
        waiting[event.block] = false;
        if (++found == needed)
            return event.tick;
    }
    return std::nullopt;
}

bool EpisodeTest::namesRealTroops() const
{
    for (const auto *list : {&m_happens, &m_before, &m_then, &m_never})
        if (std::any_of(list->begin(), list->end(), [](const Watch &watch) { return watch.needed == 0; }))
            return false;
    return true;
}

bool EpisodeTest::isShownBy(std::span<const BattleEvent> events) const
{
    Tick done = 0;
    for (const Watch &watch : m_happens) {
        const std::optional<Tick> tick = watch.reachedAt(events, 0);
        if (!tick)
            return false;
        done = std::max(done, *tick);
    }
    const auto isLater = [&](const Watch &watch) { return watch.reachedAt(events, 0).value_or(done + 1) > done; };
    const auto follows = [&](const Watch &watch) { return watch.reachedAt(events, done).has_value(); };
    const auto isReached = [&](const Watch &watch) { return watch.reachedAt(events, 0).has_value(); };
    return std::all_of(m_before.begin(), m_before.end(), isLater) && std::all_of(m_then.begin(), m_then.end(), follows)
        && std::none_of(m_never.begin(), m_never.end(), isReached);
}

} // namespace acies
