// One moment on the field, ready to be drawn in a view, a file or a video.
#pragma once

#include "sim/replay/chronicle.h"
#include "sim/replay/frame.h"
#include "viewer/field/landscape.h"

#include <QTransform>

#include <numbers>
#include <span>

namespace acies {

/// How a block looks, looked up once.
struct BlockLook {
    Side colour = 0; ///< Whose colour and shape it has.
    int type = 0;
    int fullStrength = 0;
    int blockSize = 0;
    float rangeMetres = 0;
    bool mounted = false;
    bool commander = false;
};

/// A mark on the ground for some of the fallen.
struct Speck {
    QPointF position;
    Tick tick = 0;
};

/// What stays the same all through a battle.
struct Stage {
    Muster muster;
    std::shared_ptr<const Landscape> landscape;
    std::vector<BlockLook> looks;
    std::vector<QString> icons; ///< By type.
    PerSide<std::vector<Speck>> fallen; ///< In time order.
};

/// `south` is the colour of the side that stands south. Without a landscape, it makes one.
std::shared_ptr<const Stage> makeStage(Muster muster, std::span<const Fallen> fallen = {}, Side south = 0,
                                       std::shared_ptr<const Landscape> landscape = {});

struct Overlays {
    bool orders = true;
    bool missiles = true;
    bool trails = false;
    bool ranges = false;
    bool losses = false;
    bool grid = false;
    bool legend = false;
};

/// An arrow with a caption, as a plan's preview has for an order.
struct Arrow {
    QPointF from, via, to; ///< In the scene. It bends towards `via`.
    QString caption;
    Side colour = 0;
    bool later = false;
    bool headless = false;
};

/// In a trail, for a block that could not be seen at the time.
inline constexpr Vec2 nowhere{1e9F, 1e9F};

struct Picture {
    std::shared_ptr<const Stage> stage;
    double seconds = 0;
    std::vector<BlockFrame> blocks;
    std::vector<std::vector<Vec2>> trails; ///< Where the blocks were earlier: by time, latest first, then by block.
    std::vector<BlockId> selected;
    std::vector<Arrow> arrows;
    std::optional<Side> dimmed;
    bool underWay = true; ///< If not, there is no strength or cohesion to show.
};

/// The blocks of `frame`, moved a share of the way to where `next` has them.
std::vector<BlockFrame> between(const Frame &frame, const Frame &next, double share);
/// Round all the blocks that can be seen, with some room to spare.
QRectF extentOfTroops(const Picture &picture);
/// The topmost block within `metres` of a point of the scene.
BlockId blockAt(const Picture &picture, QPointF point, double metres);

/// The unit vector of a heading, in the scene.
inline QPointF directionOf(double degrees)
{
    const double radians = degrees * std::numbers::pi / 180;
    return {std::sin(radians), -std::cos(radians)};
}

inline QPointF unitOf(QPointF along) { return along / std::max(1e-6, std::hypot(along.x(), along.y())); }
inline QPointF normalOf(QPointF along) { return {-along.y(), along.x()}; }

/// How the scene falls on a screen or a page. Its pixels are logical ones.
struct Lens {
    QPointF origin; ///< Where the middle of the field is.
    double scale = 1; ///< Pixels to the metre.
    QRectF screen;
    double pixelRatio = 1;
    bool vector = false; ///< The picture is to stay sharp at any size, so no part of it is drawn beforehand.

    static Lens fitting(const QRectF &scene, const QRectF &screen)
    {
        const double scale = std::min(screen.width() / scene.width(), screen.height() / scene.height());
        return {screen.center() - scene.center() * scale, scale, screen};
    }

    QPointF operator()(QPointF scene) const { return origin + scene * scale; }
    QPointF operator()(Vec2 field) const { return origin + toScene(field) * scale; }
    QRectF scene() const { return {(screen.topLeft() - origin) / scale, screen.size() / scale}; }
    double blockPixels() const { return blockMetres * scale; }
    bool shows(QPointF pixel, double margin) const
    {
        return pixel.x() > screen.left() - margin && pixel.x() < screen.right() + margin
            && pixel.y() > screen.top() - margin && pixel.y() < screen.bottom() + margin;
    }
};

} // namespace acies
