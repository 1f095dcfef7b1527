#include "sim/replay/downfall.h"

#include "sim/model/rating.h"

#include <set>

namespace acies {

namespace {

/// The enemy blocks that a line met in each way.
struct Encounters {
    std::set<BlockId> fought;
    std::set<BlockId> flankers;
    std::set<BlockId> shooters;
    std::set<BlockId> spearsCharged; ///< Braced foot that the line's horse struck from the front.
};

Encounters encountersOf(const BattleSummary &summary, const TroopGroups &groups, int group)
{
    constexpr float leastBrace = 0.5F;
    const OrderOfBattle &orderOfBattle = summary.orderOfBattle;
    Encounters met;
    for (const BattleEvent &event : summary.events) {
        if (event.other == noBlock)
            continue;
        const bool isOwn = groups.indexOf[event.block] == group;
        if (!isOwn && groups.indexOf[event.other] != group)
            continue;
        if (event.kind == BattleEventKind::FirstVolley && !isOwn)
            met.shooters.insert(event.block);
        if (event.kind != BattleEventKind::Shock)
            continue;
        const BlockId ours = isOwn ? event.block : event.other;
        const BlockId theirs = isOwn ? event.other : event.block;
        met.fought.insert(theirs);
        if (!isOwn && event.face != Face::Front)
            met.flankers.insert(theirs);
        if (isOwn && event.face == Face::Front && orderOfBattle.typeOf(ours).mounted
            && entry(orderOfBattle.config->weapons, orderOfBattle.typeOf(theirs).meleeWeapon).brace >= leastBrace)
            met.spearsCharged.insert(theirs);
    }
    return met;
}

int commonestGroup(const TroopGroups &groups, const std::set<BlockId> &blocks)
{
    std::map<int, int> counts;
    for (const BlockId id : blocks)
        ++counts[groups.indexOf[id]];
    return counts.empty() ? -1 : std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second)->first;
}

/// Every defeat ends in panic, and every line that is flanked also fights hand to hand, so those two count for less.
CohesionLossCause rootCauseOf(const TroopGroup &group, const Frame &last)
{
    using enum CohesionLossCause;
    ByEnum<CohesionLossCause, float> lost;
    for (const BlockId id : group.blocks)
        for (const CohesionLossCause cause : valuesOf<CohesionLossCause>())
            lost[cause] += last.blocks[id].cohesionLost[cause];
    lost[FleeingFriends] *= 0.4F;
    lost[ArmyLosses] *= 0.4F;
    lost[Melee] *= 0.5F;
    return static_cast<CohesionLossCause>(std::ranges::max_element(lost.values) - lost.values.begin());
}

/// Tells why a line lost a straight fight.
Downfall::Kind meleeDownfall(const OrderOfBattle &orderOfBattle, const TroopGroup &group, const Encounters &met)
{
    const auto meanRating = [&](const auto &blocks) {
        float sum = 0;
        for (const BlockId id : blocks)
            sum += rating(*orderOfBattle.config, orderOfBattle.typeOf(id), orderOfBattle.contingentOf(id).experience);
        return sum / static_cast<float>(std::max<std::size_t>(1, blocks.size()));
    };
    if (meanRating(met.fought) > 1.15F * meanRating(group.blocks))
        return Downfall::Kind::Outclassed;
    std::int64_t enemies = 0;
    for (const BlockId id : met.fought)
        enemies += orderOfBattle.blocks[id].soldiers;
    return 10 * enemies > 13 * std::int64_t{group.soldiers} ? Downfall::Kind::Outnumbered : Downfall::Kind::WornDown;
}

} // namespace

Downfall downfallOf(const BattleSummary &summary, const TroopGroups &groups, int group, const Frame &last)
{
    using Kind = Downfall::Kind;
    const Encounters met = encountersOf(summary, groups, group);
    const CohesionLossCause cause = rootCauseOf(groups.all[group], last);
    switch (cause) {
    case CohesionLossCause::Missiles: return {Kind::Missiles, commonestGroup(groups, met.shooters)};
    case CohesionLossCause::FlankAndRear: return {Kind::Flanked, commonestGroup(groups, met.flankers)};
    case CohesionLossCause::FleeingFriends: return {Kind::Panic};
    case CohesionLossCause::ArmyLosses: return {Kind::DayLost};
    case CohesionLossCause::Commander: return {Kind::Leaderless};
    case CohesionLossCause::Ground: return {Kind::Ground};
    case CohesionLossCause::Terror: return {Kind::Terror};
    case CohesionLossCause::Melee:
    case CohesionLossCause::Shock: break;
    }
    if (2 * met.spearsCharged.size() > met.fought.size())
        return {Kind::ChargedSpears, commonestGroup(groups, met.spearsCharged)};
    const Kind kind = meleeDownfall(summary.orderOfBattle, groups.all[group], met);
    return {kind == Kind::WornDown && cause == CohesionLossCause::Shock ? Kind::Charged : kind,
            commonestGroup(groups, met.fought)};
}

} // namespace acies
