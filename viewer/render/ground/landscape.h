// Renders the terrain as a map: rounded patches of ground, shaded relief, contours, and details such as trees.
#pragma once

#include "sim/model/terrain.h"
#include "viewer/widgets/theme.h"

#include <QImage>
#include <QRectF>

namespace acies::viewer {

/// Converts field coordinates to scene coordinates. Both are in metres, but the scene's y grows to the south.
inline QPointF toScene(Vec2 point) { return {point.x, -point.y}; }

/// A landscape is immutable, so any thread may render it.
class Landscape {
public:
    Landscape(const GameConfig &config, const Field &field);

    const Terrain &terrain() const { return m_terrain; }
    QRectF bounds() const;
    /// Renders a part of the scene at `scale` pixels per metre.
    QImage render(const QRectF &part, double scale, const Theme &colours) const;

    /// Returns a cell's ground, with rows counted from the north. Outside the field, it uses the nearest cell. Kinds
    /// that look alike count as the first of them.
    const GroundKind &groundAt(int column, int row) const { return m_kinds[m_cells[indexOfCell(column, row)]]; }
    /// Returns the picture of a cell's ground, or an empty string.
    const QString &pictureAt(int column, int row) const { return m_pictures[m_cells[indexOfCell(column, row)]]; }

private:
    std::size_t indexOfCell(int column, int row) const
    {
        return static_cast<std::size_t>(std::clamp(row, 0, m_terrain.rows() - 1)) * m_terrain.columns()
            + std::clamp(column, 0, m_terrain.columns() - 1);
    }
    QRgb colourAt(double x, double y, double cellsPerPixel, const Theme &colours) const;

    Terrain m_terrain;
    std::vector<GroundKind> m_kinds;
    std::vector<QString> m_pictures; ///< By kind.
    std::vector<std::uint8_t> m_cells; ///< Each cell's kind.
    std::vector<float> m_heights; ///< Smoothed heights, in height steps. Empty on a level field.
    float m_stepMetres;
};

/// Draws trees, reeds, stakes and peaks over a part of the scene. The painter's units are metres.
void paintGroundMarks(QPainter &painter, const Landscape &landscape, const QRectF &part, double scale,
                      const Theme &colours);

} // namespace acies::viewer
