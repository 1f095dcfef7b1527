#include "sim/study/episodes.h"

namespace acies {
namespace {

bool isCalled(const OrderOfBattle &orderOfBattle, BlockId id, const std::string &name)
{
    const Contingent &contingent = orderOfBattle.contingentOf(id);
    const std::string wanted = normalId(name);
    return wanted.empty() || wanted == contingent.type || wanted == normalId(contingent.name)
        || wanted == orderOfBattle.typeOf(id).category;
}

} // namespace

EpisodeMatcher::EpisodeMatcher(const OrderOfBattle &orderOfBattle, const Episode &episode)
    : m_happens(matchersFor(orderOfBattle, episode.happens)), m_before(matchersFor(orderOfBattle, episode.before)),
      m_then(matchersFor(orderOfBattle, episode.then)), m_never(matchersFor(orderOfBattle, episode.never))
{
}

std::vector<EpisodeMatcher::MilestoneMatcher> EpisodeMatcher::matchersFor(const OrderOfBattle &orderOfBattle,
                                                                          const std::vector<Milestone> &milestones)
{
    std::vector<MilestoneMatcher> all;
    for (const Milestone &milestone : milestones) {
        MilestoneMatcher &matcher = all.emplace_back();
        matcher.milestone = milestone;
        for (BlockId id = 0; const BlockIdentity &block : orderOfBattle.blocks) {
            const LinePlace line = block.line;
            matcher.own.push_back(block.side == milestone.side && milestone.sector.value_or(line.sector) == line.sector
                                  && milestone.line.value_or(line.index + 1) == line.index + 1
                                  && isCalled(orderOfBattle, id, milestone.troops));
            matcher.others.push_back(block.side != milestone.side && isCalled(orderOfBattle, id, milestone.other));
            ++id;
        }
        const auto blocks = static_cast<float>(std::count(matcher.own.begin(), matcher.own.end(), true));
        if (blocks > 0 && std::count(matcher.others.begin(), matcher.others.end(), true) > 0)
            matcher.needed = std::max(1, static_cast<int>(std::ceil(milestone.share * blocks - 1e-3F)));
    }
    return all;
}

std::optional<Tick> EpisodeMatcher::MilestoneMatcher::reachedAt(std::span<const BattleEvent> events, Tick from) const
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

bool EpisodeMatcher::namesRealTroops() const
{
    for (const auto *list : {&m_happens, &m_before, &m_then, &m_never})
        if (std::any_of(list->begin(), list->end(),
                        [](const MilestoneMatcher &matcher) { return matcher.needed == 0; }))
            return false;
    return true;
}

bool EpisodeMatcher::isShownBy(std::span<const BattleEvent> events) const
{
    Tick done = 0;
    for (const MilestoneMatcher &matcher : m_happens) {
        const std::optional<Tick> tick = matcher.reachedAt(events, 0);
        if (!tick)
            return false;
        done = std::max(done, *tick);
    }
    const auto isLater = [&](const MilestoneMatcher &matcher) {
        return matcher.reachedAt(events, 0).value_or(done + 1) > done;
    };
    const auto follows = [&](const MilestoneMatcher &matcher) { return matcher.reachedAt(events, done).has_value(); };
    const auto isReached = [&](const MilestoneMatcher &matcher) { return matcher.reachedAt(events, 0).has_value(); };
    return std::all_of(m_before.begin(), m_before.end(), isLater) && std::all_of(m_then.begin(), m_then.end(), follows)
        && std::none_of(m_never.begin(), m_never.end(), isReached);
}

} // namespace acies
