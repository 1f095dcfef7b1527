// The state of one block during a battle, including what its AI remembers and intends.
#pragma once

#include "sim/base/limits.h"
#include "sim/battle/dice.h"
#include "sim/battle/movement/nearest_index.h"
#include "sim/battle/unit_stats.h"
#include "sim/model/terrain.h"

#include <limits>

namespace acies {

/// Formed blocks keep their centres this far apart.
inline constexpr float spacingMetres = 45;

/// What a block will do until it next thinks, that is, until its AI next runs.
struct Intent {
    Vec2 goal;
    Vec2 facing; ///< The direction to face. If zero, the block faces the way it moves.
    float speedShare = 0; ///< The share of the pace's speed to use. With 0, the block stands still.
    float speedLimit = std::numeric_limits<float>::max(); ///< In metres per second. It keeps the block in its line.
    float remainingMetres = 0; ///< The distance to the final destination, which may lie beyond `goal`.
    BlockId attackTarget = noBlock; ///< The enemy that the block fights, shoots at or approaches.
    BlockId subject = noBlock;
    Pace pace = Pace::Walk;
    Activity activity = Activity::Holding;
    Fallback fallback = Fallback::None;
    bool homing = false; ///< The goal follows the position of `attackTarget`.
    bool inLine = false; ///< The block is moving with its line.
    bool loose = false;
    bool shoots = false;
    bool overhead = false;
    bool slipsThrough = false; ///< Fugitives pass through the gaps between enemies.
    bool thinksOnArrival = false;
    bool isWatchful = false; ///< The block thinks again in the next tick.

    bool moves() const { return speedShare > 0; }
};

/// What a block's AI remembers between decisions. No other block's AI reads it.
struct AiState {
    /// The progress of an order that has several steps.
    enum class OrderPhase : std::uint8_t { Starting, Underway, Done, Failed };

    static constexpr Tick longAgo = -1'000'000;

    ScoredTarget target;
    ScoredTarget runnerUp;
    BlockId nearestEnemy = noBlock; ///< The nearest enemy that is not routing.
    float enemyGapMetres = 0;
    Vec2 lastPosition; ///< The block's position when it last thought.
    Vec2 post; ///< The position that the block defends, or that its order sends it to.
    OrderPhase orderPhase = OrderPhase::Starting;
    std::int8_t passDirection = 0; ///< 1 while passing an obstacle on the right, -1 on the left, otherwise 0.
    BlockId chased = noBlock;
    Tick chaseRolledAt = longAgo;
    Tick recoilUntil = longAgo;
    Tick targetChosenAt = longAgo; ///< When the block last chose a target outside melee.
};

struct Contact {
    BlockId foe = noBlock;
    float holdMetres = 0; ///< The contact ends when their centres are further apart.
    Face face = Face::Front; ///< The face of this block that the foe touches.
    std::uint16_t since = 0; ///< The tick in which it began.
};
static_assert(limits::duration / tickSeconds <= std::numeric_limits<decltype(Contact::since)>::max());

/// The enemies in melee with one block. The capacity is small, since spacing lets only a few enemies touch a block.
class Contacts {
public:
    Contact *begin() { return m_all.data(); }
    Contact *end() { return m_all.data() + m_count; }
    const Contact *begin() const { return m_all.data(); }
    const Contact *end() const { return m_all.data() + m_count; }
    bool empty() const { return m_count == 0; }
    int size() const { return m_count; }
    bool full() const { return m_count == m_all.size(); }
    void add(Contact contact) { m_all[m_count++] = contact; }
    void clear() { m_count = 0; }

    const Contact *with(BlockId foe) const
    {
        for (const Contact &contact : *this)
            if (contact.foe == foe)
                return &contact;
        return nullptr;
    }

    int countOn(Face face) const
    {
        int count = 0;
        for (const Contact &contact : *this)
            count += contact.face == face ? 1 : 0;
        return count;
    }

