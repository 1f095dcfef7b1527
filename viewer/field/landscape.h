// The field as a map: rounded patches of ground, shaded relief and contours, with trees and the like on top.
#pragma once

#include "sim/model/terrain.h"
#include "viewer/common/theme.h"

#include <QImage>
#include <QRectF>

namespace acies {

/// The scene is in metres, like the field, but its y grows to the south.
inline QPointF toScene(Vec2 point) { return {point.x, -point.y}; }

/// It never changes, so any thread may draw from it.
class Landscape {
public:
    Landscape(const GameConfig &config, const Field &field);

    const Terrain &terrain() const { return m_terrain; }
    QRectF bounds() const;
    /// A part of the scene, at so many pixels to the metre.
    QImage render(const QRectF &part, double scale, const Theme &colours) const;

    /// Rows count from the north here. Outside the field, the nearest cell goes on.
    GroundLook lookAt(int column, int row) const { return m_looks[indexOfCell(column, row)]; }

private:
    std::size_t indexOfCell(int column, int row) const
    {
        return static_cast<std::size_t>(std::clamp(row, 0, m_terrain.rows() - 1)) * m_terrain.columns()
            + std::clamp(column, 0, m_terrain.columns() - 1);
    }
    QRgb colourAt(double x, double y, double cellsPerPixel, const Theme &colours) const;

    Terrain m_terrain;
    std::vector<GroundLook> m_looks;
    std::vector<float> m_heights; ///< In steps, smoothed; empty on a level field.
    float m_stepMetres;
};

/// Trees, reeds, stakes and peaks over a part of the scene. The painter is in metres.
void paintGroundMarks(QPainter &painter, const Landscape &landscape, const QRectF &part, double scale,
                      const Theme &colours);

} // namespace acies
