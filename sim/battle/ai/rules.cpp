#include "sim/battle/ai/rules.h"

#include "sim/battle/world.h"

namespace acies {
namespace {

/// Returns the sums of `counts(block)` and of `holds(block)` over the blocks of the watched lines.
template <class Counts, class Holds>
std::pair<int, int> sumOverLines(const World &world, Side us, LineSet watched, Counts counts, Holds holds)
{
    std::pair<int, int> found;
    for (const LineSetup &line : world.scenario.lines)
        if (line.side == us && (line.bit & watched) != 0)
            for (BlockId id = line.first; id < line.end; ++id) {
                found.first += counts(world.blocks[id]);
                found.second += holds(world.blocks[id]);
            }
    return found;
}

bool isSectorWon(const World &world, Side us, LineSet watched)
{
    bool fought = false;
    for (const Block &block : world.blocks)
        if (block.side != us && (block.foughtByLines & watched) != 0) {
            if (block.inTheFight())
                return false;
            fought = true;
        }
    return fought;
}

/// Evaluates the triggers that depend on the current state of the watched lines. They are checked once a round.
bool conditionHolds(const World &world, Side us, const RuleSetup &setup)
{
    const auto each = [](const Block &) { return 1; };
    const auto count = [&](auto counts, auto holds) { return sumOverLines(world, us, setup.watched, counts, holds); };
    const auto isHalf = [](std::pair<int, int> found) { return found.first > 0 && 2 * found.second >= found.first; };
    const float metres = setup.rule.distanceMetres.value_or(0);
    switch (setup.rule.when) {
    case Trigger::EnemyNear:
        return count(each,
                     [&](const Block &block) {
                         const BlockId enemy = block.onField() && !block.isRouting()
                             ? world.armies[enemyOf(us)].fightingIndex.nearestOne(
                                   block.position, block.ai.enemyGapMetres + 2 * blockMetres)
                             : noBlock;
                         return enemy != noBlock
                             && (block.engaged() || gapBetween(block.position, world.blocks[enemy].position) <= metres);
                     })
                   .second
            > 0;
    case Trigger::PushedBack:
        return count(
                   each,
                   [&](const Block &block) { return block.groundGivenMetres > 0 && block.groundGivenMetres >= metres; })
                   .second
            > 0;
    case Trigger::Losses: {
        const auto [soldiers, lost] = count([](const Block &block) { return block.fullStrength; },
                                            [](const Block &block) { return block.fullStrength - block.soldiers; });
        return lost > 0 && 100.0 * lost >= static_cast<double>(setup.rule.percent.value_or(0)) * soldiers;
    }
    case Trigger::OutOfAmmunition: {
        const auto shoots = [](const Block &block) { return block.stats->missile && block.inTheFight(); };
        return isHalf(count(shoots, [&](const Block &block) { return shoots(block) && !block.canShoot(); }));
    }
    case Trigger::LineAheadBroken: return isHalf(count(each, [](const Block &block) { return !block.inTheFight(); }));
    case Trigger::SectorWon: return isSectorWon(world, us, setup.watched);
    case Trigger::BattleStart:
    case Trigger::RangedPhase:
    case Trigger::MeleePhase:
    case Trigger::FriendlyRetreat:
    case Trigger::EnemyRetreat:
    case Trigger::Flanked: break; // `noteTriggers` records these as they happen.
    }
    return false;
}

bool isTriggered(const World &world, Side us, const RuleSetup &setup)
{
    const ArmyState &army = world.armies[us];
    const Trigger trigger = setup.rule.when;
    if (trigger == Trigger::BattleStart || (army.triggeredLines[trigger] & setup.watched) != 0)
        return true;
    if (trigger == Trigger::EnemyRetreat)
        return !setup.rule.in && army.enemyRouted;
    return traitsOf(trigger).isLocal && world.roundStarts() && world.tick > 0 && conditionHolds(world, us, setup);
}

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

void applyRules(World &world, const LineSetup &setup, LineState &line)
{
    const RuleSetup *inForce = nullptr;
    int cycle = 0;
    for (std::size_t i = 0; i < setup.rules.size(); ++i) {
        const Rule &rule = setup.rules[i].rule;
        if (line.firedAt[i] == never && isTriggered(world, setup.side, setup.rules[i])) {
            line.firedAt[i] = std::max(0, world.tick - 1);
            line.hasTimedRule = line.hasTimedRule || rule.after > 0 || rule.lasts || rule.every;
            world.hasTimedRule = world.hasTimedRule || line.hasTimedRule;
            world.lastTimerAt = std::max(
                world.lastTimerAt, line.firedAt[i] + ticksIn(static_cast<float>(rule.after + rule.lasts.value_or(0))));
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
    if (traitsOf(line.order()).takesDistance)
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

void noteTriggers(World &world)
{
    const auto note = [&](BlockId id, Trigger trigger) {
        const Block &block = world.blocks[id];
        world.lastTriggerAt = world.tick;
        world.armies[block.side].triggeredLines[trigger] |= world.scenario.lines[block.lineIndex].bit;
    };
    for (const Volley &volley : world.volleys) {
        note(volley.shooter, Trigger::RangedPhase);
        note(volley.target, Trigger::RangedPhase);
    }
    for (const BattleEvent &event : world.events) {
        if (event.kind == BattleEventKind::Shock) {
            note(event.block, Trigger::MeleePhase);
            note(event.other, Trigger::MeleePhase);
            if (event.face != Face::Front)
                note(event.other, Trigger::Flanked);
        } else if (event.kind == BattleEventKind::Retreat) {
            note(event.block, Trigger::FriendlyRetreat);
            ArmyState &enemy = world.armies[enemyOf(event.side)];
            enemy.enemyRouted = true;
            enemy.triggeredLines[Trigger::EnemyRetreat] |= world.blocks[event.block].foughtByLines;
        }
    }
}

} // namespace acies
