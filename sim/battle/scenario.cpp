#include "sim/battle/scenario.h"

#include "sim/model/rating.h"

namespace acies {
namespace {

LineSet watchedBy(const Condition &condition, const LineSetup &own, const std::vector<LineSetup> &lines)
{
    const Sector sector = sectorOf(condition.in.value_or(Scope::Own), own.place.sector);
    std::optional<int> index;
    if (condition.line)
        index = *condition.line - 1;
    else if (!condition.in)
        index = own.place.index;

    LineSet watched = 0;
    LineSet ahead = 0;
    LineSet all = 0;
    LineSet front = 0;
    for (const LineSetup &line : lines) {
        all |= line.side == own.side ? line.bit : 0;
        if (line.side != own.side || line.place.sector != sector)
            continue;
        front = front == 0 ? line.bit : front;
        ahead = line.place.index < own.place.index ? line.bit : ahead;
        watched |= !index || line.place.index == *index ? line.bit : 0;
    }
    // If the rule names no line, it watches the line in front of its own, or the first line of another sector.
    if (condition.when == Trigger::LineAheadBroken && !condition.line)
        return sector == own.place.sector ? ahead : front;
    return condition.in || traitsOf(condition.when).isLocal ? watched : all | anywhere;
}

int categoryIndex(const Scenario &scenario, const std::string &id)
{
    return id.empty() ? -1 : entryIndex(scenario.config->categories, id);
}

/// Returns the index of the highest rule that has a move and at most this priority, or -1.
int lastMoveOf(const std::vector<Rule> &rules, int priority)
{
    int found = -1;
    for (int i = 0; i < std::ssize(rules); ++i)
        if (rules[i].hasMove() && rules[i].priority <= priority
            && (found < 0 || rules[i].priority > rules[found].priority))
            found = i;
    return found;
}

RuleSetup setUpRule(const Scenario &scenario, const LineSetup &line, const std::vector<Rule> &rules, int index)
{
    const Tactic &tactic = scenario.battle.sides[line.side].tactic;
    const auto signalOf = [&](const std::string &name) {
        return name.empty() ? -1 : tactic.signalIndex(name).value_or(-1);
    };
    const auto setUp = [&](const Condition &condition, int priorityOfMove) {
        return ConditionSetup{condition,
                              watchedBy(condition, line, scenario.lines),
                              categoryIndex(scenario, condition.of),
                              signalOf(condition.signalName),
                              lastMoveOf(rules, priorityOfMove),
                              condition.at ? waypointsOf(scenario, line, {*condition.at}).front() : Waypoint()};
    };
    const Rule &rule = rules[index];
    return {rule,
            index,
            setUp(rule, rule.priority - 1),
            rule.until ? std::optional(setUp(*rule.until, rule.priority)) : std::nullopt,
            waypointsOf(scenario, line, rule.to),
            signalOf(rule.signal),
            categoryIndex(scenario, rule.target)};
}

void warnOfMissingPlaces(const Scenario &scenario, const LineSetup &line, const SourceLocation &location,
                         Diagnostics &diagnostics)
{
    for (const RuleSetup &setup : line.rules)
        forEachPlace(setup.rule, [&](const Place &place) {
            if (place.friendName.empty()
                && waypointsOf(scenario, line, {place}).front().kind == Waypoint::Kind::Missing)
                diagnostics.warning(location, place.ground.empty() ? Problem::NoSuchLandmark : Problem::NoSuchGround,
                                    {place.ground + place.landmark});
        });
}

void addRules(Scenario &scenario)
{
    for (const Side us : bothSides)
        scenario.signalCounts[us] = static_cast<int>(scenario.battle.sides[us].tactic.signalNames().size());
    for (LineSetup &line : scenario.lines) {
        const std::vector<Rule> rules = rulesAt(scenario.battle.sides[line.side].tactic, line.place);
        for (int index = 0; index < std::ssize(rules); ++index)
            line.rules.push_back(setUpRule(scenario, line, rules, index));
        std::stable_sort(line.rules.begin(), line.rules.end(),
                         [](const RuleSetup &a, const RuleSetup &b) { return a.rule.priority > b.rule.priority; });
    }
}

void addBlocksAndLines(Scenario &scenario)
{
    const GameConfig &config = *scenario.config;
    PerSide<int> blockCounts{};
    PerSide<unsigned> lineCounts{};
    for (const DeployedBlock &block : scenario.deployment.blocks) {
        const auto id = static_cast<BlockId>(scenario.blocks.size());
        const LinePlace place = block.placed.line;
        if (scenario.lines.empty() || scenario.lines.back().side != block.side || scenario.lines.back().place != place)
            scenario.lines.push_back({block.side, place, LineSet{1} << lineCounts[block.side]++, id, id, {}});
        scenario.lines.back().end = id + 1;

        const Contingent &contingent = scenario.contingentOf(id);
        BlockSetup setup;
        setup.type = entryIndex(config.types, contingent.type);
        setup.line = static_cast<int>(scenario.lines.size()) - 1;
        setup.indexInSide = blockCounts[block.side]++;
        setup.soldierRating = rating(config, config.types[setup.type], contingent.experience);
        scenario.blocks.push_back(setup);
        scenario.canSurprise[block.side] |= contingent.hidden || contingent.arrives > 0;
        for (const float speed : scenario.unitStats[setup.type].speeds.values)
            scenario.topSpeed[block.side] = std::max(scenario.topSpeed[block.side], speed);
    }
}

void linkBlocksAhead(Scenario &scenario)
{
    constexpr float furthestMetres = 2.5F * blockMetres;
    std::map<std::tuple<Side, int, float>, BlockId> byPlace;
    const std::vector<DeployedBlock> &blocks = scenario.deployment.blocks;
    for (BlockId id = 0; id < std::ssize(blocks); ++id)
        byPlace[{blocks[id].side, blocks[id].placed.column, blocks[id].placed.backMetres}] = id;
    BlockId before = noBlock;
    for (const auto &[place, id] : byPlace) {
        if (before != noBlock && blocks[before].side == blocks[id].side
            && blocks[before].placed.column == blocks[id].placed.column
            && distance(blocks[before].position, blocks[id].position) < furthestMetres)
            scenario.blocks[id].ahead = before;
        before = id;
    }
}

/// Puts each commander in the middle block of his contingent.
void assignCommanders(Scenario &scenario)
{
    for (const Side us : bothSides) {
        std::vector<BlockId> escort;
        for (BlockId id = 0; id < std::ssize(scenario.blocks); ++id)
            if (scenario.deployment.blocks[id].side == us && scenario.contingentOf(id).commander)
                escort.push_back(id);
        if (!escort.empty())
            scenario.blocks[escort[escort.size() / 2]].commander = true;
    }
}

} // namespace

ScenarioPtr prepareScenario(ConfigPtr config, Battle battle, const PerSide<SourceLocation> &locations,
                            Diagnostics &diagnostics)
{
    std::optional<Deployment> deployment = deploy(*config, battle, locations, diagnostics);
    if (!deployment)
        return nullptr;
    auto scenario = std::make_shared<Scenario>();
    scenario->config = std::move(config);
    scenario->battle = std::move(battle);
    scenario->deployment = std::move(*deployment);
    for (const ContingentType &type : scenario->config->types)
        scenario->unitStats.push_back(unitStatsOf(*scenario->config, type));
    addBlocksAndLines(*scenario);
    addRules(*scenario);
    for (const LineSetup &line : scenario->lines)
        warnOfMissingPlaces(*scenario, line, locations[line.side], diagnostics);
    linkBlocksAhead(*scenario);
    assignCommanders(*scenario);
    return scenario;
}

} // namespace acies
