// A doctrine is a plan in a few words: what the foot, the bows and the horse are to do. A general searches among
// doctrines, so every plan that he writes is one that a person can read.
#pragma once

#include "sim/base/draws.h"
#include "sim/model/config.h"
#include "sim/model/game.h"

namespace acies {

struct Doctrine {
    enum class Foot : std::uint8_t {
        Attack,
        LeadWithLeft,
        LeadWithRight,
        ShootFirst,
        Counter,
        Stand,
        HoldPlace,
        GiveGround
    };
    enum class Shape : std::uint8_t { Thin, Wide, Widest, Deep };
    enum class Reserve : std::uint8_t { None, Support, Flanking, Wings };
    enum class Bows : std::uint8_t { Skirmish, SkirmishThenFlank, Behind, Wings };
    enum class Wing : std::uint8_t { Both, Left, Right };
    enum class Horse : std::uint8_t { Charge, ChargeBows, Sweep, FlankOnHorn, RearOnHorn, Guard, Ambush };
    enum class Drill : std::uint8_t { Free, NoPursuit, Wedge };
    enum class Riders : std::uint8_t { SkirmishThenFlank, Skirmish, FlankOnHorn };

    Foot foot{};
    Shape shape{};
    Reserve reserve{};
    Bows bows{};
    Wing wing{};
    Horse horse{};
    Riders riders{};
    Drill drill{}; ///< For the horse.

    auto operator<=>(const Doctrine &) const = default;
};

Doctrine randomDoctrine(Character character, Draws &draws);

/// Changes one or two of a doctrine's choices, within the character's habits.
Doctrine variedDoctrine(Doctrine doctrine, Character character, Draws &draws);

/// Writes the doctrine out for a side's army and the battle's ground. It reads neither side's tactic.
Tactic tacticOf(const Doctrine &doctrine, const GameConfig &config, const Battle &battle, Side us);

} // namespace acies
