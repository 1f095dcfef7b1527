#include "sim/game/scouting.h"

namespace acies {

double scoutingOf(const GameConfig &config, const Army &army)
{
    double scouts = 0;
    for (const Contingent &troops : army.contingents)
        if (const ContingentType &type = entry(config.types, troops.type); isShooter(config, type))
            scouts += troops.soldiers * (type.mounted ? 2.0 : 1.0);
    return scouts / static_cast<double>(army.soldiers());
}

General scoutedEnemy(const Scenario &scenario)
{
    constexpr double scoutsPerLine = 0.3;
    constexpr double scoutsForCover = 0.4;
    const double scouting = scoutingOf(*scenario.config, scenario.battle.sides[0].army);
    const General &real = scenario.battle.sides[1];
    const Terrain &terrain = scenario.deployment.terrain;
    const auto isInView = [&](const LineSetup &line) {
        const Vec2 middle = scenario.deployment.blocks[(line.first + line.end) / 2].position;
        return scouting >= scoutsForCover
            || terrain.isInSight({middle.x, -scenario.deployment.field.gapMetres / 4}, middle);
    };

    General seen{real.name, real.army, {}, real.offsetMetres};
    std::vector<int> soldiers(real.army.contingents.size());
    const auto report = [&](const LineSetup &line) {
        Line shape{std::vector(slotsPerLine(line.place.sector), Slot()), std::vector<Rule>(1)};
        for (Slot &slot : shape.slots) {
            slot.category = scenario.unitStats[scenario.blocks[line.first].type].type.category;
            slot.weight = static_cast<float>(line.end - line.first) / static_cast<float>(shape.slots.size());
        }
        shape.depth = real.tactic.has(line.place) ? real.tactic.line(line.place).depth : 1;
        seen.tactic.sectors[line.place.sector].push_back(shape);
        for (BlockId id = line.first; id < line.end; ++id)
            soldiers[scenario.deployment.blocks[id].placed.contingent] +=
                scenario.deployment.blocks[id].placed.soldiers;
    };
    const auto isPresent = [&](const LineSetup &line) {
        const Contingent &troops = scenario.contingentOf(line.first);
        return !troops.hidden && troops.arrives == 0;
    };
    ByEnum<Sector, int> linesAhead;
    for (const LineSetup &line : scenario.lines) {
        if (line.side != 1 || !isPresent(line))
            continue;
        if (linesAhead[line.place.sector] <= scouting / scoutsPerLine && isInView(line))
            report(line);
        // A screen of light troops hides nothing.
        linesAhead[line.place.sector] +=
            isShooter(*scenario.config, scenario.unitStats[scenario.blocks[line.first].type].type) ? 0 : 1;
    }
    // No army is so well hidden that nothing is known of it.
    if (seen.tactic.places().empty())
        report(*std::ranges::min_element(scenario.lines, {}, [&](const LineSetup &line) {
            return std::tuple(line.side != 1, !isPresent(line), line.place.sector != Sector::Center);
        }));

    for (std::size_t index = 0; Contingent &troops : seen.army.contingents) {
        const int count = soldiers[index++];
        troops.soldiers = count < 100 ? count : (count + 50) / 100 * 100;
        troops.commander = false;
    }
    std::erase_if(seen.army.contingents, [](const Contingent &troops) { return troops.soldiers == 0; });
    return seen;
}

} // namespace acies
