// Finds the hills, woods, fords and bridges that a plan can name.
#pragma once

#include "sim/model/terrain.h"

namespace acies {

/// Returns the middle of every patch of level ground that is higher than all the ground round it.
std::vector<Vec2> hilltopsOf(const Terrain &terrain);

/// `ground` is the id of a kind of terrain, `hillId` or `bridgeId`. A bridge is a road beside water.
bool isGround(const Terrain &terrain, Cell cell, std::string_view ground);

/// Returns the nearest hilltop, or a point well inside the nearest ground of a kind. Ties are broken as `us` sees the
/// field, so that they favour neither side.
std::optional<Vec2> nearestGround(const Terrain &terrain, std::string_view ground, Vec2 from, Side us);

/// Returns `point` if troops can stand there, or else the nearest cell within 500 m on which they can.
std::optional<Vec2> nearestFooting(const Terrain &terrain, Vec2 point, Mobility mobility, Side us);

} // namespace acies
