#include "sim/battle/ai/targeting.h"

#include "sim/battle/movement/shapes.h"

#include <utility>

namespace acies {
namespace {

/// Troops further away than this do not obstruct a target, since they will have moved before they matter.
constexpr float obstructionMetres = 220;

bool isObstructed(const World &world, Block &block, const Block &target)
{
    const Vec2 offset = target.position - block.position;
    const float metres = length(offset);
    if (metres < blockMetres)
        return false;
    const Vec2 direction = offset * (1 / metres);
    const float reach = std::min(metres - blockMetres / 2, obstructionMetres);
    const Vec2 end = block.position + direction * reach;
    const auto obstructs = [&](BlockId id, Vec2 position) {
        const Vec2 to = position - block.position;
        const float aside = std::abs(dot(to, rightOf(direction)));
        const float along = dot(to, direction);
        if (aside > blockRadiusMetres || along <= 0 || along > reach + blockRadiusMetres || id == target.id)
            return false;
        const Block &other = world.blocks[id];
        const bool throughItsMiddle = aside < blockCoreMetres && along > blockRadiusMetres && along < reach;
        if (other.loose || !(throughItsMiddle || segmentHitsBlock(block.position, end, {position, other.heading})))
            return false;
        block.ai.lastObstruction = id;
        return true;
    };
    if (const BlockId last = block.ai.lastObstruction;
        last != noBlock && world.blocks[last].onField() && obstructs(last, world.blocks[last].position))
        return true;
    return world.grid.anyIn(boxAlong(block.position, direction, reach + blockRadiusMetres, blockRadiusMetres),
                            obstructs);
}

bool isAnothersQuarry(const Block &enemy, const Block &block)
{
    return enemy.isRouting() && enemy.pursuer != noBlock && enemy.pursuer != block.id;
}

/// The few enemies worth scoring as targets. Obstruction is costly to test, so it is tested only for candidates that
/// could still be among the best two.
class Shortlist {
public:
    Shortlist(const World &world, Block &block) : m_world(world), m_block(block), m_shoots(meansToShoot(block))
    {
        if (const RuleSetup *rule = world.ruleOf(block))
            m_preferred = rule->targetCategory;
    }

    int preferred() const { return m_preferred; }

    void add(BlockId id)
    {
        const auto isListed = [id](const ScoredTarget &listed) { return listed.id == id; };
        if (id == noBlock || m_count == m_all.size()
            || std::ranges::any_of(m_all.begin(), m_all.begin() + m_count, isListed))
            return;
        const Block &enemy = m_world.blocks[id];
        if (!enemy.onField() || enemy.hidden || isAnothersQuarry(enemy, m_block))
            return;
        const unsigned facts = (enemy.isRouting() ? Retreating : 0)
            | (enemy.intent.attackTarget == m_block.id ? Attacking : 0) | (id == m_block.ai.target.id ? LastTarget : 0)
            | (enemy.stats->category == m_preferred && !enemy.isRouting() ? Preferred : 0)
            | (m_block.contacts.with(id) != nullptr ? InContact : 0);
        const Vec2 offset = enemy.position - m_block.position;
        const float metres = length(offset);
        if (enemy.isRouting() && m_block.ai.nearestEnemy != noBlock && !m_shoots
            && m_world.speedOf(m_block, Pace::Run) < m_world.flightSpeedOf(enemy))
            return; // While other enemies still fight, a block ignores fugitives that it cannot catch.
        const float score = targetScore(m_world.combat.target, metres - blockMetres,
                                        dot(offset, m_block.heading) / std::max(1.0F, metres), facts);
        m_all[m_count++] = {id, score, static_cast<std::uint8_t>(facts)};
    }

    std::pair<ScoredTarget, ScoredTarget> bestTwo()
    {
        ScoredTarget best;
        ScoredTarget second;
        // Only a shooter acts on its second choice.
        const bool wantsSecond = m_world.keepsReasons || m_block.canShoot();
        while (m_count > 0) {
            ScoredTarget *next = std::min_element(m_all.begin(), m_all.begin() + m_count, isBetter);
            if (const ScoredTarget &last = wantsSecond ? second : best; last.id != noBlock && !isBetter(*next, last))
                break;
            ScoredTarget candidate = std::exchange(*next, m_all[--m_count]);
            const Block &enemy = m_world.blocks[candidate.id];
            // Blocks never shoot into a melee, so for a shooter an engaged enemy counts as obstructed.
            if ((candidate.facts & InContact) == 0
                && ((m_shoots && enemy.engaged()) || isObstructed(m_world, m_block, enemy))) {
                candidate.facts |= Obstructed;
                candidate.score -= m_world.combat.target.obstructed * (m_shoots && enemy.engaged() ? 2.0F : 1.0F);
            }
            if (best.id == noBlock || isBetter(candidate, best))
                second = std::exchange(best, candidate);
            else if (second.id == noBlock || isBetter(candidate, second))
                second = candidate;
        }
        return {best, second};
    }

private:
    static bool isBetter(const ScoredTarget &a, const ScoredTarget &b)
    {
        return a.score > b.score || (a.score == b.score && a.id < b.id);
    }

