// A place that a rule names. It is relative or named, so that a plan fits any army and any field.
#pragma once

#include "sim/base/names.h"
#include "sim/base/units.h"

#include <optional>
#include <string>

namespace acies {

/// Left and right are the enemy's own, so his left stands opposite our right.
enum class EnemyPart : std::uint8_t { Left, Center, Right, Rear };
constexpr auto namesOf(EnemyPart /*tag*/) { return names("left", "center", "right", "rear"); }

/// These two count as kinds of ground in a place, beside the config's terrain.
inline constexpr std::string_view hillId = "hill";
inline constexpr std::string_view bridgeId = "bridge";

/// At most one of `ground`, `landmark`, `friendName` and `enemy` is set. With none, the place is where the line
/// started.
struct Place {
    std::string ground;
    std::string landmark;
    std::string friendName;
    std::optional<EnemyPart> enemy;
    float aheadMetres = 0;
    float rightMetres = 0;

    bool operator==(const Place &) const = default;
    /// In the axes of the plan's own side: x is to its right and y is ahead.
    Vec2 offset() const { return {rightMetres, aheadMetres}; }
};

/// Troops hold an objective from within this distance.
inline constexpr float objectiveMetres = 200;

/// A named point of a field.
struct Landmark {
    std::string name;
    float xMetres = 0;
    float yMetres = 0;
    std::optional<Side> heldBy{}; ///< Makes the landmark an objective, which this side holds until the other takes it.

    bool operator==(const Landmark &) const = default;
    Vec2 position() const { return {xMetres, yMetres}; }
};

/// A direction as the plan's own side sees it at the start of the battle.
enum class Facing : std::uint8_t { Ahead, Left, Right, Rear };
constexpr auto namesOf(Facing /*tag*/) { return names("ahead", "left", "right", "rear"); }

constexpr Vec2 directionOf(Facing facing, Side us)
{
    switch (facing) {
    case Facing::Left: return -rightOf(forwardOf(us));
    case Facing::Right: return rightOf(forwardOf(us));
    case Facing::Rear: return -forwardOf(us);
    case Facing::Ahead: break;
    }
    return forwardOf(us);
}

} // namespace acies
