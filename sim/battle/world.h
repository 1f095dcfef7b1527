// The whole state of a battle in progress.
//
// A tick is repeatable and fair because each step has two passes: every block first reads the state left by the
// previous step, and only then are the changes applied. Ties go to the lower id. That favours neither side, because ids
// run in the same order through both armies.
#pragma once

#include "sim/base/limits.h"
#include "sim/battle/block.h"
#include "sim/battle/block_set.h"
#include "sim/battle/lines/line.h"
#include "sim/battle/movement/block_grid.h"
#include "sim/battle/movement/nearest_index.h"
#include "sim/battle/movement/pathfinder.h"
#include "sim/battle/scenario.h"

namespace acies {

inline constexpr Tick never = std::numeric_limits<Tick>::max();

constexpr Tick startOfRound(Tick tick) { return tick - (tick + ticksPerRound - 1) % ticksPerRound; }

struct ArmyState {
    /// The lines for which each trigger has occurred: first for troops of any category, and then for each category.
    std::vector<ByEnum<Trigger, LineSet>> triggeredLines;
    std::vector<Tick> signalledAt; ///< When each of the tactic's signals was first given.
    bool demoralised = false; ///< The army's losses are high enough to cost all its blocks cohesion.
    NearestIndex fightingIndex; ///< `fightingIndex` and `routingIndex` hold only the blocks that the enemy can see.
    NearestIndex routingIndex;
    BlockId commander = noBlock;
    int blocksInFight = 0;
    Tick brokeAt = never; ///< When the army's last block routed or was destroyed.
    double strength = 0; ///< The sum of the ratings of all its soldiers.
    double strengthLost = 0; ///< The part of `strength` that is dead, captured or routing.
    int lost = 0;
    int lostInRout = 0;
    int fled = 0;
};

/// What carries over from one tick to the next. A copy is of use only to the world that it came from, since
/// `blocksOnField` points into that world's blocks.
struct WorldState {
    explicit WorldState(std::size_t blockCount)
        : thinksNextTick(blockCount), mayMove(blockCount), reforming(blockCount), losingCohesion(blockCount),
          mayChangeState(blockCount)
    {
    }

    Tick tick = 0;
    std::vector<Block> blocks;
    std::vector<Block *> blocksOnField; ///< Sorted by id.
    std::vector<LineState> lines;
    std::vector<Station> stations; ///< By block id.
    std::vector<ByEnum<CohesionLossCause, float>> cohesionLost; ///< By block id. Only a replay reads it.
    PerSide<ArmyState> armies;

    Tick lastHarmAt = 0; ///< When a block last risked losses, or an army was last demoralised.
    Tick lastTimerAt = 0; ///< The latest known tick of an arrival, or of a rule's first start or expiry.
    Tick lastTriggerAt = 0; ///< When a trigger last occurred for any line.
    bool hasTimedRule = false; ///< A rule that depends on the time has been triggered.

    BlockSet thinksNextTick; ///< Blocks that will not wait for the next round to think.

    // Work lists. Each holds every block that fits its description, and may hold others too.
    BlockSet mayMove; ///< Blocks that may step or turn.
    BlockSet reforming; ///< Loose blocks that want to form up.
    BlockSet losingCohesion; ///< Blocks with a pending loss of cohesion.
    BlockSet mayChangeState; ///< Blocks whose `State` may change.
};

/// A moment of a battle that luck has not yet touched, and that all seeds therefore share.
struct SharedMoment {
    WorldState state;
    std::vector<BlockId> gridOrder; ///< The blocks of each cell, in the order in which a search meets them.
    PerSide<std::vector<FarGoal>> farGoals;
};

struct World : WorldState {
    explicit World(const Scenario &battle);

    /// Resets everything to the start of the battle, but keeps allocated memory and cached paths.
    void reset(Seed newSeed);
    /// `hasUsedLuck` must be false.
    SharedMoment sharedMoment() const;
    /// Goes to a moment of this same world, with the luck of another seed.
    void reset(Seed newSeed, const SharedMoment &moment);

