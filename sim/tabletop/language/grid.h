// The map of a board game: its cells, what they are called, and which of them touch.
#pragma once

#include "sim/model/names.h"

#include <cstdint>
#include <vector>

namespace acies::board {

/// No cell, unit, player or other named value.
constexpr int none = -1;
/// In rising order, without repeats.
using Set = std::vector<int>;

/// Vertical hexes stand in straight columns, and horizontal ones in straight rows.
enum class Tiling : std::uint8_t { VerticalHexes, HorizontalHexes, Squares };

/// 0107 is column 1 and row 7 from the top. The others count rows from the bottom, as in a1 and, without an I, A1.
enum class Numbering : std::uint8_t { Spi, Chess, Go };
constexpr auto namesOf(Numbering /*tag*/) { return names("spi", "chess", "go"); }

enum class Scenery : std::uint8_t { Clear, Woods, Town, Water, Hills, Marsh, Rough };
constexpr auto namesOf(Scenery /*tag*/) { return names("clear", "woods", "town", "water", "hills", "marsh", "rough"); }

struct Cell {
    int column = 0; ///< From 0, at the left.
    int row = 0; ///< From 0, at the top.
    int terrain = none;
    std::string placeName;
};

struct Grid {
    Tiling tiling = Tiling::Squares;
    Numbering numbering = Numbering::Spi;
    int columns = 0;
    int rows = 0;
    bool shiftsOdd = false; ///< The first, third... line of hexes is the one set half a hex down or right.
    bool hasDiagonals = false;
    bool onPoints = false; ///< Drawn as the crossings of lines.
    std::vector<Scenery> scenery; ///< By terrain.

    std::vector<Cell> cells;
    std::vector<int> cellAtPlace; ///< By column, then row.
    std::vector<int> links; ///< By cell, then direction.
    std::vector<Set> neighbours;

    /// Fills in the three tables from `cells`.
    void connect();
    int cellAt(int column, int row) const;
    int directionCount() const { return tiling != Tiling::Squares ? 6 : hasDiagonals ? 8 : 4; }
    /// Clockwise, so that opposites lie half the list apart.
    std::vector<std::string> directionNames() const;
    int link(int direction, int cell) const;
    /// In steps, whatever lies between.
    int distance(int from, int to) const;
    bool isShifted(int line) const { return (line % 2 == 0) == shiftsOdd; }
    std::string columnName(int column) const;
    std::string rowName(int row) const;
    std::string nameOf(int column, int row) const { return columnName(column) + rowName(row); }
};

} // namespace acies::board
