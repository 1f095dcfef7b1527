#include "sim/battle/ai/rules.h"

#include "sim/battle/ai/conditions.h"

namespace acies {
namespace {

/// Returns how many times a rule has repeated, or nullopt if it does not apply now.
std::optional<int> cycleOf(const Rule &rule, Tick firedAt, Tick now)
{
    if (firedAt == never)
        return std::nullopt;
    const Seconds since = (now - firedAt) * tickSeconds - rule.after;
    if (since < 0 || (rule.lasts && (rule.every ? since % *rule.every : since) >= *rule.lasts))
        return std::nullopt;
    return rule.every ? since / *rule.every : 0;
}

void giveOrder(World &world, Block &block, const RuleSetup *setup)
{
    const Order before = block.order;
    block.order = setup != nullptr ? setup->rule.order : Order::Defend;
    block.ruleIndex = static_cast<std::int16_t>(setup != nullptr ? setup->index : -1);
    // A defender keeps its old post, so one that has not reached it yet, such as a late arrival, still heads there.
    const bool keepsPost = before == Order::Defend && block.order == Order::Defend;
    if (!keepsPost && world.tick > 0) {
        block.ai.post = block.position;
        world.stations[block.id].unbentPost.reset();
    }
    world.stations[block.id].opening.reset();
    block.hasOrder = true;
    block.ai.orderPhase = AiState::OrderPhase::Starting;
    block.ai.targetChosenAt = AiState::longAgo;
    world.thinkNextTick(block);
    BattleEvent &event = world.logEvent(BattleEventKind::Order, block);
    event.order = block.order;
    if (setup != nullptr)
        event.priority = setup->rule.priority;
}

/// A line that has nobody left on the field gives no signal.
void giveSignal(World &world, const LineSetup &setup, const RuleSetup &rule)
{
    for (BlockId id = setup.first; id < setup.end; ++id)
        if (const Block &block = world.blocks[id]; block.onField() && !block.isRouting()) {
            Tick &signalledAt = world.armies[setup.side].signalledAt[rule.signal];
            signalledAt = std::min(signalledAt, world.tick);
            world.lastTriggerAt = world.tick;
            world.logEvent(BattleEventKind::Signal, block).priority = rule.rule.priority;
            return;
        }
}

bool needsJourney(const LineState &line)
{
    if (line.ruleInForce == nullptr)
        return line.formation != Formation::Line;
    const Rule &rule = line.ruleInForce->rule;
    // A line that was forming when its rule changed has yet to finish.
    return !rule.to.empty() || rule.face || rule.formation != line.formation
        || (line.journey.stage != Journey::Stage::Over && line.formation != Formation::Line);
}

void applyRules(World &world, const LineSetup &setup, LineState &line)
{
    const RuleSetup *inForce = nullptr;
    int cycle = 0;
    for (std::size_t i = 0; i < setup.rules.size(); ++i) {
        const Rule &rule = setup.rules[i].rule;
        if (line.firedAt[i] == never && hasHappened(world, setup.side, line, setup.rules[i].when)) {
            line.firedAt[i] = std::max(0, world.tick - 1);
            line.hasTimedRule = line.hasTimedRule || rule.after > 0 || rule.lasts || rule.every;
            world.hasTimedRule = world.hasTimedRule || line.hasTimedRule;
            world.lastTimerAt = std::max(
                world.lastTimerAt, line.firedAt[i] + ticksIn(static_cast<float>(rule.after + rule.lasts.value_or(0))));
        }
        const unsigned bit = 1U << setup.rules[i].index;
        if (const std::optional<ConditionSetup> &until = setup.rules[i].until; until && line.firedAt[i] != never
            && ((line.endedRules & bit) != 0 || hasHappened(world, setup.side, line, *until))) {
            line.endedRules |= bit;
            continue;
        }
        if (const std::optional<int> round = cycleOf(rule, line.firedAt[i], world.tick); round && inForce == nullptr) {
            inForce = &setup.rules[i];
            cycle = *round;
        }
    }
    if (inForce == line.ruleInForce && cycle == line.cycle)
        return;
    const Order before = line.order();
    line.ruleInForce = inForce;
    line.cycle = cycle;
    line.orderedAt = world.tick;
    line.outflanking = {};
    line.passage.reset();
    if (before != Order::Defend || line.order() != Order::Defend)
        line.bentAt.fill(noBlock);
    line.journey = {.stage = needsJourney(line) ? Journey::Stage::Starting : Journey::Stage::Over};
    if (inForce != nullptr && inForce->signal >= 0)
        giveSignal(world, setup, *inForce);
    if (traitsOf(line.order()).takesDistance && !line.journey.leads())
        line.facing = forwardOf(setup.side);
    for (BlockId id = setup.first; id < setup.end; ++id)
        if (Block &block = world.blocks[id]; block.onField() && !block.isRouting())
            giveOrder(world, block, inForce);
}

} // namespace

void applyRules(World &world)
{
    const std::size_t arrivals = world.events.size();
    const bool mayHaveTriggered = !world.takesShortcuts || world.roundStarts() || world.lastTriggerAt == world.tick - 1;
    for (std::size_t i = 0; (mayHaveTriggered || world.hasTimedRule) && i < world.lines.size(); ++i)
        if (mayHaveTriggered || world.lines[i].hasTimedRule)
            applyRules(world, world.scenario.lines[i], world.lines[i]);
    // Blocks that have just arrived get their line's current order, unless a new order already reached them above.
    for (std::size_t i = 0; i < arrivals; ++i) {
        Block &block = world.blocks[world.events[i].block];
        if (!block.hasOrder)
            giveOrder(world, block, world.ruleOf(block));
    }
}

} // namespace acies
