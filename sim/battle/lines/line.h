// The state of one line during a battle, and the place that it gives each of its blocks.
#pragma once

#include "sim/base/limits.h"
#include "sim/battle/scenario.h"

namespace acies {

/// A block no longer follows the one ahead in its file once they are further apart than this.
inline constexpr float followingMetres = 125;

/// Coordinates on the field as a line sees them: x is to its right and y is ahead.
struct LineAxes {
    Vec2 facing;

    Vec2 of(Vec2 point) const { return {dot(point, rightOf(facing)), dot(point, facing)}; }
    Vec2 onField(Vec2 point) const { return rightOf(facing) * point.x + facing * point.y; }
};

/// A stretch of ground that only some of a line's files can march straight across. It is measured in the line's axes.
struct Passage {
    float nearMetres = 0;
    float farMetres = 0;
    Vec2 rallyPoint; ///< Where the line forms up again on the far side.
};

/// The progress of a flank attack. A line clears the enemy's end, wheels inward, moves along the enemy's rear and
/// wheels again. Its files leave it as each comes to an opening.
struct Outflanking {
    enum class Leg : std::uint8_t { Starting, Outward, FirstWheel, Inward, SecondWheel, Done, Failed };

    Leg leg = Leg::Starting;
    Vec2 forward; ///< The way that the line faced when it set out.
    Vec2 outward;
    BlockId enemyEnd = noBlock;
};

/// What a line does before it follows a rule's order: it marches to the rule's places, wheels and forms up.
struct Journey {
    enum class Stage : std::uint8_t { Over, Starting, Travelling, Forming };

    Stage stage = Stage::Over;
    bool isHeld = false; ///< The enemy is in the way, so the line follows its order where it is.
    bool isEscorting = false;
    bool passesThrough = false; ///< The blocks are in loose order, to reach their places in a new shape.
    Fallback fallback = Fallback::None;
    int waypoint = 0;
    Vec2 center{}; ///< Where the line forms up.
    Vec2 facing{}; ///< The way that it will then face.
    Vec2 outward{}; ///< Towards the end of the enemy that the line was sent to or round, or zero.
    float lastMeasure = 0; ///< It changes for as long as the line gets on.
    int stalledRounds = 0;

    bool leads() const { return stage != Stage::Over && !isHeld; }
};

struct LineState {
    /// When each rule was triggered, in the order of `LineSetup::rules`.
    std::array<Tick, limits::rulesPerLine> firedAt{};
    unsigned endedRules = 0; ///< `endedRules` and `finishedMoves` have a bit for each rule's index in the tactic.
    unsigned finishedMoves = 0;
    const RuleSetup *ruleInForce = nullptr;
    int cycle = -1; ///< How many times the rule in force has repeated.
    bool hasTimedRule = false;
    Tick orderedAt = 0; ///< When the line got its order.

    Vec2 position; ///< The middle of the blocks that are still in the fight.
    Vec2 facing;
    float frontageMetres = 0;
    Morale morale = Morale::Steady;
    Manoeuvre manoeuvre = Manoeuvre::Standing;

    Pace pace = Pace::Walk;
    float speed = 0; ///< In metres per second: that of its slowest block, or less while it waits for a neighbour.
    Vec2 orderedFrom; ///< Its position when it got its order.
    bool committed = false; ///< Part of the line has reached the enemy.
    Formation formation = Formation::Line; ///< The shape of its stations.
    Tick formedAt = 0; ///< The earliest tick at which that formation has its effects.
    Journey journey;
    std::optional<Passage> passage;
    Outflanking outflanking;
    std::array<BlockId, 2> bentAt{noBlock,
                                  noBlock}; ///< The corner block of the left and right end, if it is bent back.

    Order order() const { return ruleInForce != nullptr ? ruleInForce->rule.order : Order::Defend; }
    bool hurries() const { return ruleInForce != nullptr && ruleInForce->rule.hurry; }
    bool pursues() const { return ruleInForce == nullptr || ruleInForce->rule.pursues; }
    LineAxes axes() const { return {facing}; }
};

/// A side of an enemy block at which there is room to attack it.
struct Opening {
    BlockId enemy = noBlock;
    Vec2 direction; ///< From the enemy to the open ground.
    unsigned quarter = 0; ///< Counted clockwise from the front of the enemy's line.
};

/// A block's place in its line, and what the line asks of it.
struct Station {
    Vec2 offset; ///< From the middle of the line's front, in the line's axes.
    BlockId ahead = noBlock; ///< The block of the same line that stands right in front of this one.
    float laneMetres = 0; ///< Where the block crosses the line's `passage`, as an x in the line's axes.
    std::optional<Opening> opening; ///< Where the line has sent the block to attack.
    unsigned roomyQuarters = 0; ///< A bit for each quarter of this block that was found to have room for an enemy.
    unsigned shutQuarters = 0; ///< A bit for each that has no room, or that an enemy has been sent to.
    Tick quartersAt = -1; ///< The tick for which these two hold.
    std::optional<Vec2> unbentPost; ///< The block's post before its end of the line was bent back.
    Vec2 postFacing; ///< The way that the block faces in a square, or while its end is bent back.
    Tick lulledAt = -1; ///< The last round's end at which the block was in a lull with a foe.

    // These are set anew whenever the line decides.
    std::optional<Vec2> goal; ///< Where the block should be in one round.
    Vec2 heading; ///< The way that the block should face on its way to `goal`. If zero, it faces the way it moves.
    BlockId opposite = noBlock; ///< A free enemy straight ahead, who keeps the block from turning to a fight beside it.
    BlockId helpAgainst = noBlock; ///< An enemy on a flank that the block is sent against.
};

} // namespace acies
