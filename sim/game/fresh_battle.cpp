#include "sim/game/fresh_battle.h"

#include "sim/model/rating.h"
#include "sim/study/generals/doctrine.h"

namespace acies {

Army boughtArmy(const GameConfig &config, const ArmyList &list, int points, Draws &draws)
{
    Army army{list.name, {}};
    std::vector<double> wanted;
    for (const ListedTroops &listed : list.troops) {
        Contingent &troops = army.contingents.emplace_back();
        troops.type = listed.type;
        troops.experience = listed.experience;
        wanted.push_back(std::max(1e-6, draws.between(listed.leastShare, listed.mostShare)));
    }
    // Each block goes to the troops that would then be furthest below their share, while any can be paid for.
    constexpr int mostBlocks = 2000;
    for (int blocks = 0; blocks < mostBlocks; ++blocks) {
        const double left = points - cost(config, army);
        Contingent *best = nullptr;
        double lowest = 0;
        for (std::size_t index = 0; Contingent &troops : army.contingents) {
            Contingent block = troops;
            block.soldiers = entry(config.types, troops.type).blockSize;
            const double filled = (cost(config, troops) + cost(config, block) / 2) / wanted[index++];
            if ((cost(config, block) <= left || blocks == 0) && (best == nullptr || filled < lowest)) {
                best = &troops;
                lowest = filled;
            }
        }
        if (best == nullptr)
            break;
        best->soldiers += entry(config.types, best->type).blockSize;
    }
    std::erase_if(army.contingents, [](const Contingent &troops) { return troops.soldiers == 0; });
    return army;
}

Battle withUsualPlans(const GameConfig &config, Battle battle)
{
    for (const Side us : bothSides) {
        const bool holds = std::ranges::count(battle.field.landmarks, us, &Landmark::heldBy) > 0;
        battle.sides[us].tactic = tacticOf(
            {.foot = holds ? Doctrine::Foot::Counter : Doctrine::Foot::Attack, .horse = Doctrine::Horse::FlankOnHorn},
            config, battle, us);
    }
    return battle;
}

FreshBattle freshBattle(const GameConfig &config, const std::vector<Period> &periods, Seed seed, int points)
{
    Draws draws(seed);
    const Period &period = draws.oneOf(periods);
    const int first = draws.below(std::ssize(period.armies));
    const int second =
        (first + 1 + draws.below(std::ssize(period.armies) - 1)) % static_cast<int>(period.armies.size());
    const Side holder = draws.below(2);
    const auto country = static_cast<Country>(draws.below(4));
    Battle battle;
    battle.field = freshField(config, country, holder, period.places, draws);
    battle.name = battle.field.landmarks.front().name;
    battle.timeLimit = 2 * 3600;
    for (const Side us : bothSides)
        battle.sides[us].army = boughtArmy(config, period.armies[us == 0 ? first : second], points, draws);
    return {withUsualPlans(config, battle), period.armies[first]};
}

} // namespace acies
