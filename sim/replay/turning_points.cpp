#include "sim/replay/turning_points.h"

#include <set>
#include <utility>

namespace acies {
namespace {

using Kind = TurningPoint::Kind;

constexpr std::size_t mostPoints = 14;
constexpr float leastWeight = 0.05F;
/// An army has broken when less than this share of its soldiers is still fighting, and fewer than the enemy has.
constexpr float brokenBelow = 0.35F;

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
        return PointCriteria{event.face == Face::Flank ? Kind::FlankStruck : Kind::RearStruck, 0.08F,
                             event.face == Face::Flank ? 0.5F : 0.7F};
    case BattleEventKind::OutOfAmmunition: return PointCriteria{Kind::OutOfAmmunition, 0.5F, 0.25F};
    case BattleEventKind::Arrived: return PointCriteria{Kind::Arrives, 0, 0.6F};
    case BattleEventKind::Revealed: return PointCriteria{Kind::Ambush, 0, 0.7F};
    case BattleEventKind::GaveGround: return PointCriteria{Kind::GivesGround, 0.33F, 0.45F};
    case BattleEventKind::Chase: return PointCriteria{Kind::Chases, 0.15F, 0.7F};
    case BattleEventKind::Retreat:
    case BattleEventKind::Rally:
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
                < brokenBelow * static_cast<float>(summary.result.sides[loser].soldiers)
            && sample.sides[loser].fighting < sample.sides[enemyOf(loser)].fighting;
        since = isBroken ? std::optional(since.value_or(sample.tick)) : std::nullopt;
    }
    return since;
}

class PointFinder {
public:
    PointFinder(const BattleSummary &summary, TurningPoints &turningPoints)
        : m_summary(summary), m_turningPoints(turningPoints), m_groups(turningPoints.groups),
          m_spells(brokenSpellsOf(m_groups, summary.events))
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

    /// Adds each line's first reverse and rally, if they lasted, and its last break.
    void addBreaks()
    {
        constexpr Tick lasting = ticksIn(60);
        for (std::size_t index = 0; index < m_spells.size(); ++index) {
            const std::vector<BrokenSpell> &spells = m_spells[index];
            if (spells.empty())
                continue;
            const float size = std::sqrt(m_groups.all[index].share);
            if (const BrokenSpell &first = spells.front(); first.end && first.end->tick - first.start.tick >= lasting) {
                add(Kind::ThrownBack, first.start, 0.9F * size);
                if (spells.size() == 1 || spells[1].start.tick - first.end->tick >= lasting)
                    add(Kind::Rallies, *first.end, 0.6F * size);
            }
            if (const BattleEvent &event = spells.back().start; !spells.back().end)
                add(event.byOrder || event.kind == BattleEventKind::LeftField ? Kind::Retreats : Kind::Breaks, event,
                    1.2F * size);
        }
    }

    void add(Kind kind, const BattleEvent &event, float weight)
    {
        m_turningPoints.points.push_back({kind, event, m_groups.indexOf[event.block],
                                          event.other == noBlock ? -1 : m_groups.indexOf[event.other], weight});
    }

private:
    bool isBroken(BlockId id, Tick tick) const
    {
        return id != noBlock && std::ranges::any_of(m_spells[m_groups.indexOf[id]], [&](const BrokenSpell &spell) {
                   return spell.covers(tick);
               });
    }

    void count(const PointCriteria &criteria, const BattleEvent &event)
    {
        const int index = m_groups.indexOf[event.block];
        const TroopGroup &group = m_groups.all[index];
        const bool strikes = event.kind == BattleEventKind::Shock;
        // What the last blocks of a broken line do, or have done to them, is no deed of the line.
        if (isBroken(event.block, event.tick) || (strikes && isBroken(event.other, event.tick)))
            return;
        const int detail = strikes ? m_groups.indexOf[event.other] : static_cast<int>(event.order);
        std::set<BlockId> &blocks = m_seen[{index, criteria.kind, detail}];
        const auto needed = std::max<std::size_t>(
            1, static_cast<std::size_t>(std::ceil(criteria.needed * static_cast<float>(group.blocks.size()))));
        if (!blocks.insert(event.block).second || blocks.size() != needed)
            return;

        float size = std::sqrt(group.share);
        if (strikes) {
            // Blocks overlap each other's flanks in any long melee, so unplanned and repeated strikes weigh less.
            const TroopGroup &struck = m_groups.all[detail];
            const bool byPlan = m_flankers.contains(event.block);
            const auto earlier = static_cast<float>(m_strikeCounts[{index, criteria.kind, byPlan}]++);
            size = std::sqrt(std::sqrt(struck.share * group.share)) * (byPlan ? 1.5F : 0.3F) / (1 + 3 * earlier);
        }
        add(criteria.kind, event, criteria.weight * size);
    }

