// The state of one block and its agent.
#pragma once

#include "sim/battle/dice.h"
#include "sim/battle/troops.h"
#include "sim/model/terrain.h"

namespace acies {

/// Formed blocks keep their centres this far apart.
inline constexpr float spacingMetres = 45;

inline constexpr int steadyRounds = 2;

/// What a block means to do until it next thinks.
struct Intent {
    Vec2 goal;
    Vec2 facing; ///< None: it faces the way that it goes.
    float effort = 0; ///< The share of its pace's speed. 0 stands.
    float remainingMetres = 0; ///< To where it finally wants to be.
    BlockId attacks = noBlock; ///< Whom it fights, shoots at or goes for.
    BlockId subject = noBlock;
    Pace pace = Pace::Walk;
    Activity activity = Activity::Holding;
    Fallback fallback = Fallback::None;
    bool homing = false; ///< The goal moves with the block that it attacks.
    bool inLine = false; ///< It goes no faster than its line.
    bool loose = false;
    bool shoots = false;
    bool overhead = false;
    bool thinksOnArrival = false;
    bool steady = false; ///< It will do for `steadyRounds`, however near the enemy is.
    std::uint8_t holdsFor = 0; ///< Ticks; 0 for until the next round.

    bool moves() const { return effort > 0; }
};

struct ScoredTarget {
    BlockId id = noBlock;
    float score = 0;
    std::uint8_t facts = 0; ///< TargetFact bits.

    bool operator==(const ScoredTarget &) const = default;
};

/// What only a block's own agent reads.
struct Mind {
    enum class Stage : std::uint8_t { Starting, Under, Done, Failed }; ///< Of an order with more than one part.

    static constexpr Tick longAgo = -1'000'000;

    ScoredTarget target;
    ScoredTarget runnerUp;
    BlockId nearestEnemy = noBlock; ///< That is not running.
    float enemyGap = 0;
    Vec2 lastPosition; ///< Where it last thought.
    Vec2 post; ///< Where it defends, or where its order takes it.
    Stage stage = Stage::Starting;
    std::int8_t flankHand = 0; ///< 1 goes round to its army's right, -1 to its left.
    std::int8_t passHand = 0; ///< The side on which it is going round an obstacle.
    BlockId chased = noBlock;
    BlockId screen = noBlock; ///< The last block that stood between it and an enemy, and so the first to be suspected.
    Tick temptedAt = longAgo;
    Vec2 subjectOffset; ///< Where the block that it stands behind was, from itself, when it last thought.
    Tick choseAt = longAgo; ///< Its target, while it was not in melee.
};

struct Contact {
    BlockId foe = noBlock;
    float holdMetres = 0; ///< The contact ends when their centres are further apart.
    Face face = Face::Front; ///< Our face that the foe is on.
};

/// Enemies keep their distance too, so few can touch one block.
class Contacts {
public:
    Contact *begin() { return m_all.data(); }
    Contact *end() { return m_all.data() + m_count; }
    const Contact *begin() const { return m_all.data(); }
    const Contact *end() const { return m_all.data() + m_count; }
    bool empty() const { return m_count == 0; }
    bool full() const { return m_count == m_all.size(); }
    void add(Contact contact) { m_all[m_count++] = contact; }
    void clear() { m_count = 0; }

    const Contact *with(BlockId foe) const
    {
        const Contact *found =
            std::ranges::find_if(begin(), end(), [foe](const Contact &contact) { return contact.foe == foe; });
        return found == end() ? nullptr : found;
    }

