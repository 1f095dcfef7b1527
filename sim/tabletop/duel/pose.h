// Places and facings on hexes. They form a group, which is why two books can be turned in either order.
#pragma once

#include "sim/tabletop/duel/duel.h"

#include <cstdlib>
#include <numbers>

namespace acies {

inline constexpr int hexSides = 6;

/// So many hexes ahead, then so many towards two o'clock.
struct DuelHex {
    int ahead = 0;
    int slant = 0;

    bool operator==(const DuelHex &) const = default;
    constexpr DuelHex operator+(DuelHex other) const { return {ahead + other.ahead, slant + other.slant}; }

    /// Clockwise about the middle, by 0 or more sixths of a circle.
    constexpr DuelHex turned(int sixths) const
    {
        return sixths == 0 ? *this : DuelHex{-slant, ahead + slant}.turned(sixths - 1);
    }
    int range() const { return (std::abs(ahead) + std::abs(slant) + std::abs(ahead + slant)) / 2; }
    /// With x to the right and y ahead, and neighbours 1 apart.
    constexpr Vec2 centre() const { return {slant * std::numbers::sqrt3_v<float> / 2, ahead + slant / 2.0F}; }
};

/// Where a fighter is and how it faces, as seen from another pose. A manoeuvre is the pose that it ends in.
struct HexPose {
    DuelHex hex;
    int facing = 0; ///< Sixths of a circle clockwise, from 0 to 5.

    bool operator==(const HexPose &) const = default;

    constexpr HexPose then(HexPose move) const
    {
        return {hex + move.hex.turned(facing), (facing + move.facing) % hexSides};
    }
    /// The other's view of the same meeting.
    constexpr HexPose reciprocal() const
    {
        const int back = (hexSides - facing) % hexSides;
        return {hex.turned(back + hexSides / 2), back};
    }
};

constexpr HexPose poseOf(Stride stride)
{
    switch (stride) {
    case Stride::Forward: return {{1, 0}, 0};
    case Stride::Back: return {{-1, 0}, 0};
    case Stride::Left: return {{}, hexSides - 1};
    case Stride::Right: return {{}, 1};
    case Stride::SlipLeft: return {{1, -1}, 0};
    case Stride::SlipRight: return {{0, 1}, 0};
    case Stride::Up:
    case Stride::Down: break;
    }
    return {};
}

inline HexPose poseAfter(const std::vector<Stride> &path)
{
    HexPose pose;
    for (const Stride stride : path)
        pose = pose.then(poseOf(stride));
    return pose;
}

/// In layers.
inline int climbOf(const std::vector<Stride> &path)
{
    return static_cast<int>(std::count(path.begin(), path.end(), Stride::Up)
                            - std::count(path.begin(), path.end(), Stride::Down));
}

} // namespace acies
