#include "sim/battle/movement/shapes.h"

#include <box2d/b2_collision.h>

namespace acies {
namespace {

// Box2D's polygon routines are not used. They are compiled into its library, with fused multiply-adds on some
// processors, and would round differently there. Its inline functions take our flags, and its ray cast on a box has no
// sum of products.

/// The shape is a little narrower than 50 m, so that a block does not touch the neighbours of the enemy that it faces.
b2Vec2 halfSize() { return {23, 25}; }
b2AABB blockShape() { return {-halfSize(), halfSize()}; }

b2Rot rotationOf(const Pose &pose)
{
    b2Rot rotation{};
    rotation.s = -pose.heading.x;
    rotation.c = pose.heading.y;
    return rotation;
}

/// Returns a point of the field as seen from a block's centre, with the block's front as the y axis.
b2Vec2 seenFrom(const Pose &block, Vec2 point)
{
    const Vec2 offset = point - block.position;
    return b2MulT(rotationOf(block), b2Vec2(offset.x, offset.y));
}

/// True if `other` lies wholly beyond one of the four edges of `block`.
bool isBeyondAnEdge(const Pose &block, const Pose &other)
{
    const b2Vec2 touchingGap(0.2F, 0.2F);
    const b2Rot turn = b2MulT(rotationOf(block), rotationOf(other));
    const b2Vec2 reach = halfSize().x * b2Abs(turn.GetXAxis()) + halfSize().y * b2Abs(turn.GetYAxis()) + touchingGap;
    const b2Vec2 centre = seenFrom(block, other.position);
    return !b2TestOverlap(blockShape(), {centre - reach, centre + reach});
}

} // namespace

bool blocksTouch(const Pose &a, const Pose &b) { return !isBeyondAnEdge(a, b) && !isBeyondAnEdge(b, a); }

bool segmentHitsBlock(Vec2 from, Vec2 to, const Pose &block)
{
    b2RayCastOutput hit{};
    return blockShape().RayCast(&hit, {seenFrom(block, from), seenFrom(block, to), 1});
}

} // namespace acies
