#include "sim/model/rating.h"

#include <set>

namespace acies {
namespace {

// Ratings assume a typical fight: one charge, `meleeMinutes` of melee and `shootingMinutes` of shooting.
constexpr float meleeMinutes = 20;
constexpr float shootingMinutes = 3;

float meanExposureToWeapon(const GameConfig &config, const Weapon &weapon)
{
    float sum = 0;
    for (const Armour &armour : config.armour)
        sum += armour.exposureTo(weapon.damageType);
    return sum / static_cast<float>(config.armour.size());
}

float meanExposureOfArmour(const GameConfig &config, const Armour &armour)
{
    float sum = 0;
    for (const DamageType &damage : config.damageTypes)
        sum += armour.exposureTo(damage.id);
    return sum / static_cast<float>(config.damageTypes.size());
}

} // namespace

float rating(const GameConfig &config, const ContingentType &type, Experience experience)
{
    const ExperienceEffects &effects = config.combat.experience[experience];
    const Weapon &melee = entry(config.weapons, type.meleeWeapon);
    const float inFront = std::min(1.0F, static_cast<float>(type.front) / static_cast<float>(type.blockSize));
    float harm = inFront * type.skill * meanExposureToWeapon(config, melee)
        * (melee.lethality * meleeMinutes + type.charge * config.combat.shock.losses);
    if (!type.missileWeapon.empty()) {
        const Weapon &missile = entry(config.weapons, type.missileWeapon);
        const float shots = std::min(missile.ammunition, missile.shotsPerMinute * shootingMinutes);
        harm += shots * missile.lethality * config.combat.missiles.atFullRange * meanExposureToWeapon(config, missile);
    }
    const float exposure = meanExposureOfArmour(config, entry(config.armour, type.armour)) * (1 - melee.guard);
    const float endurance = type.toughness * type.steadiness * effects.steadiness / exposure;
    return std::sqrt(harm * effects.skill * endurance);
}

std::vector<std::pair<std::string, std::string>> strengthOrderChanges(const GameConfig &before, const GameConfig &after)
{
    struct Rated {
        const ContingentType *was;
        const ContingentType *now;
        float ratingBefore;
        float ratingAfter;
    };
    std::vector<Rated> kept;
    for (const ContingentType &now : after.types)
        if (const ContingentType *was = findEntry(before.types, now.id))
            kept.push_back(
                {was, &now, rating(before, *was, Experience::Trained), rating(after, now, Experience::Trained)});
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const Rated &a : kept)
        for (const Rated &b : kept)
            if (a.ratingAfter > b.ratingAfter && a.ratingBefore < b.ratingBefore && a.now->category == b.now->category
                && a.was->category == b.was->category)
                pairs.emplace_back(a.now->id, b.now->id);
    return pairs;
}

std::vector<bool> strongestOfTheirCategory(const GameConfig &config, const Army &army)
{
    std::map<std::string, std::set<float>> ratings;
    const auto ratingOf = [&](const Contingent &contingent) {
        const ContingentType &type = entry(config.types, contingent.type);
        return std::pair(&ratings[type.category], rating(config, type, contingent.experience));
    };
    for (const Contingent &contingent : army.contingents) {
        const auto [all, own] = ratingOf(contingent);
        all->insert(own);
    }
    std::vector<bool> strongest;
    for (const Contingent &contingent : army.contingents) {
        const auto [all, own] = ratingOf(contingent);
        strongest.push_back(all->size() > 1 && own == *all->rbegin());
    }
    return strongest;
}

double cost(const GameConfig &config, const Contingent &contingent)
{
    const ContingentType &type = entry(config.types, contingent.type);
    const PriceConstants &prices = config.combat.prices;
    const double arrows = type.missileWeapon.empty() ? 1 : 1 + prices.missiles * (std::sqrt(contingent.ammunition) - 1);
    return 0.01 * contingent.soldiers * type.cost * arrows * (contingent.stakes ? 1 + prices.stakes : 1)
        * config.combat.experience[contingent.experience].cost;
}

double cost(const GameConfig &config, const Army &army)
{
    double points = 0;
    for (const Contingent &contingent : army.contingents)
        points += cost(config, contingent);
    return std::ranges::any_of(army.contingents, &Contingent::commander) ? points * (1 + config.combat.prices.commander)
                                                                         : points;
}

} // namespace acies
