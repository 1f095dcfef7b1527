// Describes one moment on the field, ready to be drawn in a view, an image or a video.
#pragma once

#include "sim/replay/frame.h"
#include "sim/replay/troop_groups.h"
#include "viewer/render/battle/figure_art.h"
#include "viewer/render/ground/landscape.h"

#include <QPolygonF>
#include <QTransform>

#include <numbers>
#include <span>

namespace acies::viewer {

/// The data needed to draw a block that stays constant during a battle.
struct BlockLook {
    Side colour = 0; ///< The side whose colour and shape the block is drawn with.
    int type = 0;
    int fullStrength = 0;
    int blockSize = 0;
    float rangeMetres = 0;
    bool mounted = false;
    bool commander = false;
    bool isShooter = false; ///< It has missiles for more than a volley or two.

    bool isLightFoot() const { return isShooter && !mounted && blockSize > 50; }
};

/// A mark on the ground that represents a few casualties.
struct CasualtyMark {
    QPointF position;
    Tick tick = 0;
    BlockId block = noBlock;
};

/// The drawing data that stays constant during a battle.
struct BattleVisuals {
    OrderOfBattle orderOfBattle;
    std::shared_ptr<const Landscape> landscape;
    Side south = 0; ///< The colour of the first side.
    std::vector<BlockLook> looks;
    std::vector<QString> icons; ///< Icon names, indexed by troop type.
    std::vector<Kit> kits; ///< By troop type.
    std::vector<std::pair<MissileLook, QString>> missiles; ///< By troop type, each with its picture if it has one.
    std::vector<CasualtyMark> casualties; ///< In time order.
    TroopGroups groups;
    std::vector<QString> groupNames;
};

/// `south` is the colour of the side that deploys in the south. If `landscape` is null, a new one is made.
std::shared_ptr<const BattleVisuals> makeBattleVisuals(OrderOfBattle orderOfBattle,
                                                       std::span<const Fallen> casualties = {}, Side south = 0,
                                                       std::shared_ptr<const Landscape> landscape = {});

struct Overlays {
    bool orders = true;
    bool missiles = true;
    bool trails = false;
    bool ranges = false;
    bool losses = false;
    bool grid = false;
    bool legend = false;
    bool tags = true;
    bool counters = false; ///< Each block is a counter, in place of the bands and figures.
    bool isCalm = false; ///< Nothing moves but the troops themselves.
};

/// A sweeping arrow, such as those that show a plan's orders.
struct Arrow {
    QPolygonF points; ///< In scene coordinates. The arrow rounds the corners between its first and last point.
    Side colour = 0;
    bool dashed = false;
    double opacity = 1;
    double width = 1; ///< As a multiple of the usual width.
};

/// A title and a sentence that are shown over the field.
struct Caption {
    QString title;
    QString text;
    double opacity = 0;

    bool operator==(const Caption &) const = default;
};

/// Marks a point in a trail at which the block was not visible.
inline constexpr Vec2 hiddenPosition{1e9F, 1e9F};

struct FieldSnapshot {
    std::shared_ptr<const BattleVisuals> visuals;
    double seconds = 0;
    std::vector<BlockFrame> blocks;
    std::vector<std::vector<Vec2>> trails; ///< Earlier positions, indexed by time (latest first), then by block.
    std::vector<BlockId> selected;
    std::vector<Arrow> arrows;
    std::optional<Side> dimmed;
    bool underWay = true; ///< False before a battle, when there is no strength or cohesion to show.

    // Only a replay's snapshots have these.
    std::vector<float> speeds; ///< By block, in metres per second.
    std::vector<float> secondsInFlight; ///< By block.
    std::vector<Arrow> manoeuvres;
    Caption caption;

    double speedOf(BlockId id) const { return speeds.empty() ? 0 : speeds[id]; }

    /// Returns how far a block's men have scattered in flight, from 0 to 1.
    double scatterOf(BlockId id) const
    {
        return secondsInFlight.empty() ? 0 : secondsInFlight[id] / (secondsInFlight[id] + 25);
    }
};

/// Returns the blocks of `frame`, moved and turned the fraction `share` of the way towards `next`.
std::vector<BlockFrame> interpolateBlocks(const Frame &frame, const Frame &next, double share);
/// Returns a rectangle around all visible blocks, with a margin.
QRectF extentOfTroops(const FieldSnapshot &snapshot);
/// Returns the topmost block that covers a scene point or has its centre within `metres` of it, or `noBlock`.
BlockId blockAt(const FieldSnapshot &snapshot, QPointF point, double metres);

/// Returns the unit vector of a heading, in scene coordinates.
inline QPointF directionOf(double degrees)
{
    const double radians = degrees * std::numbers::pi / 180;
    return {std::sin(radians), -std::cos(radians)};
}

inline QPointF unitOf(QPointF along) { return along / std::max(1e-6, std::hypot(along.x(), along.y())); }
inline QPointF normalOf(QPointF along) { return {-along.y(), along.x()}; }

/// Maps scene coordinates to the logical pixels of a screen or page.
struct ViewTransform {
    QPointF origin; ///< Pixel position of the middle of the field.
    double scale = 1; ///< Pixels per metre.
    QRectF screen;
    double pixelRatio = 1;
    bool vector = false; ///< True for vector output, which must stay sharp at any size and so uses no cached sprites.

    static ViewTransform fitting(const QRectF &scene, const QRectF &screen)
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

} // namespace acies::viewer
