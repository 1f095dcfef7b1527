#include "sim/battle/ai/conditions.h"

#include "sim/battle/lines/survey.h"

namespace acies {
namespace {

/// The troops that a condition looks at.
struct Watched {
    const World &world;
    Side us;
    const ConditionSetup &setup;

    bool isOfCategory(const Block &block) const
    {
        return setup.category < 0 || block.stats->category == setup.category;
    }
    bool includes(const LineSetup &line) const { return line.side == us && (line.bit & setup.watched) != 0; }
    bool includes(const Block &block) const
    {
        return traitsOf(setup.condition.when).of != Whose::Ours || isOfCategory(block);
    }

    template <class Value> int sum(Value valueOf) const
    {
        int total = 0;
        for (const LineSetup &line : world.scenario.lines)
            for (BlockId id = line.first; includes(line) && id < line.end; ++id)
                total += includes(world.blocks[id]) ? static_cast<int>(valueOf(world.blocks[id])) : 0;
        return total;
    }

    /// Returns whether some blocks count, and `holds` is true of at least half of those.
    template <class Counts, class Holds> bool isHalf(Counts counts, Holds holds) const
    {
        const int all = sum(counts);
        return all > 0 && 2 * sum([&](const Block &block) { return counts(block) && holds(block); }) >= all;
    }

