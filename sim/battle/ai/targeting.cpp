#include "sim/battle/ai/targeting.h"

#include "sim/battle/movement/shapes.h"

#include <utility>

namespace acies {
namespace {

/// Troops further away than this do not obstruct a target, since they will have moved before they matter.
constexpr float obstructionMetres = 220;

/// `metres` is the distance between the two blocks.
bool isObstructed(const World &world, Block &block, const Block &target, float metres)
{
    const Vec2 offset = target.position - block.position;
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
        block.hints.obstruction = id;
        return true;
    };
    if (const BlockId last = block.hints.obstruction;
        last != noBlock && world.blocks[last].onField() && obstructs(last, world.blocks[last].position))
        return true;
    return world.grid.anyIn(boxAlong(block.position, direction, reach + blockRadiusMetres, blockRadiusMetres),
                            Sides::Both, obstructs);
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

    /// The enemy must not be listed yet.
    void add(BlockId id, unsigned facts = 0)
    {
        if (id == noBlock)
            return;
        const Block &enemy = m_world.blocks[id];
        if (!enemy.onField() || enemy.hidden || (enemy.isRouting() && !isWorthChasing(enemy)))
            return;
        facts |= (enemy.isRouting()                          ? Retreating
                      : enemy.stats->category == m_preferred ? Preferred
                                                             : 0)
            | (enemy.intent.attackTarget == m_block.id ? Attacking : 0) | (id == m_block.ai.target.id ? LastTarget : 0);
        const Vec2 offset = enemy.position - m_block.position;
        const float metres = length(offset);
        const float score = targetScore(m_world.combat.target, metres - blockMetres,
                                        dot(offset, m_block.heading) / std::max(1.0F, metres), facts);
        m_all[m_count++] = {id, score, facts, metres};
    }

    void addOnce(BlockId id)
    {
        for (std::size_t i = 0; i < m_count; ++i)
            if (m_all[i].id == id)
                return;
        add(id);
    }

    /// Returns the distance beyond which fugitives cannot be chosen, given the candidates so far.
    float fugitivesMatterWithin() const
    {
        // Between rounds, the index holds positions that are out of date.
        if (!m_world.takesShortcuts || !m_world.roundStarts() || m_count < 2)
            return anyDistanceMetres;
        const TargetConstants &weights = m_world.combat.target;
        const float toBeat =
            (wantsSecond() ? std::min(m_all[0].score, m_all[1].score) : std::max(m_all[0].score, m_all[1].score))
            - weights.obstructed * (m_shoots ? 2.0F : 1.0F);
        const float best = targetScore(weights, 0, 1, Retreating | Attacking | LastTarget);
        return std::clamp(blockMetres + 100 * (best + 1 - toBeat) / weights.distance, 0.0F, anyDistanceMetres);
    }

    /// Makes the best two the block's target and runner-up.
    void choose()
    {
        unsigned left = (1U << m_count) - 1;
        takeBest(left, m_block.ai.target);
        left = wantsSecond() ? left : 0;
        takeBest(left, m_block.ai.runnerUp);
    }

private:
    struct Candidate {
        BlockId id;
        float score;
        unsigned facts;
        float metres;
    };

    /// Only a shooter acts on its second choice.
    bool wantsSecond() const { return m_world.keepsReasons || m_block.canShoot(); }

    /// While other enemies still fight, a block ignores fugitives that it cannot catch.
    bool isWorthChasing(const Block &fugitives) const
    {
        return !isAnothersQuarry(fugitives, m_block) && (m_shoots || m_world.lines[m_block.lineIndex].pursues())
            && (m_block.ai.nearestEnemy == noBlock || m_shoots
                || m_world.speedOf(m_block, Pace::Run) >= m_world.flightSpeedOf(fugitives));
    }

    /// Takes the best of the candidates that have a bit in `left`.
    void takeBest(unsigned &left, ScoredTarget &taken)
    {
        taken = {};
        while (left != 0) {
            int at = std::countr_zero(left);
            for (unsigned others = left & (left - 1); others != 0; others &= others - 1) {
                const Candidate &other = m_all[std::countr_zero(others)];
                if (other.score > m_all[at].score || (other.score == m_all[at].score && other.id < m_all[at].id))
                    at = std::countr_zero(others);
            }
            Candidate &best = m_all[at];
            if ((best.facts & (InContact | Obstructed)) == 0 && markIfObstructed(best))
                continue;
            left ^= 1U << at;
            taken.id = best.id;
            taken.score = best.score;
            taken.facts = static_cast<std::uint8_t>(best.facts);
            return;
        }
    }

    bool markIfObstructed(Candidate &candidate)
    {
        // Blocks never shoot into a melee, so for a shooter an engaged enemy counts as obstructed.
        const Block &enemy = m_world.blocks[candidate.id];
        const bool isInMelee = m_shoots && enemy.engaged();
        if (!isInMelee && !isObstructed(m_world, m_block, enemy, candidate.metres))
            return false;
        candidate.facts |= Obstructed;
        candidate.score -= m_world.combat.target.obstructed * (isInMelee ? 2.0F : 1.0F);
        return true;
    }

