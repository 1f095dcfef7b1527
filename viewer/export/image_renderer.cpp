#include "viewer/export/image_renderer.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace acies::viewer {

ImageRenderer::ImageRenderer(const BattleVisuals &visuals, const ImageSettings &settings)
    : m_settings(settings), m_ground(visuals.landscape, *settings.colours, true)
{
}

void ImageRenderer::paint(QPainter &painter, FieldSnapshot snapshot, const QString &footnote)
{
    const ViewTransform &viewTransform = m_settings.viewTransform;
    const Theme &colours = *m_settings.colours;
    if (m_settings.selected != noBlock)
        snapshot.selected = {m_settings.selected};
    const PaintContext context{painter, viewTransform, snapshot, m_settings.overlays, colours};
    painter.fillRect(viewTransform.screen, colours.outsideField);
    if (viewTransform.vector) { // One image, since tiles would show hairlines between them.
        painter.drawImage(viewTransform.screen,
                          snapshot.visuals->landscape->render(viewTransform.scene(), viewTransform.scale, colours));
    } else {
        painter.save();
        painter.translate(viewTransform.origin);
        painter.scale(viewTransform.scale, viewTransform.scale);
        m_ground.paint(painter, viewTransform.scene(), viewTransform.scale * viewTransform.pixelRatio);
        painter.restore();
    }
    if (m_settings.overlays.grid)
        paintGrid(painter, viewTransform, snapshot.visuals->landscape->bounds(), colours);
    m_scene.paintField(context);
    if (m_settings.bare)
        return;
    m_scene.paintLabels(context);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF corner = viewTransform.screen.bottomRight() - QPointF(12, 18);
    paintCaption(painter, corner - QPointF(painter.fontMetrics().horizontalAdvance(footnote) / 2.0, 0), footnote,
                 colours.text, colours);
}

QImage ImageRenderer::image(const FieldSnapshot &snapshot, const QString &footnote)
{
    QImage image((m_settings.viewTransform.screen.size() * m_settings.viewTransform.pixelRatio).toSize(),
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(m_settings.viewTransform.pixelRatio);
    QPainter painter(&image);
    paint(painter, snapshot, footnote);
    return image;
}

QByteArray svgOf(const FieldSnapshot &snapshot, ImageSettings settings, const QString &footnote)
{
    settings.viewTransform.vector = true;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(settings.viewTransform.screen.size().toSize());
    generator.setViewBox(settings.viewTransform.screen);
    QPainter painter(&generator);
    ImageRenderer(*snapshot.visuals, settings).paint(painter, snapshot, footnote);
    painter.end();
    return buffer.data();
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace acies::viewer