    const BattleSummary &m_summary;
    TurningPoints &m_turningPoints;
    const TroopGroups &m_groups;
    std::vector<std::vector<BrokenSpell>> m_spells;
    bool m_shootingStarted = false;
    bool m_meleeStarted = false;
    bool m_followsRally = false;
    std::map<std::tuple<int, Kind, int>, std::set<BlockId>> m_seen;
    std::set<BlockId> m_flankers;
    /// By striking group, face struck, and whether the group was ordered to flank.
    std::map<std::tuple<int, Kind, bool>, int> m_strikeCounts;
};

/// Each further point of one kind on one side counts for less, and the first break of the battle for more.
void keepTheGreatest(std::vector<TurningPoint> &points)
{
    // A line that closes round an enemy strikes flanks and rears within moments, which is one deed.
    constexpr Tick oneDeed = ticksIn(300);
    const auto strikes = [](const TurningPoint &point) {
        return point.kind == Kind::FlankStruck || point.kind == Kind::RearStruck;
    };
    std::ranges::stable_sort(points, std::greater(), &TurningPoint::weight);
    std::map<std::tuple<Kind, Side, Order>, float> earlier;
    TurningPoint *firstBreak = nullptr;
    for (TurningPoint &point : points) {
        const auto isSameDeed = [&](const TurningPoint &other) {
            return strikes(other) && other.group == point.group
                && std::abs(other.event.tick - point.event.tick) < oneDeed;
        };
        if (strikes(point) && std::any_of(points.data(), &point, isSameDeed))
            point.weight = 0;
        else
            point.weight /= 1
                + 0.6F
                    * earlier[{point.kind, point.event.side,
                               point.kind == Kind::NewOrder ? point.event.order : Order()}]++;
        if ((point.kind == Kind::Breaks || point.kind == Kind::ThrownBack)
            && (firstBreak == nullptr || point.event.tick < firstBreak->event.tick))
            firstBreak = &point;
    }
    if (firstBreak != nullptr)
        firstBreak->weight = std::max(firstBreak->weight, 0.45F);
    std::ranges::stable_sort(points, std::greater(), &TurningPoint::weight);
    points.resize(std::min(points.size(), mostPoints));
    std::erase_if(points, [](const TurningPoint &point) { return point.weight < leastWeight; });
}

/// Of the blows that the winner struck, returns the one with most weight and most of the winner's gain after it.
std::optional<std::size_t> decisiveOf(const BattleSummary &summary, const std::vector<TurningPoint> &points)
{
    const std::optional<Side> winner = summary.result.winner;
    std::optional<std::size_t> best;
    float most = 0;
    for (std::size_t i = 0; winner && i < points.size(); ++i) {
        const TurningPoint &point = points[i];
        const bool isBlow = point.kind == Kind::FlankStruck || point.kind == Kind::RearStruck
            || point.kind == Kind::Ambush || point.kind == Kind::Arrives;
        const bool isLoss =
            point.kind == Kind::Breaks || point.kind == Kind::CommanderLost || point.kind == Kind::Chases;
        if (point.event.side == winner ? !isBlow : !isLoss)
            continue;
        const float lead =
            (winner == 0 ? 1.0F : -1.0F) * leadAt(summary, sampleAt(summary, point.event.tick * tickSeconds));
        // A blow that falls when the winner is already far ahead turns nothing.
        if (const float score = point.weight * std::max(0.02F, 1 - 2.5F * std::max(0.0F, lead)); score > most) {
            most = score;
            best = i;
        }
    }
    return best;
}

} // namespace

TurningPoints turningPointsOf(const BattleSummary &summary)
{
    TurningPoints turningPoints;
    turningPoints.groups = groupsOf(summary.orderOfBattle);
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
    finder.addBreaks();
    std::erase_if(turningPoints.points,
                  [&](const TurningPoint &point) { return collapse && point.event.tick > *collapse; });
    if (lastDropout != nullptr) {
        BattleEvent event = *lastDropout;
        event.tick = *collapse;
        finder.add(Kind::ArmyBreaks, event, 2);
    }

    keepTheGreatest(turningPoints.points);
    std::ranges::stable_sort(turningPoints.points, {},
                             [](const TurningPoint &point) { return std::pair(point.event.tick, point.kind); });
    turningPoints.decisive = decisiveOf(summary, turningPoints.points);
    return turningPoints;
}

float leadAt(const BattleSummary &summary, const Sample &sample)
{
    const auto kept = [&](Side us) {
        return std::min(1.0F, sample.sides[us].cohesion / std::max(0.01F, summary.samples.front().sides[us].cohesion));
    };
    return kept(0) - kept(1);
}

const Sample &sampleAt(const BattleSummary &summary, double seconds)
{
    return *(std::partition_point(summary.samples.begin() + 1, summary.samples.end(),
                                  [seconds](const Sample &sample) { return sample.tick * tickSeconds <= seconds; })
             - 1);
}

} // namespace acies