    const World &m_world;
    Block &m_block;
    bool m_shoots;
    int m_preferred = -1;
    std::array<Candidate, 10> m_all;
    std::size_t m_count = 0;
};

void chooseAmongFoes(const World &world, Block &block)
{
    AiState &ai = block.ai;
    // A score only matters in a choice, or to a replay.
    if (const Block &first = world.blocks[block.contacts.begin()->foe];
        world.takesShortcuts && !world.keepsReasons && block.contacts.size() == 1 && !first.hidden) {
        ai.target = {first.id, 0, InContact};
        ai.runnerUp = {};
    } else {
        Shortlist shortlist(world, block);
        for (const Contact &contact : block.contacts)
            shortlist.add(contact.foe, InContact);
        shortlist.choose();
    }
    ai.nearestEnemy = ai.target.id;
    ai.enemyGapMetres = 0;
    ai.targetChosenAt = AiState::longAgo;
}

/// Finds the nearest enemies that are still in the fight, and notes the first in the block's `AiState`.
template <std::size_t Count> Nearest<Count> findNearestEnemies(const World &world, Block &block)
{
    const auto fights = [&](const NearestIndex::Entry &entry) { return world.blocks[entry.id].inTheFight(); };
    const auto nearest =
        world.armies[enemyOf(block.side)].fightingIndex.nearest<Count>(block.position, fights, block.hints.nearest);
    block.ai.nearestEnemy = nearest[0];
    block.ai.enemyGapMetres =
        nearest[0] == noBlock ? limits::metres : gapBetween(block.position, world.blocks[nearest[0]].position);
    return nearest;
}

void chooseAmongAll(const World &world, Block &block)
{
    const AiState &ai = block.ai;
    const ArmyState &enemy = world.armies[enemyOf(block.side)];
    const Nearest<3> nearest = findNearestEnemies<3>(world, block);
    Shortlist shortlist(world, block);
    for (std::size_t place = 0; place < 3; ++place)
        shortlist.add(nearest[place]);
    shortlist.addOnce(ai.target.id);
    shortlist.addOnce(block.lastAttacker);
    const auto isFree = [&](const NearestIndex::Entry &entry) {
        return !isAnothersQuarry(world.blocks[entry.id], block);
    };
    if (!enemy.routingIndex.entries().empty())
        shortlist.addOnce(enemy.routingIndex.nearest<1>(block.position, isFree, block.hints.fugitives,
                                                        shortlist.fugitivesMatterWithin())[0]);
    if (const int category = shortlist.preferred(); category >= 0)
        shortlist.addOnce(enemy.fightingIndex.nearest<1>(
            block.position, [category](const NearestIndex::Entry &entry) { return entry.category == category; },
            block.hints.preferred)[0]);
    if (meansToShoot(block) && ai.nearestEnemy != noBlock && world.blocks[ai.nearestEnemy].engaged()) {
        const auto free = enemy.fightingIndex.nearest<2>(
            block.position, [](const NearestIndex::Entry &entry) { return !entry.engaged; }, block.hints.unengaged);
        shortlist.addOnce(free[0]);
        shortlist.addOnce(free[1]);
    }
    shortlist.choose();
}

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
    const auto fill = [](NearestIndex::Entry &entry, const Block &block) {
        entry.position = block.position;
        entry.category = static_cast<std::int16_t>(block.stats->category);
        entry.engaged = block.engaged();
    };
    for (ArmyState &army : world.armies)
        for (NearestIndex *index : {&army.fightingIndex, &army.routingIndex})
            index->refresh([&](NearestIndex::Entry &entry) {
                Block &block = world.blocks[entry.id];
                fill(entry, block);
                block.indexed = block.onField() && block.isRouting() == (index == &army.routingIndex);
                return block.indexed;
            });
    for (Block *block : world.blocksOnField)
        if (!block->indexed && !block->hidden) {
            ArmyState &army = world.armies[block->side];
            NearestIndex::Entry entry{{}, block->id};
            fill(entry, *block);
            (block->isRouting() ? army.routingIndex : army.fightingIndex).add(entry);
            block->indexed = true;
        }
    for (ArmyState &army : world.armies) {
        army.fightingIndex.sort();
        army.routingIndex.sort();
    }
}

void chooseTarget(const World &world, Block &block)
{
    if (block.engaged())
        return chooseAmongFoes(world, block);
    AiState &ai = block.ai;
    // A `NearestIndex` changes only between rounds, so a choice is kept for the round unless the target or the
    // nearest enemy drops out.
    const auto stillFights = [&](BlockId id) { return id != noBlock && world.blocks[id].inTheFight(); };
    if (!world.roundStarts() && ai.targetChosenAt >= world.roundStartedAt() && stillFights(ai.target.id)
        && stillFights(ai.nearestEnemy)) {
        ai.enemyGapMetres = gapBetween(block.position, world.blocks[ai.nearestEnemy].position);
        return;
    }
    ai.targetChosenAt = world.tick;
    if (block.order != Order::Skirmish || block.canShoot())
        return chooseAmongAll(world, block);
    // A skirmisher that cannot shoot needs no target, only the nearest enemy to keep away from.
    findNearestEnemies<1>(world, block);
    ai.target = ai.runnerUp = {};
}

} // namespace acies
