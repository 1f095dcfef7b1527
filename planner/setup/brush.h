// Painting a field's ground and height, and changing its size.
#pragma once

#include "sim/model/battle.h"
#include "sim/model/config.h"

#include <set>

namespace acies {

struct Brush {
    enum class Kind : std::uint8_t { None, Ground, Raise, Lower, Level };

    Kind kind = Kind::None;
    char letter = '.';
    int cellsAcross = 3;
};

/// A column from the west and a row from the north, as in a battle's maps.
using MapCell = std::pair<int, int>;

/// Adds the cells of a round brush that goes straight from one cell to another.
void sweep(std::set<MapCell> &cells, const Field &field, int cellsAcross, MapCell from, MapCell to);
/// Each cell changes once, however often the stroke crossed it. `field` has its size filled in, as for the next.
Field painted(const GameConfig &config, Field field, const Brush &brush, const std::set<MapCell> &cells);
/// About its middle, where the armies meet. New ground is open, and as high as the old edge.
Field resized(const GameConfig &config, Field field, int columns, int rows);

} // namespace acies