    const Scenario &scenario;
    const CombatConstants &combat;
    const Terrain &terrain;
    const GroundKind &stakesGround;

    Seed seed = 0;
    /// Whether a die has been rolled, or a block's steadiness read. Its skill never matters without one of these.
    mutable bool hasUsedLuck = false;
    BlockGrid grid;
    mutable Pathfinder pathfinder;

    /// Whether to compute data that only a replay shows. It has no effect on the battle.
    bool keepsReasons = false;
    /// If false, no work is skipped on the strength of a work list or of an earlier tick. The battle is the same.
    bool takesShortcuts = true;

    // What happened in this tick.
    std::vector<BattleEvent> events;
    std::vector<Loss> losses;
    std::vector<Volley> volleys;
    std::vector<Vec2>
        facingsBeforeDeciding; ///< By line, so that a line never sees an enemy's decision of the same tick.
    std::vector<std::pair<BlockId, BlockId>> newContacts; ///< Each new contact is listed twice, once for each block.

    float roll(Tick when, RngKey key, RollPurpose purpose, std::uint32_t detail = 0) const
    {
        hasUsedLuck = true;
        return acies::roll(seed, when, key, purpose, detail);
    }
    bool roundStarts() const { return tick % ticksPerRound == 1 || tick == 0; }
    Tick roundStartedAt() const { return startOfRound(tick); }
    bool roundEnds() const { return tick % ticksPerRound == 0; }
    float speedOf(const Block &block, Pace pace) const
    {
        return block.stats->speeds[pace] * block.speedFactor * block.terrainEffect->speed;
    }
    bool isUnderFire(const Block &block) const { return tick - block.shotAt <= 3 * ticksPerRound; }
    float flightSpeedOf(const Block &block) const { return speedOf(block, Pace::Run) * block.stats->flightSpeedShare; }
    float strengthOf(const Block &block, int soldiers) const
    {
        return scenario.blocks[block.id].soldierRating * static_cast<float>(soldiers);
    }
    /// Returns the rule that the block is following, or null.
    const RuleSetup *ruleOf(const Block &block) const { return lines[block.lineIndex].ruleInForce; }

    BattleEvent &logEvent(BattleEventKind kind, const Block &block, BlockId other = noBlock);
    /// Makes a block think in the next tick. Call it when something that the block's intent relies on has changed.
    void thinkNextTick(const Block &block)
    {
        thinksNextTick.add(block.id);
        mayChangeState.add(block.id);
    }

    /// Puts every block on every work list, and clears what the blocks remember only to save time.
    void forgetShortcuts();

    void endContacts(Block &block);
    /// Adds a block to the grid at its current position, and looks up the ground there.
    void putOnField(Block &block);
    /// Call this when a block may have stepped into another cell.
    void updateCell(Block &block);
    void removeFromField(Block &block, Presence where);
    /// Rebuilds `blocksOnField`. Call this after blocks have entered or left the field.
    void listBlocksOnField();

    /// Calls `visit` for each block of `sides` on the field whose centre is within `metres` of `point`.
    template <class Visit> void forEachNear(Vec2 point, float metres, Sides sides, Visit visit) const
    {
        grid.forEachIn(
            boxAround(point, metres), sides,
            [=](Vec2 position) { return lengthSquared(position - point) <= squared(metres); },
            [&](BlockId id) {
                if (includes(sides, blocks[id].side))
                    visit(blocks[id]);
            });
    }

    /// Returns whether `test` holds for any block of `sides` on the field whose centre is within `metres` of `point`.
    template <class Test> bool anyNear(Vec2 point, float metres, Sides sides, Test test) const
    {
        const auto holds = [&](BlockId id, Vec2 position) {
            return lengthSquared(position - point) <= squared(metres) && includes(sides, blocks[id].side)
                && test(blocks[id]);
        };
        return grid.anyIn(terrain.cellAt(point), holds) || grid.anyIn(boxAround(point, metres), sides, holds);
    }
};

} // namespace acies
