// Draws the field off screen, for image files, videos and reports. It works on any thread, but an instance must not be
// shared between threads.
#pragma once

#include "viewer/render/ground/ground_tiles.h"
#include "viewer/render/scene.h"

namespace acies::viewer {

/// The part of the field that an image shows, and how it is drawn.
struct ImageSettings {
    ViewTransform viewTransform;
    Overlays overlays;
    const Theme *colours = nullptr;
    BlockId selected = noBlock;
    bool bare = false; ///< Omits the tags, the scoreboard and all other labels.
};

/// It keeps the ground that it has rendered, for later images.
class ImageRenderer {
public:
    ImageRenderer(const BattleVisuals &visuals, const ImageSettings &settings);

    void setView(const ViewTransform &viewTransform) { m_settings.viewTransform = viewTransform; }

    /// `footnote` is written small in a corner.
    void paint(QPainter &painter, FieldSnapshot snapshot, const QString &footnote);
    QImage image(const FieldSnapshot &snapshot, const QString &footnote);

private:
    ImageSettings m_settings;
    GroundTiles m_ground;
    ScenePainter m_scene;
};

/// Returns an SVG file in which troops, lines and text are vector shapes, and the terrain is an embedded image.
QByteArray svgOf(const FieldSnapshot &snapshot, ImageSettings settings, const QString &footnote);

QByteArray encoded(const QImage &image, const char *format);

} // namespace acies::viewer
