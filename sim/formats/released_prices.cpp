#include "sim/formats/released_prices.h"

#include "sim/model/rating.h"

namespace acies {
namespace {

/// Returns the army's cost in 0.1, which charged nothing for missiles, stakes or a commander. A mod's lower price
/// counts.
double releasedCost(const GameConfig &config, const Army &army)
{
    static const std::map<std::string_view, float> types{
        {"levy_spearmen", 7.7F}, {"spearmen", 10.1F},      {"hoplites", 10.3F},        {"pikemen", 5.9F},
        {"swordsmen", 10.0F},    {"legionaries", 11.9F},   {"warband", 10.1F},         {"men_at_arms", 11.2F},
        {"skirmishers", 6.5F},   {"slingers", 7.4F},       {"archers", 6.8F},          {"longbowmen", 9.8F},
        {"crossbowmen", 8.3F},   {"light_cavalry", 18.0F}, {"heavy_cavalry", 22.5F},   {"knights", 27.5F},
        {"cataphracts", 24.5F},  {"horse_archers", 14.5F}, {"javelin_cavalry", 15.0F}, {"chariots", 91.0F},
        {"elephants", 1700.0F},  {"ballistae", 240.0F},    {"catapults", 160.0F}};
    constexpr ByEnum<Experience, float> experience{{0.7F, 1, 1.35F, 1.9F}};
    double points = 0;
    for (const Contingent &contingent : army.contingents) {
        const float now = entry(config.types, contingent.type).cost;
        const auto then = types.find(contingent.type);
        points += 0.01 * contingent.soldiers * (then == types.end() ? now : std::min(now, then->second))
            * std::min(experience[contingent.experience], config.combat.experience[contingent.experience].cost);
    }
    return points;
}

} // namespace

std::optional<int> repricedPoints(const GameConfig &config, const Battle &battle)
{
    if (!battle.points)
        return std::nullopt;
    std::int64_t needed = 0;
    for (const General &general : battle.sides) {
        if (std::llround(releasedCost(config, general.army)) > *battle.points)
            return std::nullopt;
        needed = std::max<std::int64_t>(needed, std::llround(cost(config, general.army)));
    }
    return needed > *battle.points && needed <= std::numeric_limits<int>::max()
        ? std::optional(static_cast<int>(needed))
        : std::nullopt;
}

} // namespace acies