    const World &m_world;
    Block &m_block;
    bool m_shoots;
    int m_preferred = -1;
    std::array<ScoredTarget, 10> m_all;
    std::size_t m_count = 0;
};

} // namespace

float targetScore(const TargetConstants &weights, float gapMetres, float bearing, unsigned facts)
{
    const auto points = [facts](TargetFact fact, float weight) { return (facts & fact) != 0 ? weight : 0; };
    return 100 - weights.distance * std::max(0.0F, gapMetres) / 100 - weights.turn * (1 - bearing) / 2
        - points(Obstructed, weights.obstructed) - points(Retreating, weights.retreating)
        + points(Attacking, weights.attacking) + points(LastTarget, weights.last)
        + points(Preferred, weights.preferred);
}

void refreshNearestIndices(World &world)
{
    const auto entryOf = [](const Block &block) {
        return NearestIndex::Entry{block.position, block.id, static_cast<std::int16_t>(block.stats->category),
                                   block.engaged()};
    };
    for (ArmyState &army : world.armies)
        for (NearestIndex *index : {&army.fightingIndex, &army.routingIndex})
            index->refresh([&](NearestIndex::Entry &entry) {
                Block &block = world.blocks[entry.id];
                entry = entryOf(block);
                block.indexed = block.onField() && block.isRouting() == (index == &army.routingIndex);
                return block.indexed;
            });
    for (Block *block : world.blocksOnField)
        if (!block->indexed && !block->hidden) {
            ArmyState &army = world.armies[block->side];
            (block->isRouting() ? army.routingIndex : army.fightingIndex).add(entryOf(*block));
            block->indexed = true;
        }
    for (ArmyState &army : world.armies) {
        army.fightingIndex.sort();
        army.routingIndex.sort();
    }
}

void chooseTarget(const World &world, Block &block)
{
    AiState &ai = block.ai;
    // A `NearestIndex` changes only between rounds, so a choice is kept for the round unless the target or the
    // nearest enemy drops out.
    const auto stillFights = [&](BlockId id) { return id != noBlock && world.blocks[id].inTheFight(); };
    if (!block.engaged() && !world.roundStarts() && ai.targetChosenAt >= world.roundStartedAt()
        && stillFights(ai.target.id) && stillFights(ai.nearestEnemy)) {
        ai.enemyGapMetres = gapBetween(block.position, world.blocks[ai.nearestEnemy].position);
        return;
    }
    ai.targetChosenAt = block.engaged() ? AiState::longAgo : world.tick;
    const ArmyState &enemy = world.armies[enemyOf(block.side)];
    const auto fights = [&](const NearestIndex::Entry &entry) { return world.blocks[entry.id].inTheFight(); };
    const auto setNearestEnemy = [&](BlockId id) {
        ai.nearestEnemy = id;
        ai.enemyGapMetres = id == noBlock ? limits::metres : gapBetween(block.position, world.blocks[id].position);
    };
    if (!block.engaged() && block.order == Order::Skirmish && !block.canShoot()) {
        // A skirmisher that cannot shoot needs no target, only the nearest enemy to keep away from.
        setNearestEnemy(enemy.fightingIndex.nearest<1>(block.position, fights).ids()[0]);
        ai.target = ai.runnerUp = {};
        return;
    }
    Shortlist shortlist(world, block);
    if (block.engaged()) {
        for (const Contact &contact : block.contacts)
            shortlist.add(contact.foe);
        std::tie(ai.target, ai.runnerUp) = shortlist.bestTwo();
        ai.nearestEnemy = ai.target.id;
        ai.enemyGapMetres = 0;
        return;
    }

    const auto nearest = enemy.fightingIndex.nearest<3>(block.position, fights);
    setNearestEnemy(nearest.ids()[0]);
    for (const BlockId id : nearest.ids())
        shortlist.add(id);
    shortlist.add(ai.target.id);
    shortlist.add(block.lastAttacker);
    const auto isFree = [&](const NearestIndex::Entry &entry) {
        return !isAnothersQuarry(world.blocks[entry.id], block);
    };
    shortlist.add(enemy.routingIndex.nearest<1>(block.position, isFree).ids()[0]);
    if (const int category = shortlist.preferred(); category >= 0)
        shortlist.add(
            enemy.fightingIndex
                .nearest<1>(block.position,
                            [category](const NearestIndex::Entry &entry) { return entry.category == category; })
                .ids()[0]);
    if (meansToShoot(block) && ai.nearestEnemy != noBlock && world.blocks[ai.nearestEnemy].engaged()) {
        const auto free = enemy.fightingIndex.nearest<2>(
            block.position, [](const NearestIndex::Entry &entry) { return !entry.engaged; });
        for (const BlockId id : free.ids())
            shortlist.add(id);
    }
    std::tie(ai.target, ai.runnerUp) = shortlist.bestTwo();
}

} // namespace acies