    int countOn(Face face) const
    {
        return static_cast<int>(
            std::count_if(begin(), end(), [face](const Contact &contact) { return contact.face == face; }));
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

/// A friend's request to get out of its way.
struct Yield {
    Vec2 direction;
    float rank = 0; ///< The asker's. Lower goes first.
    Tick until = -1;
};

/// What a loop over all blocks or over neighbours reads comes first, so that it touches few cache lines. It fills
/// seven: with eight, the first lines of all blocks would crowd into a few sets of the cache.
struct alignas(64) Block {
    Vec2 position;
    Vec2 heading;
    Vec2 velocity;
    BlockId id = noBlock;
    Side side = 0;
    State state = State::Moving;
    Presence presence = Presence::OnField;
    bool loose = false;
    bool hidden = false;
    bool listed = false; ///< In one of its army's rosters.
    bool collided = false; ///< In this tick.
    bool hasShot = false;
    bool hasStakes = false;
    Tick thinkAt = 0;
    Tick clearUntil = 0; ///< Before this, no enemy can be near enough to stop it or strike it.
    const Troops *troops = nullptr;
    const Going *going = nullptr; ///< Of the ground under it.

    Intent intent;
    Yield yield;
    Contacts contacts;

    Vec2 cellCenter;
    float mobility = 1; ///< The share of its speed that tiredness and the slope leave it.
    float momentum = 0; ///< Metres a second. It builds up slowly, and outlasts the last, short step into contact.
    float walkedMetres = 0; ///< In this round.
    int stuck = 0; ///< Rises while it cannot get on, and falls while it can.
    Tick patientUntil = 0; ///< While it is held up, it does not look for another target before this.
    BlockId crowdedBy = 0; ///< The first block to be suspected of keeping it from forming up.
    BlockId supporter = noBlock; ///< The friend that was last found standing behind it.
    std::int16_t line = 0;
    std::int16_t indexInSide = 0;
    int soldiers = 0;
    int fullStrength = 0;
    float cohesion = 1;
    float tiredness = 0;
    float ammunition = 0; ///< Shots left to each shooter.
    float reload = 0;
    float skill = 1; ///< With its experience and its day, as is the next.
    float steadiness = 1;
    float weight = 1; ///< Below 1 in a line that is spread thin.
    float strain = 0; ///< Cohesion lost in this tick, and not yet taken off.
    ByEnum<Cause, float> cohesionLost;
    float balance = 0; ///< In melee, from -1 for wholly the worse of it to 1.
    float groundGivenMetres = 0;
    float fledMetres = 0;
    float heightMetres = 0;
    Tick stateSince = 0;
    Tick haltedAt = 0;
    Tick blockedTicks = 0;
    std::optional<Vec2> stakes; ///< Where it planted them.
    BlockId lastAttacker = noBlock;
    Order order = Order::Defend;
    std::int16_t rule = -1; ///< Its index in the tactic's line.
    Mind mind;
    std::uint64_t foughtBy = 0; ///< The enemy's lines.

    bool onField() const { return presence == Presence::OnField; }
    bool running() const { return state == State::Retreat; }
    /// Still a part of its army, here or on its way.
    bool inTheFight() const { return !running() && presence != Presence::Destroyed; }
    bool engaged() const { return !contacts.empty(); }
    /// It means to step or to turn.
    bool isAstir() const { return intent.moves() || (intent.facing != heading && intent.facing != Vec2{}); }
    bool canShoot() const { return ammunition > 0; }
    Roller roller() const { return {side, indexInSide}; }
};

/// The grade from one block to another, by where they stood when the last round ended.
inline float gradeBetween(const Block &from, const Block &to)
{
    return gradeOf(to.heightMetres - from.heightMetres, distance(from.position, to.position));
}

/// The face of `block` that is turned to `point`.
inline Face faceTowards(const Block &block, Vec2 point)
{
    const Vec2 offset = point - block.position;
    const float ahead = dot(offset, block.heading);
    // The front spans 55 degrees each way, so that lines which meet askew still meet front to front; the rear, 50.
    if (squared(ahead) < (ahead > 0 ? 0.329F : 0.413F) * lengthSquared(offset))
        return Face::Flank;
    return ahead >= 0 ? Face::Front : Face::Rear;
}

} // namespace acies
