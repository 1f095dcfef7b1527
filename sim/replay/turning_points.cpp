#include "sim/replay/turning_points.h"

#include "sim/base/limits.h"
#include "sim/model/rating.h"

#include <set>
#include <utility>

namespace acies {
namespace {

using Kind = TurningPoint::Kind;

constexpr std::size_t mostPoints = 14;
constexpr float leastWeight = 0.05F;
/// An army has broken when less than this share of its soldiers is still fighting.
constexpr float brokenBelow = 0.35F;

void findGroups(const OrderOfBattle &orderOfBattle, TurningPoints &turningPoints)
{
    std::map<std::tuple<Side, Sector, std::string>, int> indices;
    std::vector<std::map<int, int>> byContingent;
    PerSide<float> strength{};
    for (BlockId id = 0; const BlockIdentity &block : orderOfBattle.blocks) {
        const auto [found, isNew] =
            indices.try_emplace({block.side, block.line.sector,
                                 orderOfBattle.typeOf(id).category + '/' + orderOfBattle.contingentOf(id).name},
                                turningPoints.groups.size());
        if (isNew) {
            turningPoints.groups.push_back({block.side, block.line.sector, {}});
            byContingent.emplace_back();
        }
        TroopGroup &group = turningPoints.groups[found->second];
        const float blockStrength = static_cast<float>(block.soldiers)
            * std::max(1e-3F,
                       rating(*orderOfBattle.config, orderOfBattle.typeOf(id),
                              orderOfBattle.contingentOf(id).experience));
        group.blocks.push_back(id++);
        group.soldiers = std::min(limits::soldiersPerSide, group.soldiers + block.soldiers);
        group.share += blockStrength;
        strength[block.side] += blockStrength;
        int &own = byContingent[found->second][block.contingent];
        own = std::min(limits::soldiersPerSide, own + block.soldiers);
        turningPoints.groupOf.push_back(found->second);
    }
    for (std::size_t i = 0; i < turningPoints.groups.size(); ++i) {
        TroopGroup &group = turningPoints.groups[i];
        const auto most = std::max_element(byContingent[i].begin(), byContingent[i].end(),
                                           [](const auto &a, const auto &b) { return a.second < b.second; });
        group.contingent = most->first;
        group.mixed = most->second < 0.7 * group.soldiers;
        group.share /= strength[group.side];
    }
}

struct PointCriteria {
    Kind kind;
    float needed; ///< The share of a group's blocks that the event must happen to.
    float weight; ///< The weight for a group that makes up its whole army.
};

std::optional<PointCriteria> criteriaOf(const BattleEvent &event)
{
    switch (event.kind) {
    case BattleEventKind::Order:
        if (event.tick == 0 || traitsOf(event.order).storyWeight == 0)
            return std::nullopt;
        return PointCriteria{Kind::NewOrder, 0.25F, traitsOf(event.order).storyWeight};
    case BattleEventKind::Shock:
        if (event.face == Face::Front)
            return std::nullopt;
        return PointCriteria{event.face == Face::Flank ? Kind::FlankStruck : Kind::RearStruck, 0,
                             event.face == Face::Flank ? 0.5F : 0.7F};
    case BattleEventKind::Retreat: return PointCriteria{event.byOrder ? Kind::Retreats : Kind::Breaks, 0.5F, 1.2F};
    case BattleEventKind::Rally: return PointCriteria{Kind::Rallies, 0.25F, 0.8F};
    case BattleEventKind::OutOfAmmunition: return PointCriteria{Kind::OutOfAmmunition, 0.5F, 0.25F};
    case BattleEventKind::Arrived: return PointCriteria{Kind::Arrives, 0, 0.6F};
    case BattleEventKind::Revealed: return PointCriteria{Kind::Ambush, 0, 0.7F};
    case BattleEventKind::GaveGround: return PointCriteria{Kind::GivesGround, 0.33F, 0.45F};
    case BattleEventKind::Chase: return PointCriteria{Kind::Chases, 0.15F, 0.7F};
    case BattleEventKind::Destroyed:
    case BattleEventKind::LeftField:
    case BattleEventKind::FirstVolley:
    case BattleEventKind::Wavering:
    case BattleEventKind::Signal:
    case BattleEventKind::CommanderLost: break;
    }
    return std::nullopt;
}

/// Returns when the loser broke for good, or nullopt if it never did.
std::optional<Tick> collapseOf(const BattleSummary &summary)
{
    if (!summary.result.winner)
        return std::nullopt;
    const Side loser = enemyOf(*summary.result.winner);
    std::optional<Tick> since;
    for (const Sample &sample : summary.samples) {
        const bool isBroken = static_cast<float>(sample.sides[loser].fighting)
            < brokenBelow * static_cast<float>(summary.result.sides[loser].soldiers);
        since = isBroken ? std::optional(since.value_or(sample.tick)) : std::nullopt;
    }
    return since;
}

class PointFinder {
public:
    PointFinder(const BattleSummary &summary, TurningPoints &turningPoints)
        : m_summary(summary), m_turningPoints(turningPoints)
    {
    }

