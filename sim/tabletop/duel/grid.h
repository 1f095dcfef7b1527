// Numbers every way in which two fighters can meet. The numbers depend on the radius and the count of layers alone,
// so any first book pairs with any second book of the same grid.
#pragma once

#include "sim/tabletop/duel/pose.h"

namespace acies {

/// From 1.
using PageNumber = int;

/// What one fighter sees on a page.
struct Sighting {
    HexPose enemy;
    int ownLayer = 0;
    int theirLayer = 0;

    bool operator==(const Sighting &) const = default;

    Sighting reciprocal() const { return {enemy.reciprocal(), theirLayer, ownLayer}; }
    int rangeHexes() const { return enemy.hex.range(); }
    Altitude altitude() const;
    /// Clockwise from dead ahead, from 0 to 360. There is none within one hex.
    std::optional<double> bearingDegrees() const;
    /// The nearest hour, from 1 to 12. No hex lies midway between two.
    std::optional<int> clock() const;
};

class DuelGrid {
public:
    explicit DuelGrid(const DuelRules &duel);

    /// The middle, then each ring clockwise from dead ahead.
    const std::vector<DuelHex> &hexes() const { return m_hexes; }
    bool hasLayer(int layer) const { return layer >= 0 && layer < m_layers; }
    /// The last page, which stands for every place off the grid.
    PageNumber lostPage() const { return static_cast<int>(m_hexes.size()) * hexSides * m_layers * m_layers + 1; }

    PageNumber pageOf(Side us, const Sighting &seen) const;
    /// Of any page but the lost one.
    Sighting sightingOn(Side us, PageNumber page) const;

private:
    int cellOf(DuelHex hex) const { return (hex.ahead + m_radius) * (2 * m_radius + 1) + hex.slant + m_radius; }

    int m_radius;
    int m_layers;
    std::vector<DuelHex> m_hexes;
    std::vector<int> m_numbers; ///< Of the hexes, by cell.
};

} // namespace acies
