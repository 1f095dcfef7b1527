#include "tests/support/scenes.h"

#include "sim/study/runs.h"

namespace acies::scenes {

namespace {

Text commaThen(const Text &more) { return more.empty() ? more : ", " + more; }

Text lineOf(int slots, const Text &category, const Text &order, const std::vector<Text> &later, const Text &more)
{
    Text text = "{slots: [" + joined(std::vector<Text>(slots, "{category: " + category + "}"))
        + "], rules: [{priority: 1, when: battle_start, order: " + order + "}";
    for (int priority = 2; const Text &rule : later)
        text += ", {priority: " + std::to_string(priority++) + ", " + rule + "}";
    return text + "]" + commaThen(more) + "}";
}

template <class Value> Value orThrow(Value value, const Diagnostics &diagnostics)
{
    if (!value)
        throw std::runtime_error(messages(diagnostics));
    return value;
}

} // namespace

const ConfigPtr &config()
{
    static const ConfigPtr shippedConfig = [] {
        Diagnostics diagnostics;
        return orThrow(loadConfig({}, diagnostics), diagnostics);
    }();
    return shippedConfig;
}

Text troops(const Text &type, int soldiers, const Text &more)
{
    return "{type: " + type + ", soldiers: " + std::to_string(soldiers) + commaThen(more) + "}";
}
Text line(const Text &category, const Text &order, const std::vector<Text> &later, const Text &more)
{
    return lineOf(4, category, order, later, more);
}
Text wing(const Text &category, const Text &order, const std::vector<Text> &later, const Text &more)
{
    return lineOf(2, category, order, later, more);
}
Text side(const Text &contingents, const Text &tactic)
{
    return "{army: {contingents: [" + contingents + "]}, tactic: {" + tactic + "}}";
}

Text singleLineSide(const Text &type, int soldiers, const Text &order, const Text &more)
{
    return side(troops(type, soldiers, more), "center: [" + line(entry(config()->types, type).category, order) + "]");
}

Battle battle(const Text &south, const Text &north, std::optional<int> blockSize, const Text &field)
{
    Diagnostics diagnostics;
    Battle read = *orThrow(
        readBattleText("{field: {" + field + "}, sides: [" + south + ", " + north + "]}", *config(), diagnostics),
        diagnostics);
    read.blockSize = blockSize;
    return read;
}

std::vector<Text> map(const std::function<char(int, int)> &letterAt, int columns, int rows)
{
    std::vector<Text> all(rows);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            all[row] += letterAt(column, row);
    return all;
}

Battle mirrorMatch()
{
    const Text army =
        side(troops("archers", 2000) + ", " + troops("skirmishers", 3000) + ", " + troops("swordsmen", 6000),
             "left: [" + wing(bows, "ranged_attack") + "], center: ["
                 + line(foot, "defend", {"when: ranged_phase, order: melee_attack"}) + "], right: ["
                 + wing(bows + ", rank: 2", "skirmish") + "]");
    return battle(army, army, 1000);
}

Battle hopliteBattle()
{
    return battle(singleLineSide("hoplites", 2000, "melee_attack"), singleLineSide("hoplites", 2000, "melee_attack"));
}

Battle broadBattle(int blocks)
{
    const Text army =
        side(troops("swordsmen", blocks * 375) + ", " + troops("archers", blocks * 125),
             "center: [" + line(foot, "melee_attack", {}, "depth: 3") + ", " + line(bows, "ranged_attack") + "]");
    return battle(army, army, 1000, "rows: 40, columns: " + std::to_string(blocks / 8 + 40));
}

Battle onHardGround(Battle battle)
{
    Field &field = battle.field;
    const auto ground = [&](int column, int row) {
        if (row == field.rows / 2)
            return column % 10 < 6 ? 'r' : '~';
        return (column / 3 * 7 + row / 3 * 5) % 11 == 0 ? 'w' : '.';
    };
    field.ground = map(ground, field.columns, field.rows);
    field.height =
        map([](int column,
               int row) { return static_cast<char>('0' + (std::abs(column % 20 - 10) + std::abs(row - 20)) / 4 % 10); },
            field.columns, field.rows);
    return battle;
}

Battle onWindingGround(Battle battle, int cells)
{
    const auto ground = [cells](int column, int row) {
        const int fromFirstWall = row - cells / 4;
        const bool isWall = fromFirstWall >= 0 && row < 3 * cells / 4 && fromFirstWall % 6 == 0;
        return isWall && (fromFirstWall % 12 == 0 ? column < cells - 3 : column >= 3) ? '~' : '.';
    };
    battle.field.columns = battle.field.rows = cells;
    battle.field.gapMetres = static_cast<float>(cells) * blockMetres / 2 + 300;
    battle.field.ground = map(ground, cells, cells);
    return battle;
}

ScenarioPtr scenarioOf(const Battle &battle, const ConfigPtr &gameConfig)
{
    Diagnostics diagnostics;
    return orThrow(prepareScenario(gameConfig, battle, {}, diagnostics), diagnostics);
}

Battle shipped(const Text &name)
{
    Diagnostics diagnostics;
    return orThrow(loadBattle(shippedPath(name), {}, diagnostics), diagnostics)->battle;
}

double winRate(const Battle &battle, int runs)
{
    return oddsOf(scenarioOf(battle), {1, runs}, defaultJobs()).winRate(0);
}

} // namespace acies::scenes
