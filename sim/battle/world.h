// The whole state of a battle in progress.
//
// A tick is repeatable and fair because each of its steps first lets every block read what the step before left,
// and only then applies what they propose. Where equals must be told apart, the lower id wins: ids run the same way
// through both armies, so that favours neither.
#pragma once

#include "sim/battle/block.h"
#include "sim/battle/block_set.h"
#include "sim/battle/scenario.h"
#include "sim/battle/space/block_grid.h"
#include "sim/battle/space/pathfinder.h"
#include "sim/battle/space/roster.h"
#include "sim/model/limits.h"

namespace acies {

inline constexpr Tick never = std::numeric_limits<Tick>::max();

constexpr Tick startOfRound(Tick tick) { return tick - (tick + ticksPerRound - 1) % ticksPerRound; }

struct LineState {
    std::array<Tick, limits::rulesPerLine> firedAt{}; ///< In the order of the line's setup.
    const RuleSetup *inForce = nullptr;
    int cycle = -1; ///< How often the rule in force has come round.
    Vec2 direction;
    float speed = 0; ///< Of its slowest block; 0 until it has been surveyed under its present order.
    bool committed = false; ///< Some of it has reached the enemy.
    bool thinks = false;
    bool watchesTheClock = false;

    bool hurries() const { return inForce != nullptr && inForce->rule.hurry; }
    Pace pace() const { return hurries() ? Pace::Run : Pace::Walk; }
};

struct ArmyState {
    ByEnum<Event, LineSet> seen; ///< The lines that have met each event.
    bool enemyRan = false;
    bool losingHeart = false; ///< Its losses are more than it can bear.
    Roster fighting; ///< Of the blocks that the enemy can see, as is the next.
    Roster running;
    BlockId commander = noBlock;
    int inTheFight = 0;
    Tick brokeAt = never; ///< When its last block ran.
    double worth = 0; ///< The ratings of all its soldiers.
    double worthLost = 0; ///< Of those who are dead, taken or in flight.
    int lost = 0;
    int lostInRout = 0;
    int fled = 0;
};

struct World {
    explicit World(const Scenario &battle);

    /// Puts everything back to the start of the battle, keeping the memory and the paths found so far.
    void reset(Seed newSeed);

    const Scenario &scenario;
    const CombatConstants &combat;
    const Terrain &terrain;
    const GroundKind &stakesGround;

    Seed seed = 0;
    Tick tick = 0;
    std::vector<Block> blocks;
    std::vector<Block *> present; ///< Those on the field, by id.
    std::vector<LineState> lines;
    PerSide<ArmyState> armies;
    BlockGrid grid;
    mutable Pathfinder paths; ///< A cache: its answers do not depend on what it was asked before.

    Tick hurtAt = 0; ///< When someone was last hurt.
    Tick lastTimer = 0; ///< The latest arrival, or first start or lapse of a rule, that is known of.
    Tick newsAt = 0; ///< When a line last met an event.

    // Each of these holds at least the blocks that it describes.
    BlockSet restless; ///< They may be due to think before the next round starts.
    BlockSet moving; ///< They may step or turn.
    BlockSet reforming; ///< They are loose, and mean to be formed.
    BlockSet shaken; ///< They have strain to take.
    BlockSet unsettled; ///< Their state may change.

    /// Whether to work out what only a replay shows. It changes nothing in the battle.
    bool explains = false;

    // What happened in this tick.
    std::vector<BattleEvent> events;
    std::vector<Loss> losses;
    std::vector<Volley> volleys;
    std::vector<std::pair<BlockId, BlockId>> met; ///< New contacts, each from both sides.

    bool roundStarts() const { return tick % ticksPerRound == 1 || tick == 0; }
    Tick roundStartedAt() const { return startOfRound(tick); }
    bool roundEnds() const { return tick % ticksPerRound == 0; }
    float speedOf(const Block &block, Pace pace) const
    {
        return block.troops->speeds[pace] * block.mobility * block.going->speed;
    }
    float flightSpeedOf(const Block &block) const { return speedOf(block, Pace::Run) * block.troops->flightEffort; }
    float worthOf(const Block &block, int soldiers) const
    {
        return scenario.blocks[block.id].worth * static_cast<float>(soldiers);
    }
    /// The rule that a block is following, if any.
    const RuleSetup *ruleOf(const Block &block) const { return lines[block.line].inForce; }

    BattleEvent &record(EventKind kind, const Block &block, BlockId other = noBlock);
    /// Makes a block think in the next tick, as something that it relied on has changed.
    void alert(Block &block)
    {
        block.thinkAt = std::min(block.thinkAt, tick);
        block.patientUntil = 0;
        restless.add(block.id);
        unsettled.add(block.id);
    }
    /// The same at the start of the next round.
    void alertSoon(Block &block) const
    {
        block.thinkAt = std::min(block.thinkAt, roundStartedAt() + ticksPerRound);
        block.patientUntil = 0;
    }
    /// Ends all of a block's melees.
    void release(Block &block);
    /// Puts a block on the field, where it stands.
    void place(Block &block);
    /// To be called when a block may have stepped into another cell.
    void relocate(Block &block);
    void removeFromField(Block &block, Presence where);
    /// To be called once blocks have come or gone.
    void listPresent();

    /// Calls `visit` for each block on the field whose centre is within `metres` of `point`.
    template <class Visit> void forEachNear(Vec2 point, float metres, Visit visit) const
    {
        grid.forEachIn(
            boxAround(point, metres), [=](Vec2 position) { return lengthSquared(position - point) <= squared(metres); },
            [&](BlockId id) { visit(blocks[id]); });
    }

    /// Whether `test` holds for any of those.
    template <class Test> bool anyNear(Vec2 point, float metres, Test test) const
    {
        const auto holds = [&](BlockId id, Vec2 position) {
            return lengthSquared(position - point) <= squared(metres) && test(blocks[id]);
        };
        return grid.anyIn(terrain.cellAt(point), holds) || grid.anyIn(boxAround(point, metres), holds);
    }
};

} // namespace acies
