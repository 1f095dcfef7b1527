// The ids, codes and events that a battle reports. Replays store the enum values, so add new ones only at the end.
#pragma once

#include "sim/model/battle_event_kind.h"
#include "sim/model/combat_constants.h"
#include "sim/model/tactic.h"

namespace acies {

/// Identifies a block: a part of a contingent that has its own position and AI. The paper calls it a "battle
/// contingent".
using BlockId = std::int32_t;
inline constexpr BlockId noBlock = -1;

using Tick = int;
inline constexpr Seconds tickSeconds = 2;
/// Movement, contact and rules are updated every tick. Combat, cohesion and tiredness are updated once a round.
inline constexpr Tick ticksPerRound = 5;
inline constexpr float roundSeconds = ticksPerRound * tickSeconds;
inline constexpr float roundMinutes = roundSeconds / 60;

constexpr Tick ticksIn(float seconds) { return (static_cast<int>(seconds) + tickSeconds - 1) / tickSeconds; }

enum class State : std::uint8_t { Moving, Ranged, Shock, Melee, Retreat };
constexpr auto namesOf(State /*tag*/) { return names("moving", "ranged", "shock", "melee", "retreat"); }

enum class Morale : std::uint8_t { Steady, Wavering, Routing, Rallying };
constexpr auto namesOf(Morale /*tag*/) { return names("steady", "wavering", "routing", "rallying"); }

/// What a line is doing as a body.
enum class Manoeuvre : std::uint8_t {
    Standing,
    Marching,
    Wheeling,
    Crossing,
    GoingRound,
    BendingBack,
    Fighting,
    Pursuing,
    Fleeing,
    Forming
};
constexpr auto namesOf(Manoeuvre /*tag*/)
{
    return names("standing", "marching", "wheeling", "crossing", "going_round", "bending_back", "fighting", "pursuing",
                 "fleeing", "forming");
}

enum class Presence : std::uint8_t { OnField, Coming, Destroyed, Left };
constexpr auto namesOf(Presence /*tag*/) { return names("on_field", "coming", "destroyed", "left"); }

/// What a block is doing. Some activities refer to a second block, which is `Intent::subject`.
enum class Activity : std::uint8_t {
    Holding,
    Hiding,
    FacingThreat,
    HelpingNeighbour,
    GoingToPost,
    Reforming,
    Marching,
    Supporting,
    Closing,
    Charging,
    SeekingFlank,
    Outflanking,
    GoingRound,
    FindingWay,
    Waiting,
    FilingThrough,
    NoWay,
    Searching,
    Fighting,
    Outflanked,
    GivingGround,
    Shooting,
    ClosingToRange,
    NoClearShot,
    Evading,
    KeepingAway,
    Cornered,
    Advancing,
    FallingBack,
    Withdrawing,
    Feigning,
    Pursuing,
    LettingGo,
    Fleeing,
    CutOff,
    Recoiling,
    GoingToPlace,
    Escorting,
    Forming,
    StandingFast,
};
constexpr auto namesOf(Activity /*tag*/)
{
    return names("holding", "hiding", "facing_threat", "helping_neighbour", "going_to_post", "reforming", "marching",
                 "supporting", "closing", "charging", "seeking_flank", "outflanking", "going_round", "finding_way",
                 "waiting", "filing_through", "no_way", "searching", "fighting", "outflanked", "giving_ground",
                 "shooting", "closing_to_range", "no_clear_shot", "evading", "keeping_away", "cornered", "advancing",
                 "falling_back", "withdrawing", "feigning", "pursuing", "letting_go", "fleeing", "cut_off", "recoiling",
                 "going_to_place", "escorting", "forming", "standing_fast");
}

/// Returns whether the activity means standing by choice, with nothing to fight.
constexpr bool isIdle(Activity activity)
{
    using enum Activity;
    return activity == Holding || activity == Hiding || activity == FacingThreat || activity == NoClearShot
        || activity == KeepingAway || activity == LettingGo || activity == StandingFast;
}

/// Why a block is not doing what its order says.
enum class Fallback : std::uint8_t {
    None,
    NoMissiles,
    OutOfAmmunition,
    NoWayRound,
    HeldInMelee,
    MoveDone,
    Rash,
    Broken,
    NoSuchPlace,
    NoWayThere,
    WayBarred,
    FriendGone
};
constexpr auto namesOf(Fallback /*tag*/)
{
    return names("none", "no_missiles", "out_of_ammunition", "no_way_round", "held_in_melee", "move_done", "rash",
                 "broken", "no_such_place", "no_way_there", "way_barred", "friend_gone");
}

enum class CohesionLossCause : std::uint8_t {
    Missiles,
    Melee,
    Shock,
    FlankAndRear,
    FleeingFriends,
    ArmyLosses,
    Commander,
    Ground,
    Terror
};
constexpr auto namesOf(CohesionLossCause /*tag*/)
{
    return names("missiles", "melee", "shock", "flank_and_rear", "fleeing_friends", "army_losses", "commander",
                 "ground", "terror");
}

/// Bit flags for the factors in a target's score, other than distance and bearing.
enum TargetFact : std::uint8_t {
    Obstructed = 1,
    Retreating = 2,
    Attacking = 4,
    LastTarget = 8,
    Preferred = 16,
    InContact = 32
};

struct ScoredTarget {
    BlockId id = noBlock;
    float score = 0;
    std::uint8_t facts = 0; ///< TargetFact bits.

    bool operator==(const ScoredTarget &) const = default;
};

enum class LossKind : std::uint8_t { Missile, Shock, Melee, Pursuit, Surrender };
constexpr auto namesOf(LossKind /*tag*/) { return names("missile", "shock", "melee", "pursuit", "surrender"); }

struct Loss {
    BlockId victim = noBlock;
    BlockId by = noBlock; ///< `noBlock` if fugitives surrender with no enemy near.
    int soldiers = 0;
    LossKind kind = LossKind::Melee;

    bool operator==(const Loss &) const = default;
};

struct Volley {
    BlockId shooter = noBlock;
    BlockId target = noBlock;

    bool operator==(const Volley &) const = default;
};

/// An entry in the battle's log: something that happened to one block.
struct BattleEvent {
    Tick tick = 0;
    BattleEventKind kind = BattleEventKind::Order;
    Side side = 0;
    BlockId block = noBlock;
    BlockId other = noBlock; ///< The block that is struck, shot at, chased or given ground to.
    Vec2 position;
    Face face = Face::Front; ///< For a shock, the face that is struck.
    Order order = Order::Defend; ///< For an order event, the new order.
    std::optional<int> priority;
    bool byOrder = false; ///< For a retreat, true if it was ordered and false if the block broke.

    bool operator==(const BattleEvent &) const = default;
};

} // namespace acies
