// Functions that paint a field's ground and height, and change its size.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

#include <set>

namespace acies::planner {

struct Brush {
    enum class Kind : std::uint8_t { None, Ground, Raise, Lower, Level, Landmark };

    Kind kind = Kind::None;
    char letter = '.';
    int cellsAcross = 3;
};

/// A column counted from the west and a row counted from the north, as in a battle's maps.
using MapCell = std::pair<int, int>;

/// Adds the cells that a round brush covers as it moves in a straight line from one cell to another.
void sweep(std::set<MapCell> &cells, const Field &field, int cellsAcross, MapCell from, MapCell to);
/// Applies the brush once to each cell, however often the stroke crossed it. `field` must have its size filled in.
Field painted(const GameConfig &config, Field field, const Brush &brush, const std::set<MapCell> &cells);
/// Resizes the field about its middle, where the armies meet. New cells are open ground, at the height of the old edge.
/// `field` must have its size filled in.
Field resized(const GameConfig &config, Field field, int columns, int rows);

} // namespace acies::planner