    /// Returns the nearest visible enemy of the category, or null.
    const Block *enemyNearest(Vec2 point, float likelyMetres) const
    {
        SearchHint hint{likelyMetres};
        const auto isWanted = [&](const NearestIndex::Entry &entry) {
            return setup.category < 0 || entry.category == setup.category;
        };
        const BlockId id = world.armies[enemyOf(us)].fightingIndex.nearest<1>(point, isWanted, hint)[0];
        return id == noBlock ? nullptr : &world.blocks[id];
    }
};

bool isEnemyNear(const Watched &watched, float metres)
{
    return watched.sum([&](const Block &block) {
        const Block *enemy = block.onField() && !block.isRouting()
            ? watched.enemyNearest(block.position, block.ai.enemyGapMetres + 2 * blockMetres)
            : nullptr;
        const auto isWanted = [&](const Contact &contact) {
            return watched.isOfCategory(watched.world.blocks[contact.foe]);
        };
        return enemy != nullptr
            && (std::ranges::any_of(block.contacts, isWanted) || gapBetween(block.position, enemy->position) <= metres);
    }) > 0;
}

bool isEnemyAtPlace(const Watched &watched)
{
    const Waypoint &at = watched.setup.at;
    if (at.kind == Waypoint::Kind::Missing)
        return false;
    Vec2 point = at.point;
    if (at.kind == Waypoint::Kind::Friend) {
        const LineState &other = watched.world.lines[at.friendLine];
        point = other.position + other.axes().onField(at.offset);
    }
    const float metres = watched.setup.condition.distanceMetres.value_or(usualEnemyAtMetres);
    const Block *enemy = watched.enemyNearest(point, metres);
    return enemy != nullptr && distance(enemy->position, point) <= metres + blockMetres / 2;
}

bool isSectorWon(const Watched &watched)
{
    bool fought = false;
    for (const Block &block : watched.world.blocks)
        if (block.side != watched.us && (block.foughtByLines & watched.setup.watched) != 0
            && watched.isOfCategory(block)) {
            if (block.inTheFight())
                return false;
            fought = true;
        }
    return fought;
}

bool anyLineWavers(const Watched &watched)
{
    return std::ranges::any_of(watched.world.scenario.lines, [&](const LineSetup &line) {
        LineSurvey survey(forwardOf(line.side));
        for (BlockId id = line.first; watched.includes(line) && id < line.end; ++id)
            if (const Block &block = watched.world.blocks[id];
                block.presence != Presence::Coming && watched.includes(block))
                survey.add(block.position, block.cohesion, block.morale, block.inTheFight());
        return survey.isInTheFight() && survey.morale(watched.world.combat.cohesion.waversAt) != Morale::Steady;
    });
}

/// The troops have met the enemy hand to hand, and now either half of those in melee are resting or none is in melee.
bool isInLull(const Watched &watched)
{
    const World &world = watched.world;
    const auto isEngaged = [](const Block &block) { return block.engaged(); };
    if ((world.armies[watched.us].triggeredLines.front()[Trigger::MeleePhase] & watched.setup.watched) == 0
        || watched.sum([](const Block &block) { return block.inTheFight(); }) == 0)
        return false;
    return watched.sum(isEngaged) == 0 || watched.isHalf(isEngaged, [&](const Block &block) {
        return world.stations[block.id].lulledAt == world.tick - 1;
    });
}

/// Evaluates the triggers that depend on the current state of the battle. They are checked once a round.
bool conditionHolds(const Watched &watched)
{
    const Condition &condition = watched.setup.condition;
    const float metres = condition.distanceMetres.value_or(0);
    switch (condition.when) {
    case Trigger::EnemyNear: return isEnemyNear(watched, metres);
    case Trigger::PushedBack:
        return watched.sum([&](const Block &block) {
            return block.groundGivenMetres > 0 && block.groundGivenMetres >= metres;
        }) > 0;
    case Trigger::Losses: {
        const int lost = watched.sum([](const Block &block) { return block.fullStrength - block.soldiers; });
        const int soldiers = watched.sum([](const Block &block) { return block.fullStrength; });
        return lost > 0 && 100.0 * lost >= static_cast<double>(condition.percent.value_or(0)) * soldiers;
    }
    case Trigger::OutOfAmmunition:
        return watched.isHalf([](const Block &block) { return block.stats->missile && block.inTheFight(); },
                              [](const Block &block) { return !block.canShoot(); });
    case Trigger::LineAheadBroken:
        return watched.isHalf([](const Block &) { return true; },
                              [](const Block &block) { return !block.inTheFight(); });
    case Trigger::SectorWon: return isSectorWon(watched);
    case Trigger::Wavering: return anyLineWavers(watched);
    case Trigger::Lull: return isInLull(watched);
    case Trigger::EnemyAt: return isEnemyAtPlace(watched);
    case Trigger::BattleStart:
    case Trigger::RangedPhase:
    case Trigger::MeleePhase:
    case Trigger::FriendlyRetreat:
    case Trigger::EnemyRetreat:
    case Trigger::Flanked:
    case Trigger::InPlace:
    case Trigger::Signal: break; // These are recorded as they happen.
    }
    return false;
}

/// `subject` is the block whose category the trigger is about.
void noteTrigger(World &world, Side us, LineSet lines, Trigger trigger, const Block &subject)
{
    world.lastTriggerAt = world.tick;
    world.armies[us].triggeredLines.front()[trigger] |= lines;
    world.armies[us].triggeredLines[1 + subject.stats->category][trigger] |= lines;
}

} // namespace

bool hasHappened(const World &world, Side us, const LineState &line, const ConditionSetup &setup)
{
    const ArmyState &army = world.armies[us];
    const Trigger trigger = setup.condition.when;
    if (trigger == Trigger::Signal)
        return setup.signal >= 0 && army.signalledAt[setup.signal] < world.tick;
    if (trigger == Trigger::InPlace && !setup.condition.in)
        return setup.awaitedRule >= 0 && (line.finishedMoves >> setup.awaitedRule & 1U) != 0;
    if (trigger == Trigger::BattleStart || (army.triggeredLines[1 + setup.category][trigger] & setup.watched) != 0)
        return true;
    return world.roundStarts() && world.tick > 0 && conditionHolds({world, us, setup});
}

void noteTriggers(World &world)
{
    const auto note = [&](BlockId id, Trigger trigger, BlockId subject) {
        const Block &block = world.blocks[id];
        noteTrigger(world, block.side, world.scenario.lines[block.lineIndex].bit, trigger, world.blocks[subject]);
    };
    for (const Volley &volley : world.volleys) {
        note(volley.shooter, Trigger::RangedPhase, volley.target);
        note(volley.target, Trigger::RangedPhase, volley.shooter);
    }
    for (const BattleEvent &event : world.events) {
        if (event.kind == BattleEventKind::Shock) {
            note(event.block, Trigger::MeleePhase, event.other);
            note(event.other, Trigger::MeleePhase, event.block);
            if (event.face != Face::Front)
                note(event.other, Trigger::Flanked, event.block);
        } else if (event.kind == BattleEventKind::Retreat) {
            const Block &block = world.blocks[event.block];
            note(event.block, Trigger::FriendlyRetreat, event.block);
            noteTrigger(world, enemyOf(event.side), block.foughtByLines | anywhere, Trigger::EnemyRetreat, block);
        }
    }
}

void noteInPlace(World &world, const LineSetup &setup, LineState &line)
{
    const unsigned bit =
        line.ruleInForce != nullptr && line.ruleInForce->rule.hasMove() ? 1U << line.ruleInForce->index : 0;
    if ((~line.finishedMoves & bit) == 0)
        return;
    line.finishedMoves |= bit;
    for (BlockId id = setup.first; id < setup.end; ++id)
        noteTrigger(world, setup.side, setup.bit, Trigger::InPlace, world.blocks[id]);
}

} // namespace acies