    void remove(BlockId foe)
    {
        m_count = static_cast<std::uint8_t>(
            std::remove_if(begin(), end(), [foe](const Contact &contact) { return contact.foe == foe; }) - begin());
    }

private:
    std::uint8_t m_count = 0;
    std::array<Contact, 6> m_all;
};

/// A friendly block's request that this block move out of its way.
struct YieldRequest {
    Vec2 direction;
    float precedence = 0; ///< The precedence of the block that asks. Lower values go first.
    Tick until = -1;
};

/// What a block's last searches found, to be tried first in the next. Hints only save time.
struct Hints {
    BlockId obstruction = noBlock; ///< The block that obstructed a target.
    BlockId supporter = noBlock; ///< The friend that stood right behind.
    BlockId crowdedBy = 0; ///< The block that kept this one from forming up.
    // Where the block found each kind of enemy.
    SearchHint nearest;
    SearchHint fugitives;
    SearchHint preferred;
    SearchHint unengaged;
};

/// One 50 m square body of troops on the field.
/// The fields that loops over all blocks or over neighbours read come first, so that those loops touch few cache lines.
/// A block fills seven lines: with eight, the first lines of all blocks would map to only a few cache sets.
struct alignas(64) Block {
    // What loops over many blocks read.
    Vec2 position;
    Vec2 heading;
    Vec2 velocity;
    BlockId id = noBlock;
    Side side = 0;
    State state = State::Moving;
    Presence presence = Presence::OnField;
    bool loose = false;
    bool hidden = false;
    bool indexed = false; ///< The block is in its army's `fightingIndex` or `routingIndex`.
    bool collided = false; ///< The block met a new enemy in this tick.
    bool hasShot = false;
    bool hasStakes = false;
    Formation formation = Formation::Line; ///< It stays `Line` until the line has finished forming.
    Order order = Order::Defend;
    std::int16_t ruleIndex = -1; ///< The index of the rule in force among the line's rules in the tactic, or -1.
    Tick noEnemyUntil = 0; ///< Before this tick, no enemy can be near enough to stop or strike the block.
    const UnitStats *stats = nullptr;
    const TerrainEffect *terrainEffect = nullptr; ///< The effect of the ground under the block.

    Intent intent;
    YieldRequest yield;
    Contacts contacts;

    // Movement.
    Vec2 cellCenter;
    float speedFactor = 1; ///< Multiplies speed, to account for tiredness and slope.
    /// In metres per second. It builds and decays slowly, so a short last step before contact does not weaken a charge.
    float momentum = 0;
    float walkedMetres = 0; ///< Distance moved in this round.
    int stuckCount = 0; ///< Rises by one in each tick that the block is stuck, and halves in each that it is not.
    Hints hints;
    // Its place in the army.
    std::int16_t lineIndex = 0;
    std::int16_t indexInSide = 0;
    // Strength and morale.
    int soldiers = 0;
    int fullStrength = 0;
    float cohesion = 1;
    float tiredness = 0;
    float ammunition = 0; ///< Shots left per shooter.
    float reload = 0;
    float skill = 1; ///< `skill` and `steadiness` include experience and this battle's luck.
    float steadiness = 1;
    Morale morale = Morale::Steady;
    bool rallies = false; ///< The block has passed its rally test in this tick.
    bool wasHuntedBeyondField = false;
    bool hasOrder = false;
    BlockId pursuer = noBlock; ///< The nearest enemy that is pursuing this block.
    int charges = 0; ///< How many times the block has charged into melee.
    Tick shotAt = AiState::longAgo;
    float pendingCohesionLoss = 0; ///< Cohesion lost in this tick, which `applyLosses` will subtract.
    // What has happened to it.
    float meleeBalance = 0; ///< How the melee is going, from -1 (losing completely) to 1 (winning completely).
    float groundGivenMetres = 0;
    float fledMetres = 0;
    float heightMetres = 0;
    Tick stateSince = 0;
    Tick haltedAt = 0;
    Tick blockedTicks = 0;
    std::optional<Vec2> stakes; ///< Where the block planted its stakes.
    BlockId lastAttacker = noBlock;
    AiState ai;
    std::uint64_t foughtByLines = 0; ///< A bit for each enemy line that has shot at this block or met it in melee.

    bool onField() const { return presence == Presence::OnField; }
    bool isRouting() const { return state == State::Retreat; }
    /// Returns whether the block is neither routing nor destroyed. A block that has yet to arrive counts.
    bool inTheFight() const { return !isRouting() && presence != Presence::Destroyed; }
    bool engaged() const { return !contacts.empty(); }
    /// Returns whether the block intends to step or to turn.
    bool wantsToMove() const { return intent.moves() || (intent.facing != heading && intent.facing != Vec2{}); }
    bool canShoot() const { return ammunition > 0; }
    RngKey rngKey() const { return {side, indexInSide}; }
};

static_assert(sizeof(Block) / alignof(Block) % 2 == 1);

/// Returns the grade from one block to another, using their heights at the end of the last round.
inline float gradeBetween(const Block &from, const Block &to)
{
    return gradeOf(to.heightMetres - from.heightMetres, distance(from.position, to.position));
}

/// The face of `block` that is turned to `point`. A block in a square has only a front.
inline Face faceTowards(const Block &block, Vec2 point)
{
    if (block.formation == Formation::Square)
        return Face::Front;
    const Vec2 offset = point - block.position;
    const float ahead = dot(offset, block.heading);
    // The front spans 55 degrees each way, so that lines which meet at an angle still meet front to front. The rear
    // spans 50 degrees each way.
    if (squared(ahead) < (ahead > 0 ? 0.329F : 0.413F) * lengthSquared(offset))
        return Face::Flank;
    return ahead >= 0 ? Face::Front : Face::Rear;
}

/// The face of `block` that `foe` strikes. A square keeps its ranks, and so takes nobody in the flank.
inline Face faceStruckBy(const Block &block, const Block &foe)
{
    return foe.formation == Formation::Square ? Face::Front : faceTowards(block, foe.position);
}

} // namespace acies
