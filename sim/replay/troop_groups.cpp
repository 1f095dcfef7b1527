#include "sim/replay/troop_groups.h"

#include "sim/base/limits.h"
#include "sim/model/rating.h"

namespace acies {

TroopGroups groupsOf(const OrderOfBattle &orderOfBattle)
{
    TroopGroups groups;
    std::map<std::tuple<Side, Sector, int>, int> indices;
    std::vector<std::map<int, std::int64_t>> byContingent;
    for (BlockId id = 0; const BlockIdentity &block : orderOfBattle.blocks) {
        const auto [found, isNew] =
            indices.try_emplace({block.side, block.line.sector, block.line.index}, groups.all.size());
        if (isNew) {
            groups.all.push_back({block.side, block.line, {}, {}});
            byContingent.emplace_back();
        }
        TroopGroup &group = groups.all[found->second];
        group.blocks.push_back(id++);
        group.soldiers = std::min(limits::soldiersPerSide, group.soldiers + block.soldiers);
        byContingent[found->second][block.contingent] += block.soldiers;
        groups.indexOf.push_back(found->second);
    }

    const GameConfig &config = *orderOfBattle.config;
    PerSide<float> strength{};
    for (std::size_t i = 0; i < groups.all.size(); ++i) {
        TroopGroup &group = groups.all[i];
        for (const auto &[index, soldiers] : byContingent[i]) {
            const Contingent &troops = orderOfBattle.battle.sides[group.side].army.contingents[index];
            group.share += static_cast<float>(soldiers)
                * std::max(1e-3F, rating(config, entry(config.types, troops.type), troops.experience));
            group.contingents.push_back(index);
        }
        strength[group.side] += group.share;
        std::ranges::stable_sort(group.contingents, std::greater(), [&](int index) { return byContingent[i][index]; });
        const bool isMixed = 10 * byContingent[i][group.contingents.front()] < 7 * std::int64_t{group.soldiers};
        group.contingents.resize(isMixed ? 2 : 1);
    }
    for (TroopGroup &group : groups.all)
        group.share /= std::max(1e-3F, strength[group.side]);
    return groups;
}

std::vector<std::vector<BrokenSpell>> brokenSpellsOf(const TroopGroups &groups, const std::vector<BattleEvent> &events)
{
    using enum BattleEventKind;
    std::vector<std::vector<BrokenSpell>> spells(groups.all.size());
    std::vector<bool> isOut(groups.indexOf.size());
    std::vector<std::size_t> blocksOut(groups.all.size());
    for (const BattleEvent &event : events) {
        const bool leaves = event.kind == Retreat || event.kind == Destroyed || event.kind == LeftField;
        if ((!leaves && event.kind != Rally) || isOut[event.block] == leaves)
            continue;
        isOut[event.block] = leaves;
        const int index = groups.indexOf[event.block];
        const bool wasBroken = groups.all[index].isBrokenWith(leaves ? blocksOut[index]++ : blocksOut[index]--);
        if (groups.all[index].isBrokenWith(blocksOut[index]) == wasBroken)
            continue;
        if (wasBroken)
            spells[index].back().end = event;
        else
            spells[index].push_back({event, {}});
    }
    return spells;
}

} // namespace acies
