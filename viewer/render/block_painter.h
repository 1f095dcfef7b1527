// Draws each block as a counter, with its type's icon and bars for its strength and cohesion.
#pragma once

#include "viewer/render/field_snapshot.h"
#include "viewer/widgets/icons.h"

#include <QPainterPath>

#include <unordered_map>

namespace acies::viewer {

/// Returns a counter's outline: square for the first side and rounded for the second, so that the sides can be told
/// apart without colour.
QPainterPath counterShape(Side colour, double pixels);

/// Caches a sprite of each counter at each heading, because rotating images costs more than the rest of a frame.
class BlockPainter {
public:
    enum class BlockStyle : std::uint8_t { Formed, Loose, Fleeing, Faint };

    struct Counter {
        QString icon;
        Side colour = 0;
        int degrees = 0;
        BlockStyle style = BlockStyle::Formed;
    };

    void paint(QPainter &painter, const ViewTransform &viewTransform, const FieldSnapshot &snapshot,
               const Theme &colours);
    /// Draws a single counter, for example in a legend.
    void paintCounter(QPainter &painter, QPointF center, double pixels, const Counter &counter, const Theme &colours);

private:
    const QImage &spriteOf(const Counter &counter, int type, const ViewTransform &viewTransform, const Theme &colours);

    IconPainter m_icons;
    std::unordered_map<std::int64_t, QImage> m_sprites;
    std::tuple<double, double, const Theme *> m_spritesFor;
    std::shared_ptr<const BattleVisuals> m_visuals;
};

} // namespace acies::viewer