    void consider(const BattleEvent &event)
    {
        // A block that rallies is given its line's order again, which is no new order.
        if (std::exchange(m_followsRally, event.kind == BattleEventKind::Rally) && event.kind == BattleEventKind::Order)
            return;
        if (event.kind == BattleEventKind::FirstVolley && !std::exchange(m_shootingStarted, true))
            add(Kind::FirstVolley, event, m_meleeStarted ? 0.1F : 0.6F);
        if (event.kind == BattleEventKind::Shock && !std::exchange(m_meleeStarted, true))
            add(Kind::MeleeStarts, event, 1);
        if (event.kind == BattleEventKind::Order && event.order == Order::FlankAttack)
            m_flankers.insert(event.block);
        if (event.kind == BattleEventKind::CommanderLost)
            add(Kind::CommanderLost, event, 1.1F);
        if (const std::optional<PointCriteria> criteria = criteriaOf(event);
            criteria && (event.kind != BattleEventKind::Order || m_summary.knowsPlan[event.side]))
            count(*criteria, event);
    }

    void add(Kind kind, const BattleEvent &event, float weight)
    {
        m_turningPoints.points.push_back({kind, event, m_turningPoints.groupOf[event.block],
                                          event.other == noBlock ? -1 : m_turningPoints.groupOf[event.other], weight});
    }

private:
    void count(const PointCriteria &criteria, const BattleEvent &event)
    {
        const int index = m_turningPoints.groupOf[event.block];
        const TroopGroup &group = m_turningPoints.groups[index];
        const bool strikes = event.kind == BattleEventKind::Shock;
        // Flank and rear strikes on the same group count as one turning point.
        const int detail = strikes                 ? m_turningPoints.groupOf[event.other]
            : event.kind == BattleEventKind::Order ? static_cast<int>(event.order)
            : event.byOrder                        ? 1
                                                   : 0;
        std::set<BlockId> &blocks = m_seen[{index, event.kind, detail}];
        const auto needed = std::max<std::size_t>(
            1, static_cast<std::size_t>(std::ceil(criteria.needed * static_cast<float>(group.blocks.size()))));
        if (!blocks.insert(event.block).second || blocks.size() != needed)
            return;
        float size = std::sqrt(group.share);
        if (strikes) {
            // Blocks overlap each other's flanks in any long melee, so unplanned and repeated strikes weigh less.
            const TroopGroup &struck = m_turningPoints.groups[detail];
            const bool byPlan = m_flankers.contains(event.block);
            const auto earlier = static_cast<float>(m_strikeCounts[{index, byPlan}]++);
            size = std::sqrt(std::sqrt(struck.share * group.share)) * (byPlan ? 1.5F : 0.3F) / (1 + 3 * earlier);
        }
        add(criteria.kind, event, criteria.weight * size);
    }

    const BattleSummary &m_summary;
    TurningPoints &m_turningPoints;
    bool m_shootingStarted = false;
    bool m_meleeStarted = false;
    bool m_followsRally = false;
    std::map<std::tuple<int, BattleEventKind, int>, std::set<BlockId>> m_seen;
    std::set<BlockId> m_flankers;
    std::map<std::pair<int, bool>, int> m_strikeCounts; ///< By striking group and whether it was ordered to flank.
};

} // namespace

TurningPoints turningPointsOf(const BattleSummary &summary)
{
    TurningPoints turningPoints;
    findGroups(summary.orderOfBattle, turningPoints);
    PointFinder finder(summary, turningPoints);
    const std::optional<Tick> collapse = collapseOf(summary);
    const BattleEvent *lastDropout = nullptr;
    for (const BattleEvent &event : summary.events) {
        if (collapse && event.tick > *collapse)
            break;
        finder.consider(event);
        if (collapse && event.side != summary.result.winner
            && (event.kind == BattleEventKind::Retreat || event.kind == BattleEventKind::Destroyed))
            lastDropout = &event;
    }
    if (lastDropout != nullptr)
        finder.add(Kind::ArmyBreaks, *lastDropout, 2);

    std::vector<float> weights{leastWeight};
    for (const TurningPoint &point : turningPoints.points)
        weights.push_back(point.weight);
    std::sort(weights.begin(), weights.end(), std::greater());
    const float threshold = std::max(leastWeight, weights[std::min(mostPoints, weights.size()) - 1]);
    std::erase_if(turningPoints.points, [threshold](const TurningPoint &point) { return point.weight < threshold; });
    std::stable_sort(turningPoints.points.begin(), turningPoints.points.end(),
                     [](const TurningPoint &a, const TurningPoint &b) { return a.event.tick < b.event.tick; });
    return turningPoints;
}

} // namespace acies
