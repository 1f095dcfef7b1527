// Draws the blocks: from afar as counters with an icon, and from close by as ranks of soldiers.
#pragma once

#include "viewer/common/icons.h"
#include "viewer/field/picture.h"

#include <QPainterPath>

#include <unordered_map>

namespace acies {

/// The first side's blocks are square and the second's round, so that they differ without their colours.
QPainterPath counterShape(Side colour, double pixels);

/// Rotating a picture costs more than all the rest of a frame, so it keeps each counter at each heading that it has
/// drawn.
class BlockPainter {
public:
    enum class Manner : std::uint8_t { Formed, Loose, Fleeing, Faint };

    struct Counter {
        QString icon;
        Side colour = 0;
        int degrees = 0;
        Manner manner = Manner::Formed;
    };

    void paint(QPainter &painter, const Lens &lens, const Picture &picture, const Theme &colours);
    /// One counter, as for a legend.
    void paintCounter(QPainter &painter, QPointF center, double pixels, const Counter &counter, const Theme &colours);

private:
    const QImage &spriteOf(const Counter &counter, int type, const Lens &lens, const Theme &colours);
    void paintRanks(QPainter &painter, const Lens &lens, const Picture &picture, BlockId id, const Theme &colours);

    IconPainter m_icons;
    std::unordered_map<std::int64_t, QImage> m_sprites;
    std::tuple<double, double, const Theme *> m_spritesFor;
    std::shared_ptr<const Stage> m_stage;
};

} // namespace acies
